package dev.assay.engine;

import dev.assay.data.Value;
import dev.assay.sql.Query;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A session with whatever holds the data. It serves one scan on one thread, only reads, and sees one snapshot.
 *
 * <p>Every failure is a {@link CheckError} of the fitting kind, without any secret in its message. The session stays
 * usable after one of kind {@code EXPRESSION} or {@code TIME_LIMIT}.
 */
public interface Engine extends AutoCloseable {
    Table open(String dataset, Origin origin);

    /** A table whose rows are a bound query's, over this engine's other tables. */
    Table derive(String dataset, Query query);

    /** The SQL that {@link #query} would send. */
    String sql(Query query);

    /**
     * Hands over each row of the answer without holding them all. Past the limit the query is cancelled in the engine.
     * Each value has the kind that its expression's type says, whatever the driver returns.
     */
    void stream(Query query, @Nullable Duration limit, Consumer<List<Value>> rows);

    default List<List<Value>> query(Query query, @Nullable Duration limit) {
        List<List<Value>> rows = new ArrayList<>();
        stream(query, limit, rows::add);
        return rows;
    }

    /** Stops the running query. This alone may be called from another thread. */
    void cancel();

    @Override
    void close();
}
