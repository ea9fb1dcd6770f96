package dev.assay.sql.bind;

import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.Schema;
import dev.assay.sql.Trees;
import dev.assay.text.Nearest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tables whose fields one SELECT, or one condition, can name. */
final class Scope {
    /** Starts a qualifier that is a table's own alias. Users' SQL cannot hold this character. */
    private static final String OWN = "\0";

    /** {@code name} is what users call it, {@code alias} what the bound tree does. */
    record Rows(String name, String alias, List<String> fields, Function<String, Optional<Operand>> find) {
        static Rows of(String name, String alias, Schema schema) {
            return new Rows(
                    name,
                    alias,
                    schema.names(),
                    field -> schema.find(field).map(found -> new Operand.Unread(alias, found)));
        }

        static Rows of(String name, String alias, BoundQuery query) {
            List<Expr> outputs = query.refs(alias);
            return new Rows(
                    name,
                    alias,
                    query.names(),
                    field -> indexOf(query.names(), field).map(index -> new Operand.Ready(outputs.get(index))));
        }
    }

    private final @Nullable Scope outer;
    private final List<Rows> tables = new ArrayList<>();
    private final Map<String, Operand> shared = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<Expr> groupKeys = new HashSet<>();
    private int aggregateDepth;

    Scope(@Nullable Scope outer) {
        this.outer = outer;
    }

    @Nullable
    Scope outer() {
        return outer;
    }

    void add(Rows rows) {
        if (!rows.name().isEmpty()
                && tables.stream().anyMatch(table -> table.name().equalsIgnoreCase(rows.name()))) {
            throw new CheckError("The SQL reads two tables named '" + rows.name() + "'. Give each its own alias.");
        }
        tables.add(rows);
    }

    /** The two sides of a USING field: among the tables before the last, and in the last. */
    List<Operand> sides(String field) {
        Operand left = shared.containsKey(field)
                ? shared.get(field)
                : unqualified(tables.subList(0, tables.size() - 1), field).orElse(null);
        Optional<Operand> right = tables.get(tables.size() - 1).find().apply(field);
        if (left == null || right.isEmpty()) {
            throw new CheckError("USING needs a field '" + field + "' on both sides of the join.");
        }
        return List.of(left, right.get());
    }

    void share(String field, Operand value) {
        shared.put(field, value);
    }

    /** From now on, a field that is one of these keys has only that reading outside aggregates. */
    void groupBy(List<Expr> keys) {
        groupKeys.addAll(keys);
    }

    <T> T insideAggregate(Supplier<T> work) {
        aggregateDepth++;
        T result = work.get();
        aggregateDepth--;
        return result;
    }

    boolean has(Expr.Name name) {
        return find(name.parts()).isPresent();
    }

    /** {@code advice} ends the message if there is no such field. */
    Operand resolve(Expr.Name name, String advice) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Optional<Operand> found = scope.find(name.parts());
            if (found.isPresent()) {
                return scope.grouped(found.get());
            }
        }
        boolean qualified =
                name.parts().size() > 1 && !named(name.parts().get(0)).isEmpty();
        List<Rows> searched = qualified ? named(name.parts().get(0)) : tables;
        String field = String.join(
                ".", name.parts().subList(qualified ? 1 : 0, name.parts().size()));
        String owner = searched.size() == 1 && !searched.get(0).name().isEmpty()
                ? searched.get(0).name() + " has"
                : "The query's tables have";
        throw new CheckError(owner + " no field '" + field + "'."
                + Nearest.hint(
                        field,
                        searched.stream()
                                .flatMap(table -> table.fields().stream())
                                .toList()) + advice);
    }

    /** What a star stands for, as unbound outputs. */
    List<Query.Output> expand(Expr.Star star) {
        String qualifier = star.qualifier();
        List<Rows> chosen = qualifier == null ? tables : named(qualifier);
        if (chosen.isEmpty()) {
            throw new CheckError(
                    qualifier == null ? "SELECT * needs a FROM." : "The query has no table named '" + qualifier + "'.");
        }
        List<Query.Output> outputs = new ArrayList<>();
        if (qualifier == null) {
            shared.keySet().forEach(field -> outputs.add(new Query.Output(new Expr.Name(List.of(field)), field)));
        }
        for (Rows table : chosen) {
            table.fields().stream()
                    .filter(field -> qualifier != null || !shared.containsKey(field))
                    .forEach(field ->
                            outputs.add(new Query.Output(new Expr.Name(List.of(OWN + table.alias(), field)), field)));
        }
        return outputs;
    }

    /** Refuses a field of these tables that is neither grouped nor aggregated; some engines would pick any row's. */
    void requireGrouped(Expr bound) {
        if (bound instanceof Expr.Aggregate || Trees.isUnknownCall(bound) || groupKeys.contains(bound)) {
            return;
        }
        for (Rows table : tables) {
            String field = bound instanceof Expr.Read read && read.qualifier().equals(table.alias())
                    ? read.column().field()
                    : bound instanceof Expr.Ref ref && ref.qualifier().equals(table.alias())
                            ? table.fields().get(BoundQuery.position(ref))
                            : null;
            if (field != null) {
                throw new CheckError("The field '" + field + "' must be inside an aggregate such as sum or max"
                        + (groupKeys.isEmpty() ? "." : ", or in GROUP BY."));
            }
        }
        List<Expr> parts = new ArrayList<>(Trees.children(bound));
        if (bound instanceof Expr.Window) {
            parts.addAll(Trees.children(parts.remove(0)));
        }
        for (Expr part : parts) {
            requireGrouped(part);
        }
    }

    static Optional<Integer> indexOf(List<String> names, String name) {
        int exact = names.indexOf(name);
        return exact >= 0
                ? Optional.of(exact)
                : IntStream.range(0, names.size())
                        .filter(i -> names.get(i).strip().equalsIgnoreCase(name.strip()))
                        .boxed()
                        .findFirst();
    }

    private Operand grouped(Operand operand) {
        if (aggregateDepth == 0 && operand instanceof Operand.Unread unread) {
            for (Expr key : groupKeys) {
                if (key instanceof Expr.Read read
                        && read.qualifier().equals(unread.alias())
                        && read.column().field().equals(unread.field().name())
                        && key.equals(operand.natural())) {
                    return new Operand.Ready(key);
                }
            }
        }
        return operand;
    }

    private Optional<Operand> find(List<String> parts) {
        String whole = String.join(".", parts);
        if (shared.containsKey(whole)) {
            return Optional.of(shared.get(whole));
        }
        Optional<Operand> qualified = parts.size() < 2
                ? Optional.empty()
                : unqualified(named(parts.get(0)), String.join(".", parts.subList(1, parts.size())));
        return qualified.or(() -> unqualified(tables, whole));
    }

    private List<Rows> named(String name) {
        return tables.stream()
                .filter(table -> table.name().equalsIgnoreCase(name) || name.equals(OWN + table.alias()))
                .toList();
    }

    private static Optional<Operand> unqualified(List<Rows> candidates, String field) {
        List<Operand> found = candidates.stream()
                .flatMap(table -> table.find().apply(field).stream())
                .toList();
        if (found.size() > 1) {
            throw new CheckError("More than one table of the query has a field '" + field
                    + "'. Put the table's name or alias before it.");
        }
        return found.stream().findFirst();
    }
}
