package dev.assay.sql.bind;

import dev.assay.error.CheckError;
import dev.assay.sql.Binder;
import dev.assay.sql.Catalog;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds one piece of users' SQL. Every table gets an alias of Assay's own, so that none can hide another. */
public final class QueryBinder {
    private static final int MOST_NODES = 120_000;

    private record Defined(String name, String alias, BoundQuery query) {}

    private final Binder settings;
    private final Coercion coercion;
    private final Deque<Defined> defined = new ArrayDeque<>();
    private int aliases;
    private int nodes;

    public QueryBinder(Binder settings) {
        this.settings = settings;
        this.coercion = new Coercion(settings.zone());
    }

    public Expr condition(Expr condition, Schema schema) {
        return rowCondition(condition, self(schema));
    }

    public Expr aggregate(Expr aggregate, Schema schema) {
        Scope scope = self(schema);
        Expr bound = exprs(scope).value(aggregate);
        scope.requireGrouped(bound);
        return bound;
    }

    public Query query(Query query) {
        return bind(query, null).named();
    }

    /** Stars, and aliases used again, can double a tree at each level. */
    void countNode() {
        if (++nodes > MOST_NODES) {
            throw new CheckError(
                    "The SQL grows too large once its stars and aliases are written out. Split it into computed datasets.");
        }
    }

    String newAlias() {
        return "u" + ++aliases;
    }

    BoundQuery bind(Query query, @Nullable Scope outer) {
        if (query instanceof Query.With with) {
            List<Query.Definition> definitions = new ArrayList<>();
            for (Query.Definition definition : with.definitions()) {
                Defined next = new Defined(definition.name(), "assay_" + newAlias(), bind(definition.query(), outer));
                definitions.add(new Query.Definition(next.alias(), next.query().query()));
                defined.push(next);
            }
            BoundQuery body = bind(with.body(), outer);
            definitions.forEach(definition -> defined.pop());
            return new BoundQuery(new Query.With(definitions, body.query()), body.names());
        }
        return query instanceof Query.Combined combined
                ? combined(combined, outer)
                : select((Query.Select) query, new Scope(outer));
    }

    private BoundQuery combined(Query.Combined combined, @Nullable Scope outer) {
        BoundQuery left = bind(combined.left(), outer);
        BoundQuery right = bind(combined.right(), outer);
        if (left.names().size() != right.names().size()) {
            throw new CheckError("The SELECTs of a UNION, INTERSECT or EXCEPT must give the same number of values.");
        }
        String alias = newAlias();
        List<Expr> lefts = new ArrayList<>(left.refs(alias));
        List<Expr> rights = new ArrayList<>(right.refs(alias));
        for (int i = 0; i < lefts.size(); i++) {
            List<Expr> pair = stackable(coercion.alike(
                    List.of(new Operand.Ready(lefts.get(i)), new Operand.Ready(rights.get(i))),
                    Coercion.Purpose.CHOICE));
            lefts.set(i, pair.get(0));
            rights.set(i, pair.get(1));
        }
        return new BoundQuery(
                new Query.Combined(
                        combined.combination(), left.converted(alias, lefts), right.converted(alias, rights)),
                left.names());
    }

    /** Two values that an engine will hold in one column. Left to itself, it might round one to the other's scale. */
    static List<Expr> stackable(List<Expr> pair) {
        SqlType common = Types.commonOf(pair);
        if (pair.stream().allMatch(value -> Types.typeOf(value) == SqlType.DECIMAL)) {
            return pair.stream().map(value -> Exprs.call("fixed_scale", value)).toList();
        }
        return pair.stream()
                .map(value -> Types.typeOf(value) == common || common == SqlType.DECIMAL
                        ? value
                        : new Expr.Cast(value, common, false))
                .toList();
    }

