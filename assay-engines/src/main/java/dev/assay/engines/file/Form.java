package dev.assay.engines.file;

import dev.assay.sql.SqlType;
import java.util.Optional;

/** How a field's cells are read as one type. */
sealed interface Form permits NumberForm, TimeForm, Form.Truth {
    SqlType type();

    /** How many of the tallied cells it reads. */
    long readable();

    /** Why the cells could mean two things, and the option that settles it. */
    Optional<String> doubt();

    /** Whether the typed value tells all that was written. */
    boolean isLossless();

    /**
     * The typed value, or NULL for a cell that is not of this form.
     *
     * @param sampled the tally is of a sample, so a cell that could have changed the form must give NULL too
     */
    String parse(String cell, boolean sampled);

    /** @param spaced some tallied cell has spaces around it */
    record Truth(long readable, boolean spaced) implements Form {
        @Override
        public SqlType type() {
            return SqlType.BOOLEAN;
        }

        @Override
        public Optional<String> doubt() {
            return Optional.empty();
        }

        @Override
        public boolean isLossless() {
            return true;
        }

        @Override
        public String parse(String cell, boolean sampled) {
            String pattern = spaced ? Spelling.SPACES + Spelling.BOOLEANS + Spelling.SPACES : Spelling.BOOLEANS;
            return Sql.onlyIf(Sql.matches(cell, pattern), "contains(lower(" + cell + "), 't')");
        }
    }
}
