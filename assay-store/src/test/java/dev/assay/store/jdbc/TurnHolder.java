package dev.assay.store.jdbc;

import dev.assay.data.Strategy;
import dev.assay.store.ScanEntry;
import dev.assay.store.Store;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** A process that takes a turn, writes without committing, says so, and waits to be killed. */
final class TurnHolder {
    private TurnHolder() {}

    public static void main(String[] arguments) {
        Store store = new JdbcStoreProvider().open(Path.of(arguments[0]), null, false);
        Store.Turn turn = store.tryTurn("held").orElseThrow();
        store.change(transaction -> {
            transaction
                    .scans()
                    .reserve(List.of(), Strategy.FULL, Instant.EPOCH, ScanEntry.Trigger.DIRECT, "held", Instant.EPOCH);
            System.out.println("holding");
            try {
                System.in.read();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        turn.close();
    }
}
