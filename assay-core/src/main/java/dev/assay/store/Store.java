package dev.assay.store;

import dev.assay.data.Partition;
import dev.assay.data.Strategy;
import dev.assay.data.Value;
import dev.assay.threshold.Point;
import dev.assay.threshold.Series;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Where history is kept. Threads may share it. What goes wrong with it is an {@code AssayException}. */
public interface Store extends AutoCloseable {
    /** Runs the work on one consistent view. */
    <T> T read(Function<Transaction, T> work);

    /** Records all of the work or none of it. Writers take turns, so what the work reads stays true until it ends. */
    <T> T write(Function<Transaction, T> work);

    /** As {@link #write}, for work without a result. */
    default void change(Consumer<Transaction> work) {
        write(transaction -> {
            work.accept(transaction);
            return transaction;
        });
    }

    /** Waits until no other thread or process is scanning any of these items. A killed process holds nothing. */
    default Turn takeTurn(List<String> items) {
        return takeTurn(items, () -> {});
    }

    /** Runs {@code whileWaiting} again and again until it has the turn; that may throw, to stop waiting. */
    Turn takeTurn(List<String> items, Runnable whileWaiting);

    /** Takes the turn of this name unless another thread or process has it. It is never the turn of an item. */
    Optional<Turn> tryTurn(String name);

    /** Reads lazily, each time in a transaction of its own. */
    default Series series(String item, String check, Strategy strategy, Partition partition, Instant before) {
        SeriesKey key = new SeriesKey(item, check, strategy, partition);
        return new Series() {
            @Override
            public List<Point> latest(int count, boolean successfulOnly) {
                return read(transaction ->
                        transaction.measurements().series(key, before).latest(count, successfulOnly));
            }

            @Override
            public List<Point> since(Instant start, boolean successfulOnly) {
                return read(transaction ->
                        transaction.measurements().series(key, before).since(start, successfulOnly));
            }

            @Override
            public Optional<Value> acceptedTry() {
                return read(transaction ->
                        transaction.measurements().series(key, before).acceptedTry());
            }
        };
    }

    @Override
    void close();

    /** Any thread may close it. */
    interface Turn extends AutoCloseable {
        @Override
        void close();
    }
}
