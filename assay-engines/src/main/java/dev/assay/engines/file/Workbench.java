package dev.assay.engines.file;

import dev.assay.data.Value;
import dev.assay.engine.Engine;
import java.nio.file.Path;
import java.util.List;

/** What a table of files needs from the engine that it was opened in. */
public interface Workbench {
    /** Hears how the queries that read a table end. */
    interface Watcher {
        /** The query is over; {@code whole} if it cannot have stopped before the last row. */
        void succeeded(boolean whole);

        /** Throws what the failure means, if it was this table's doing. */
        void failed(String message);
    }

    Engine engine();

    TypedFields typedFields(String dataset);

    List<List<Value>> rows(String sql);

    /** A name for a file that lasts no longer than the session. */
    Path temporaryFile();

    /** A comment to put in the table's SQL. The watcher hears of each query that holds it. */
    String mark(Watcher watcher);
}
