package dev.assay.store.jdbc;

import dev.assay.store.Page;
import dev.assay.store.Paging;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conditions of a query, with their arguments. */
final class Where {
    private final List<String> conditions = new ArrayList<>();
    private final List<Object> arguments = new ArrayList<>();

    /** Adds a condition with one {@code ?}, unless its argument is absent. */
    Where and(String condition, @Nullable Object argument) {
        if (argument != null) {
            conditions.add(condition);
            arguments.add(argument);
        }
        return this;
    }

    /** Adds a condition in which {@code (?)} stands for the list of values, unless there are none. */
    Where anyOf(String condition, Collection<?> values) {
        if (!values.isEmpty()) {
            conditions.add(condition.replace("(?)", Sql.marks(values.size())));
            arguments.addAll(values);
        }
        return this;
    }

    /** Adds a condition that ends in a sub-query, whose bracket this closes. */
    Where within(String opening, Where inner) {
        conditions.add(opening + inner.clause() + ")");
        arguments.addAll(inner.arguments);
        return this;
    }

    String clause() {
        return conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions);
    }

    Object[] arguments(Object... more) {
        return Stream.concat(arguments.stream(), Stream.of(more)).toArray();
    }

    <T> Page<T> page(Sql sql, String columns, String table, String order, Function<Cells, T> mapper, Paging paging) {
        List<T> items = sql.list(
                "SELECT " + columns + " FROM " + table + clause() + " ORDER BY " + order + " LIMIT ? OFFSET ?",
                mapper,
                arguments(paging.size(), paging.offset()));
        boolean whole = paging.page() == 1 && items.size() < paging.size();
        return Page.of(
                items,
                whole ? items.size() : sql.number("SELECT count(*) FROM " + table + clause(), arguments()),
                paging);
    }
}
