package dev.assay.engine;

import java.nio.file.Path;

/** Where a dataset's rows lie within its engine, with the environment already read. */
public sealed interface Origin {
    /** A file, glob or folder; a relative one starts from {@code base}. */
    record FileSet(Path base, String path, boolean latestOnly, FileOptions options) implements Origin {}

    /** A table or view, as {@code name} or {@code schema.name}. */
    record TableName(String name) implements Origin {}

    /** A query in the source's own SQL. */
    record NativeQuery(String sql) implements Origin {
        /** What follows FROM. The line break ends a comment on the query's last line. */
        public String asTable() {
            return "(" + sql.replaceFirst(";[;\\s]*$", "") + "\n) AS q";
        }
    }
}
