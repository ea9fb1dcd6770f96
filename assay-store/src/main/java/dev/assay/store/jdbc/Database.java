package dev.assay.store.jdbc;

import dev.assay.store.Store;
import java.sql.Connection;
import java.sql.SQLException;

/** What differs between the databases that can hold a store. */
interface Database {
    Connection connect() throws SQLException;

    /** Starts a transaction that sees one state of the store. */
    void beginRead(Sql sql);

    /** Starts a transaction once no other process is writing. */
    void beginWrite(Sql sql);

    boolean hasTable(Sql sql, String table);

    /** Makes the place for the tables and runs the migration, which no other process then does at once. */
    void setUp(Connections connections, Runnable migration);

    /** A migration's statement as this database wants it. */
    String spell(String statement);

    Locks locks(Connections connections);

    /** "The store at ...", without a secret. */
    String name();

    /** What went wrong, as the rest of a sentence about the store, and the cure. */
    String explain(SQLException failure);

    /** Locks that one holder has taken. They are freed when it closes, or when its process dies. */
    interface Locks extends Store.Turn {
        boolean tryTake(long key);
    }
}
