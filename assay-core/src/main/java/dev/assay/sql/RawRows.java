package dev.assay.sql;

import java.util.Collection;

/** The rows under a dataset's typed view. */
public interface RawRows {
    /** The engine's own SQL, fit to follow {@code FROM}, with at least what these columns are made from. */
    String sql(Collection<Column> read);

    record Fixed(String sql) implements RawRows {
        @Override
        public String sql(Collection<Column> read) {
            return sql;
        }
    }
}
