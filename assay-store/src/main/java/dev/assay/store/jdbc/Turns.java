package dev.assay.store.jdbc;

import dev.assay.error.AssayException;
import dev.assay.store.Store;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Takes named turns with a database's numbered locks. */
final class Turns {
    private static final long POLL_MILLIS = 15;

    private Turns() {}

    /** Every holder takes its locks in one order, so no two wait for each other. */
    static Store.Turn await(Database.Locks locks, List<String> names, Runnable whileWaiting) {
        boolean taken = false;
        try {
            for (String name : new TreeSet<>(names)) {
                while (!locks.tryTake(key(name))) {
                    whileWaiting.run();
                    Thread.sleep(POLL_MILLIS);
                }
            }
            taken = true;
            return locks;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssayException("Interrupted while waiting for another scan to end. Nothing was recorded.", e);
        } finally {
            if (!taken) {
                locks.close();
            }
        }
    }

    static Optional<Store.Turn> attempt(Database.Locks locks, String name) {
        boolean taken = false;
        try {
            taken = locks.tryTake(key(name));
            return taken ? Optional.of(locks) : Optional.empty();
        } finally {
            if (!taken) {
                locks.close();
            }
        }
    }

    /** FNV-1a, cut to a number that is a valid offset in a file. */
    static long key(String name) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * 0x100000001b3L;
        }
        return hash & (Long.MAX_VALUE >> 1);
    }
}
