package dev.assay.engine;

import dev.assay.data.FieldType;
import dev.assay.sql.Column;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A dataset, opened in its engine. */
public interface Table {
    String FILE_FIELD = "_file";

    /** What reading costs, which decides the plan. */
    enum Access {
        /** By column, with statistics: several narrow queries beat one wide one. */
        COLUMNAR,
        /** Text that each query parses anew. */
        PARSED,
        /** Another system, which wants one pass. */
        REMOTE
    }

    /** Rows of a text file with too many or too few cells. They are not among the table's rows. */
    record Malformed(long count, List<String> firstPlaces) {}

    Engine engine();

    Access access();

    /**
     * The fields. Those of a text file may rest on a sample. Then a query that meets a row which contradicts it throws
     * {@link Reread}, and from then on this table answers from what all rows say.
     */
    Schema schema();

    Relation.Source source();

    /** The text that all fields are read from, each column named by its id. Empty unless typing it is costly. */
    default List<Column> cells() {
        return List.of();
    }

    /** A table with the same fields, whose rows are those of a query that gives the {@link #cells} of some of its own. */
    default Table over(Query cells) {
        throw new UnsupportedOperationException("The table has no cells.");
    }

    /** Settles the schema from all rows now, so that no {@link Reread} follows. */
    default void verify() {}

    /** Known once a query has read every row. */
    default Optional<Malformed> malformed() {
        return Optional.empty();
    }

    /** In order of name; empty unless the dataset is made of files. */
    default List<DataFile> files() {
        return List.of();
    }

    /** The names of the fields that one file has, with the types that they have there. */
    default Map<String, FieldType> fieldsOf(DataFile file) {
        return Map.of();
    }

    /** The rows of some of the files, possibly none. Expressions bound to this table's schema hold there too. */
    default Table only(List<DataFile> files) {
        return this;
    }

    /** The number of rows, where statistics prove it without a read. */
    default OptionalLong provenRows() {
        return OptionalLong.empty();
    }

    /** About how many rows it has, or more. Absent unless they are stored, so that reading them again costs little. */
    default OptionalLong storedRows() {
        return access() == Access.COLUMNAR
                ? OptionalLong.of(provenRows().orElse(Long.MAX_VALUE))
                : OptionalLong.empty();
    }

    /** The number of rows in which the column is NULL, where statistics prove it without a read. */
    default OptionalLong provenMissing(Column column) {
        return OptionalLong.empty();
    }
}