    private BoundQuery select(Query.Select select, Scope scope) {
        Relation from = select.from() == null ? null : relation(select.from(), scope);
        Expr where = select.where() == null ? null : rowCondition(select.where(), scope);
        OutputNames outputs = new OutputNames(select.outputs(), scope);
        ExprBinder exprs = exprs(scope);
        List<Expr> keys = select.groupBy().stream()
                .map(key -> exprs.value(outputs.key(key, false)))
                .toList();
        keys.forEach(key -> requireRowLevel(key, "GROUP BY"));
        scope.groupBy(keys);
        List<Expr> values = new ArrayList<>();
        for (Expr value : outputs.values()) {
            values.add(exprs.value(value));
        }
        Expr having = select.having() == null ? null : exprs.condition(outputs.substitute(select.having(), false));
        // Only a cut lets the order decide which rows there are.
        UnaryOperator<Expr> orderKey = select.limit() != null || select.offset() > 0 ? exprs::orderKey : exprs::value;
        List<Query.Order> order = select.orderBy().stream()
                .map(each -> new Query.Order(
                        orderKey.apply(outputs.key(each.key(), true)), each.descending(), each.nullsFirst()))
                .toList();
        if (select.distinct() && !order.stream().map(Query.Order::key).allMatch(values::contains)) {
            throw new CheckError("A SELECT DISTINCT can only be ordered by values that it selects.");
        }
        List<Expr> afterGrouping = Stream.of(
                        values.stream(),
                        Stream.ofNullable(having),
                        order.stream().map(Query.Order::key))
                .flatMap(part -> part)
                .toList();
        if (!keys.isEmpty() || having != null || afterGrouping.stream().anyMatch(Trees::hasAggregate)) {
            afterGrouping.forEach(scope::requireGrouped);
        }
        return new BoundQuery(
                new Query.Select(
                        select.distinct(),
                        BoundQuery.outputs(values),
                        from,
                        where,
                        keys,
                        having,
                        order,
                        select.limit(),
                        select.offset()),
                outputs.names());
    }

    private Relation relation(Relation relation, Scope scope) {
        if (relation instanceof Relation.Join join) {
            Relation left = relation(join.left(), scope);
            Relation right = relation(join.right(), scope);
            Expr on = join.on() instanceof Expr.Call call && call.function().equals("using")
                    ? using(call.arguments(), join.kind(), scope)
                    : rowCondition(join.on(), scope);
            return new Relation.Join(join.kind(), left, right, on);
        }
        String alias = newAlias();
        if (relation instanceof Relation.Derived derived) {
            BoundQuery query = bind(derived.query(), scope.outer());
            scope.add(Scope.Rows.of(derived.alias(), alias, query));
            return new Relation.Derived(query.query(), alias);
        }
        Relation.Named named = (Relation.Named) relation;
        for (Defined definition : defined) {
            if (definition.name().equalsIgnoreCase(named.name())) {
                scope.add(Scope.Rows.of(named.alias(), alias, definition.query()));
                return new Relation.Named(definition.alias(), alias);
            }
        }
        Catalog.Entry dataset = settings.catalog().dataset(named.name());
        scope.add(Scope.Rows.of(named.alias(), alias, dataset.schema()));
        return dataset.source().as(alias);
    }

    private Expr using(List<Expr> names, Relation.JoinKind kind, Scope scope) {
        List<Expr> equalities = new ArrayList<>();
        for (Expr name : names) {
            String field = ((Expr.Name) name).parts().get(0);
            List<Operand> sides = scope.sides(field);
            List<Expr> values = coercion.alike(sides, Coercion.Purpose.EQUALITY);
            equalities.add(Exprs.binary(values.get(0), Operator.EQUAL, values.get(1)));
            scope.share(
                    field,
                    kind == Relation.JoinKind.FULL
                            ? new Operand.Ready(new Expr.Call("coalesce", values))
                            : sides.get(kind == Relation.JoinKind.RIGHT ? 1 : 0));
        }
        return Exprs.all(equalities);
    }

    private Expr rowCondition(Expr condition, Scope scope) {
        Expr bound = exprs(scope).condition(condition);
        requireRowLevel(bound, "A condition on rows");
        return bound;
    }

    private static void requireRowLevel(Expr bound, String place) {
        if (bound instanceof Expr.Aggregate || bound instanceof Expr.Window) {
            throw new CheckError(
                    place
                            + " cannot hold an aggregate, a statistic or a window. Put it in a sub-query, or use a computed dataset.");
        }
        for (Expr part : Trees.children(bound)) {
            requireRowLevel(part, place);
        }
    }

    private ExprBinder exprs(Scope scope) {
        return new ExprBinder(settings, scope, this);
    }

    private static Scope self(Schema schema) {
        Scope scope = new Scope(null);
        scope.add(Scope.Rows.of(schema.dataset(), Relation.Source.SELF, schema));
        return scope;
    }
}
