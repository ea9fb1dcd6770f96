package dev.assay.sql.render;

import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes one statement's queries and relations. A dataset's view holds just the columns that are read from it. */
final class QueryWriter {
    /** What is known of the tables of one SELECT. */
    private record Tables(Map<String, Map<String, Column>> sources, TableUse use, TextKeys keys) {}

    private final Dialect dialect;
    private final ExprWriter exprs;
    /** For each SELECT being written, innermost first: the columns read from each of its sources, by alias and id. */
    private final Deque<Map<String, Map<String, Column>>> reads = new ArrayDeque<>();

    private TextKeys textKeys;

    QueryWriter(Dialect dialect, ZoneId zone) {
        this.dialect = dialect;
        this.exprs = new ExprWriter(dialect, zone, this);
        this.textKeys = searching(Set.of());
    }

    /** Those of the condition that is being written. */
    TextKeys textKeys() {
        return textKeys;
    }

    String expression(Expr expr) {
        return exprs.write(expr);
    }

    String read(Expr.Read read) {
        Column column = read.column();
        if (read.qualifier().isEmpty()) {
            return column.sql();
        }
        for (Map<String, Map<String, Column>> level : reads) {
            Map<String, Column> columns = level.get(read.qualifier());
            if (columns != null) {
                columns.putIfAbsent(column.id(), column);
                return dialect.quote(read.qualifier()) + "." + dialect.quote(column.id());
            }
        }
        throw new IllegalArgumentException("No source is named " + read.qualifier());
    }

    String query(Query query, boolean answer) {
        if (query instanceof Query.With with) {
            StringJoiner definitions = new StringJoiner(", ", "WITH ", " ");
            for (Query.Definition definition : with.definitions()) {
                definitions.add(dialect.quote(definition.name()) + " AS (" + query(definition.query(), false) + ")");
            }
            return definitions
                    + (with.body() instanceof Query.With ? wrapped(with.body()) : query(with.body(), answer));
        } else if (query instanceof Query.Combined combined) {
            boolean chain =
                    combined.left() instanceof Query.Combined left && left.combination() == combined.combination();
            return (chain ? query(combined.left(), false) : term(combined.left())) + " "
                    + combined.combination().name().replace('_', ' ') + " " + term(combined.right());
        }
        return select((Query.Select) query, answer);
    }

    /** A key that is one of {@code named} goes by its name, as after DISTINCT its parts are out of reach. */
    String orderBy(List<Query.Order> orders, List<Query.Output> named) {
        StringJoiner sql = new StringJoiner(", ", " ORDER BY ", "").setEmptyValue("");
        for (Query.Order order : orders) {
            if (!(order.key() instanceof Expr.Literal)) {
                sql.add(exprs.spell(
                        "order",
                        order.nullsFirst() == order.descending() ? "REVERSED" : "",
                        named.stream()
                                .filter(output -> output.value().equals(order.key()))
                                .findFirst()
                                .map(output -> dialect.quote(output.name()))
                                .orElseGet(() -> exprs.comparable(order.key())),
                        order.descending() ? "DESC" : "ASC",
                        order.nullsFirst() ? "FIRST" : "LAST"));
            }
        }
        return sql.toString();
    }

    /** SQLite takes no brackets around a term. */
    private String term(Query query) {
        return query instanceof Query.Select select
                        && select.limit() == null
                        && select.orderBy().isEmpty()
                ? select(select, false)
                : wrapped(query);
    }

    private String wrapped(Query query) {
        return "SELECT * FROM (" + query(query, false) + ") AS term";
    }

    private String select(Query.Select select, boolean answer) {
        Relation from = select.from();
        Map<String, Map<String, Column>> sources = new HashMap<>();
        if (from != null) {
            declare(from, sources);
        }
        reads.push(sources);
        TextKeys outer = textKeys;
        textKeys = searching(Set.of());
        TableUse use = TableUse.in(select, reads.size() > 1);
        TextKeys keys = searching(from != null && use == TableUse.SEARCHED ? aliases(from) : Set.of());
        boolean finishedOutside = answer
                && !select.distinct()
                && select.groupBy().stream()
                        .allMatch(key -> key instanceof Expr.Read
                                || key instanceof Expr.Ref
                                || Types.typeOf(key) != SqlType.DECIMAL);
        StringJoiner head = new StringJoiner(
                ", ",
                exprs.spell("select", select.groupBy().isEmpty() ? "" : "GROUPED")
                        + (select.distinct() ? " DISTINCT " : " "),
                "");
        for (Query.Output output : select.outputs()) {
            Optional<String> quotient =
                    finishedOutside ? exprs.arithmetic().quotientText(output.value()) : Optional.empty();
            head.add(quotient.orElseGet(() -> expression(output.value())) + " AS " + dialect.quote(output.name()));
        }
        String tail = (select.where() == null ? "" : " WHERE " + condition(select.where(), keys))
                + groupBy(select.groupBy())
                + (select.having() == null ? "" : " HAVING " + expression(select.having()))
                + orderBy(select.orderBy(), select.distinct() ? select.outputs() : List.of())
                + (select.limit() == null
                        ? ""
                        : " LIMIT " + select.limit() + (select.offset() > 0 ? " OFFSET " + select.offset() : ""));
        Supplier<String> tables = from == null ? null : relation(from, new Tables(sources, use, keys));
        reads.pop();
        textKeys = outer;
        return head + (tables == null ? "" : " FROM " + tables.get()) + tail;
    }

