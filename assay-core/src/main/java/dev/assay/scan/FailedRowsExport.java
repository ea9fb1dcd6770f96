package dev.assay.scan;

import dev.assay.data.Partition;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes every failing row of a dataset, and on request the others. PLACEHOLDER(lead) */
public record FailedRowsExport(Workspace workspace) {
    /** {@code valid} is absent unless those rows were asked for. */
    public record Written(long failed, @Nullable Long valid) {}

    /**
     * A file's format follows from its name.
     *
     * @param checks all active row rules when empty
     */
    public Written write(String item, List<String> checks, Partition partition, Instant at, Path failed, @Nullable Path valid) {
        throw new UnsupportedOperationException();
    }
}
