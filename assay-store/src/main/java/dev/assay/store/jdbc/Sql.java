package dev.assay.store.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs SQL in the current transaction, on SQLite and PostgreSQL alike. An argument is null, a {@code String},
 * {@code Integer}, {@code Long}, {@code Boolean}, {@code Instant}, {@code BigDecimal}, {@code Word} or {@code Value};
 * {@link Cells} reads each back.
 */
final class Sql implements AutoCloseable {
    private static final int BATCH = 2_000;
    private static final int LONGEST_LIST = 500;

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Sql(Connection connection) {
        this.connection = connection;
    }

    /** Carries a driver's exception out of the transaction, where it is put into words. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final SQLException reason;

        Failure(SQLException reason) {
            super(reason);
            this.reason = reason;
        }

        SQLException reason() {
            return reason;
        }
    }

    <T> List<T> list(String query, Function<Cells, T> mapper, @Nullable Object... arguments) {
        List<T> rows = new ArrayList<>();
        each(query, cells -> rows.add(mapper.apply(cells)), arguments);
        return rows;
    }

    <T> Optional<T> first(String query, Function<Cells, T> mapper, @Nullable Object... arguments) {
        return list(query, mapper, arguments).stream().findFirst();
    }

    /** The one number that the query gives; 0 for NULL. */
    long number(String query, @Nullable Object... arguments) {
        return list(query, Cells::number, arguments).get(0);
    }

    /** Hands over each row. The reader may run other statements, but not this one. */
    void each(String query, Consumer<Cells> reader, @Nullable Object... arguments) {
        try (ResultSet rows = bind(query, arguments).executeQuery()) {
            while (rows.next()) {
                reader.accept(new Cells(rows));
            }
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    /** Runs a query that ends in {@code IN} over any number of values, a part at a time. */
    <T> List<T> listIn(String query, Function<Cells, T> mapper, Collection<?> values, Object... before) {
        List<T> rows = new ArrayList<>();
        List<?> all = List.copyOf(values);
        for (int from = 0; from < all.size(); from += LONGEST_LIST) {
            List<?> part = all.subList(from, Math.min(all.size(), from + LONGEST_LIST));
            List<Object> arguments = new ArrayList<>(List.of(before));
            arguments.addAll(part);
            rows.addAll(list(query + " " + marks(part.size()), mapper, arguments.toArray()));
        }
        return rows;
    }

    /** Returns how many rows it changed. */
    int update(String statement, @Nullable Object... arguments) {
        try {
            return bind(statement, arguments).executeUpdate();
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    /** Runs the statement once for each element, with the arguments made by {@link #row}. */
    <T> void batch(String statement, Collection<T> elements, Function<T, @Nullable Object[]> arguments) {
        int left = elements.size();
        try {
            for (T element : elements) {
                PreparedStatement bound = bind(statement, arguments.apply(element));
                bound.addBatch();
                if (--left % BATCH == 0) {
                    bound.executeBatch();
                }
            }
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    static @Nullable Object[] row(@Nullable Object... arguments) {
        return arguments;
    }

    /** {@code (?, ?, ?)}. */
    static String marks(int count) {
        return "(" + String.join(", ", Collections.nCopies(count, "?")) + ")";
    }

    /** Sets ids aside for new rows of a table, and gives the first. No id is given out twice. */
    long nextIds(String table, int count) {
        return number(
                        "INSERT INTO counters (name, last_id) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET last_id = counters.last_id + excluded.last_id RETURNING last_id",
                        table,
                        count)
                - count
                + 1;
    }

    /** Runs a statement without arguments, whatever it returns. */
    void execute(String statement) {
        try (Statement once = connection.createStatement()) {
            once.execute(statement);
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    private PreparedStatement bind(String text, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = prepared.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            prepared.put(text, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, Cells.stored(arguments[i]));
        }
        return statement;
    }

    @Override
    public void close() throws SQLException {
        for (PreparedStatement statement : prepared.values()) {
            statement.close();
        }
    }
}
