package dev.assay.store.jdbc;

import static dev.assay.store.jdbc.Results.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.assay.data.Strategy;
import dev.assay.scan.ScanControl;
import dev.assay.store.Delivery;
import dev.assay.store.DeliveryLog;
import dev.assay.store.Paging;
import dev.assay.store.ScanEntry;
import dev.assay.store.Store;
import dev.assay.store.Transaction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How every store behaves among several users, releases and failures. */
interface SharingContract {
    TestStore place();

    private static long reserve(Transaction transaction) {
        return transaction.scans().reserve(List.of(), Strategy.FULL, START, ScanEntry.Trigger.DIRECT, "runner", START);
    }

    private static long scans(Store store) {
        return store.read(
                transaction -> transaction.scans().list(null, Paging.ALL).total());
    }

    @Test
    default void eightFirstStartsAtOnceAllSucceedAndEachSeesTheOneBefore() throws Exception {
        Callable<Long> start = () -> {
            Store store = place().open(false);
            Store.Turn turn = store.takeTurn(List.of("orders", "customers"));
            try (turn) {
                long before = scans(store);
                store.change(SharingContract::reserve);
                return before;
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(8);
        List<Long> seen = new ArrayList<>();
        try {
            for (Future<Long> each : threads.invokeAll(Collections.nCopies(8, start))) {
                seen.add(each.get());
            }
        } finally {
            threads.shutdown();
        }
        assertThat(seen).containsExactlyInAnyOrder(0L, 1L, 2L, 3L, 4L, 5L, 6L, 7L);
    }

    @Test
    default void aTurnHasOneHolderAndClosingOneLeavesTheOthersHeld() {
        Store other = place().open(false);
        Store.Turn first = place().store().tryTurn("first").orElseThrow();
        Store.Turn second = place().store().tryTurn("second").orElseThrow();
        other.takeTurn(List.of("first")).close();
        first.close();

        assertThat(other.tryTurn("second")).isEmpty();
        other.tryTurn("first").orElseThrow().close();
        second.close();
    }

    @Test
    default void aWaitThatIsCancelledGivesBackWhatItHadTaken() {
        Store.Turn held = place().store().takeTurn(List.of("orders"));
        ScanControl control = new ScanControl();
        control.cancel();

        assertThatThrownBy(() -> place().store().takeTurn(List.of("customers", "orders"), control::throwIfCancelled))
                .hasMessageContaining("cancelled");
        place().store()
                .takeTurn(List.of("customers"), control::throwIfCancelled)
                .close();
        held.close();
    }

    @Test
    default void workThatThrowsLeavesNothingEvenFromAnInnerWrite() {
        Store store = place().store();

        assertThatThrownBy(() -> store.change(transaction -> {
                    reserve(transaction);
                    store.change(SharingContract::reserve);
                    assertThat(scans(store)).isZero();
                    throw new IllegalStateException("midway");
                }))
                .hasMessage("midway");
        assertThat(scans(store)).isZero();
    }

    @Test
    default void aReadSeesOneState() {
        Store writer = place().open(false);

        long seen = place().read(transaction -> {
            transaction.scans().runners();
            writer.change(SharingContract::reserve);
            return transaction.scans().list(null, Paging.ALL).total();
        });
        assertThat(seen).isZero();
    }

    @Test
    default void aStoreOpenedForReadingIsEmptyUntilSomeoneMakesIt() {
        Store reader = place().open(true);
        assertThat(scans(reader)).isZero();

        place().full(1, rows("ids"));
        assertThat(scans(reader)).isOne();
    }

    @Test
    default void aStoreFromANewerReleaseIsRefused() {
        ((JdbcStore) place().store()).writeSql(sql -> sql.update("INSERT INTO store_version VALUES (999)"));

        assertThatThrownBy(() -> place().open(false)).hasMessageContaining("newer release");
        assertThatThrownBy(() -> scans(place().open(true))).hasMessageContaining("newer release");
    }

    @Test
    default void eachTargetsOldestPendingDeliveryIsFirstInLine() {
        place().store().change(transaction -> {
            DeliveryLog log = transaction.deliveries();
            Stream.of("slack", "slack", "email", "slack").forEach(kind -> log.add(1, "finance", kind, 0, "{}", START));
            log.tried(1, Delivery.State.DELIVERED, START, null);
            log.tried(2, Delivery.State.PENDING, hour(1), "Down.");

            assertThat(log.firstInLine())
                    .extracting(Delivery::id, Delivery::attempts, Delivery::dueAt, Delivery::error)
                    .containsExactly(tuple(2L, 1, hour(1), "Down."), tuple(3L, 0, START, null));
        });
    }
}
