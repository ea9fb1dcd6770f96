package dev.assay.engine;

import dev.assay.sql.Query;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engine inside the process. It reads files, brings sources together and writes exports, spilling to disk. */
public interface EmbeddedEngine extends Engine {
    enum ExportFormat {
        CSV,
        PARQUET,
        JSON_LINES
    }

    /**
     * Stores the answer of a query until the session ends. The table has a field for each output, in order. The query
     * runs on {@code source}, which may be this engine; then no row passes through Java.
     */
    Table copy(String name, Engine source, Query query, @Nullable Duration limit);

    /**
     * Writes a query's answer in its order, with the outputs' names. The file appears whole or not at all. In CSV, text
     * that a spreadsheet would run as a formula stays text.
     *
     * @return the number of rows written
     */
    long export(Query query, Path file, ExportFormat format);

    /** From now on, the session reaches no file but those of these origins, its own temporary ones and exports. */
    void confineTo(List<Origin.FileSet> origins);
}
