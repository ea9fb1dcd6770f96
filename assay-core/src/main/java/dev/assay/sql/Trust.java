package dev.assay.sql;

/** Where a piece of SQL came from. */
public enum Trust {
    /** A function outside the table goes to the engine as written. */
    PROJECT_FILE,
    /** A function outside the table is refused. */
    HTTP
}
