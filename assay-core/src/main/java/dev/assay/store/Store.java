package dev.assay.store;

import dev.assay.data.Partition;
import dev.assay.data.Strategy;
import dev.assay.threshold.Series;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Where history is kept. PLACEHOLDER(store) */
public interface Store extends AutoCloseable {
    /** Runs the work on one consistent view. */
    <T> T read(Function<Transaction, T> work);

    /** Records all of the work or none of it. */
    <T> T write(Function<Transaction, T> work);

    /** Waits until no other thread or process is scanning any of these items. A killed process holds nothing. */
    Turn takeTurn(List<String> items);

    /** Reads lazily, each time in a transaction of its own. */
    Series series(String item, String check, Strategy strategy, Partition partition, Instant before);

    @Override
    void close();

    interface Turn extends AutoCloseable {
        @Override
        void close();
    }
}
