package dev.assay.sql.render;

/** How one engine spells SQL. */
public interface Dialect {
    /** The engine's name, for messages. */
    String name();

    default String quote(String identifier) {
        return '"' + identifier.replace("\"", "\"\"") + '"';
    }

    /** A text literal. */
    default String text(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
