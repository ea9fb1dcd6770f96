package dev.assay.sql;

import dev.assay.data.FieldType;
import java.util.List;

/** A field of a dataset. One of a text file can be read in several ways; a typed source gives most of them alike. */
public interface Field {
    enum Reading {
        /** As its own type. */
        VALUE,
        /** As a number, whatever most of its values are. */
        NUMBER,
        /** As a date or a timestamp, whatever most of its values are. */
        TIME,
        /** As text, the way it was written; NULL where it is missing. */
        TEXT,
        /** For equality between rows: as written in a text file, else as its own type. Never mistyped. */
        KEY,
        /** Anything that is NULL exactly where the value is missing. Never ambiguous or mistyped. */
        PRESENCE,
        /** For kept and exported rows: typed where that loses nothing, else as written. Never ambiguous. */
        SHOWN
    }

    String name();

    FieldType type();

    /**
     * Equal readings give equal columns.
     *
     * @throws CheckError if the field cannot be read that way, or is ambiguous; it names the option that settles it
     */
    Column column(Reading reading);

    /** Whether its values are text in a file, whatever type most of them have. */
    default boolean isWritten() {
        return false;
    }

    default Notation notation() {
        return Notation.PLAIN;
    }

    /** The parts of a nested field, each named by its whole path. */
    default List<Field> children() {
        return List.of();
    }
}
