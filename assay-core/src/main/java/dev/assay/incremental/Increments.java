package dev.assay.incremental;

import dev.assay.engine.Table;
import dev.assay.project.Dataset;
import dev.assay.sql.Expr;
import dev.assay.store.MarkLog;
import dev.assay.store.Store;
import java.io.File;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A way to tell a dataset's new rows from those that an incremental scan has read. */
public sealed interface Increments permits ByField, ByFile {
    /** Empty for a dataset that every scan reads whole. */
    static Optional<Increments> of(Dataset dataset, Table table, ZoneId zone, Map<String, String> environment) {
        if (dataset.incremental() != null) {
            return Optional.of(ByField.of(dataset, table, table.schema().field(dataset.incremental()), zone));
        }
        return isOfSeveralFiles(dataset, table, environment)
                ? Optional.of(new ByFile(dataset.name(), table, zone))
                : Optional.empty();
    }

    /** A glob or folder is, even while it holds one file. */
    private static boolean isOfSeveralFiles(Dataset dataset, Table table, Map<String, String> environment) {
        if (!(dataset.rows() instanceof Dataset.AtPath given)
                || given.latestOnly()
                || table.files().isEmpty()) {
            return false;
        }
        String path = given.path().resolve(environment);
        return !(new File(path).isAbsolute()
                        ? new File(path)
                        : new File(given.base().toFile(), path))
                .isFile();
    }

    Batch next(Store store, Instant at);

    /**
     * Works out the marks that scans at the ends of a backfill's periods would have left, for the transaction to add.
     *
     * @param time each row's time, by which it belongs to a period
     */
    Consumer<MarkLog> backfilled(Expr time, List<ZonedDateTime> ends);
}