    private TextKeys searching(Set<String> aliases) {
        return new TextKeys(exprs, dialect, aliases);
    }

    private String condition(Expr condition, TextKeys keys) {
        TextKeys outer = textKeys;
        textKeys = keys;
        String sql = expression(condition);
        textKeys = outer;
        return sql;
    }

    private static Set<String> aliases(Relation relation) {
        if (relation instanceof Relation.Join join) {
            return Stream.concat(aliases(join.left()).stream(), aliases(join.right()).stream())
                    .collect(Collectors.toSet());
        }
        return Set.of(
                relation instanceof Relation.Derived derived
                        ? derived.alias()
                        : relation instanceof Relation.Named named
                                ? named.alias()
                                : ((Relation.Source) relation).alias());
    }

    /** Engines take a literal key for a position, or refuse it. */
    private String groupBy(List<Expr> keys) {
        StringJoiner sql = new StringJoiner(", ", " GROUP BY ", "").setEmptyValue("");
        keys.forEach(key -> sql.add(key instanceof Expr.Literal ? "(1 = 1)" : expression(key)));
        return sql.toString();
    }

    private static void declare(Relation relation, Map<String, Map<String, Column>> sources) {
        if (relation instanceof Relation.Join join) {
            declare(join.left(), sources);
            declare(join.right(), sources);
        } else if (relation instanceof Relation.Source source) {
            sources.put(source.alias(), new LinkedHashMap<>());
        }
    }

    /** Writes the joins' conditions now, and leaves the tables until it is known what is read from them. */
    private Supplier<String> relation(Relation relation, Tables tables) {
        if (relation instanceof Relation.Join join) {
            Supplier<String> left = relation(join.left(), tables);
            Supplier<String> right = relation(join.right(), tables);
            String kind = join.kind() == Relation.JoinKind.FULL ? exprs.spell("full_join", "") : join.kind() + " JOIN";
            String on = join.kind() == Relation.JoinKind.CROSS ? "" : " ON " + condition(join.on(), tables.keys);
            return () -> left.get() + " " + kind + " "
                    + (join.right() instanceof Relation.Join ? "(" + right.get() + ")" : right.get()) + on;
        } else if (relation instanceof Relation.Derived derived) {
            return () -> table("(" + query(derived.query(), false) + ")", derived.alias(), tables);
        } else if (relation instanceof Relation.Named named) {
            return () -> table(dialect.quote(named.name()), named.alias(), tables);
        }
        Relation.Source source = (Relation.Source) relation;
        return () -> table(
                "(" + source(source, Objects.requireNonNull(tables.sources.get(source.alias()))) + ")",
                source.alias(),
                tables);
    }

    private String table(String rows, String alias, Tables tables) {
        return exprs.spell("table", tables.use, tables.keys.withDigests(rows, alias)) + " AS " + dialect.quote(alias);
    }

    private String source(Relation.Source source, Map<String, Column> columns) {
        if (source.joins().isEmpty() && source.where().equals(Exprs.TRUE)) {
            return view(source, columns);
        }
        reads.push(Map.of(Relation.Source.SELF, columns));
        TextKeys searched =
                searching(source.joins().stream().map(Relation.KeySet::alias).collect(Collectors.toSet()));
        List<String> conditions = source.joins().stream()
                .map(keys -> condition(keys.on(), searched))
                .toList();
        String where = condition(source.where(), searched);
        reads.pop();
        StringBuilder sql = new StringBuilder("SELECT " + dialect.quote(Relation.Source.SELF) + ".* FROM "
                + aliased(view(source, columns), Relation.Source.SELF));
        for (int i = 0; i < conditions.size(); i++) {
            Relation.KeySet keys = source.joins().get(i);
            sql.append(" LEFT JOIN ")
                    .append(searched.withDigests("(" + query(keys.keys(), false) + ")", keys.alias()))
                    .append(" AS ")
                    .append(dialect.quote(keys.alias()))
                    .append(" ON ")
                    .append(conditions.get(i));
        }
        return sql + " WHERE " + where;
    }

    private String view(Relation.Source source, Map<String, Column> columns) {
        StringJoiner list = new StringJoiner(", ").setEmptyValue("1 AS one");
        columns.forEach((id, column) -> list.add(column.sql() + " AS " + dialect.quote(id)));
        return "SELECT " + list + " FROM " + source.from().sql(columns.values());
    }

    private String aliased(String query, String alias) {
        return "(" + query + ") AS " + dialect.quote(alias);
    }
}
