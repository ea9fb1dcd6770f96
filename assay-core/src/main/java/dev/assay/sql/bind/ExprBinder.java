package dev.assay.sql.bind;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Binder;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.TimeUnits;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import dev.assay.text.Nearest;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Binds the expressions of one scope. */
final class ExprBinder {
    private final Binder settings;
    private final Scope scope;
    private final QueryBinder queries;
    private final Coercion coercion;
    private final TimeArithmetic times;

    ExprBinder(Binder settings, Scope scope, QueryBinder queries) {
        this.settings = settings;
        this.scope = scope;
        this.queries = queries;
        this.coercion = new Coercion(settings.zone());
        this.times = new TimeArithmetic(coercion);
    }

    Expr value(Expr expr) {
        return operand(expr).natural();
    }

    Expr orderKey(Expr expr) {
        Operand key = operand(expr);
        Coercion.requireOrder(List.of(key));
        return key.natural();
    }

    Expr condition(Expr expr) {
        return coercion.condition(operand(expr));
    }

    private Operand operand(Expr expr) {
        queries.countNode();
        return expr instanceof Expr.Name name ? scope.resolve(name, "") : new Operand.Ready(bind(expr));
    }

    private List<Operand> operands(List<Expr> exprs) {
        List<Operand> operands = new ArrayList<>();
        for (Expr expr : exprs) {
            operands.add(operand(expr));
        }
        return operands;
    }

    private Expr bind(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return binary(binary.left(), binary.operator(), binary.right());
        } else if (expr instanceof Expr.Variable variable) {
            return variable(variable.name());
        } else if (expr instanceof Expr.Statistic statistic) {
            String field = statistic.field();
            return field == null
                    ? Exprs.COUNT_ROWS
                    : scope.insideAggregate(
                            () -> Statistics.of(scope.resolve(new Expr.Name(List.of(field)), ""), statistic, coercion));
        } else if (expr instanceof Expr.Not not) {
            return new Expr.Not(condition(not.operand()));
        } else if (expr instanceof Expr.IsNull isNull) {
            return new Expr.IsNull(operand(isNull.operand()).read(Field.Reading.PRESENCE));
        } else if (expr instanceof Expr.In in) {
            List<Expr> all = coercion.alike(operands(Trees.children(in)), Coercion.Purpose.EQUALITY);
            return new Expr.In(all.get(0), all.subList(1, all.size()));
        } else if (expr instanceof Expr.InQuery in) {
            return inQuery(in);
        } else if (expr instanceof Expr.Exists exists) {
            return new Expr.Exists(
                    queries.bind(withoutStar(exists.query()), scope).query());
        } else if (expr instanceof Expr.Scalar scalar) {
            return new Expr.Scalar(oneValue(scalar.query()).query());
        } else if (expr instanceof Expr.Case choice) {
            return choice(choice);
        } else if (expr instanceof Expr.Cast cast) {
            return coercion.cast(operand(cast.operand()), cast.type(), cast.orNull());
        } else if (expr instanceof Expr.Call call) {
            return call(call);
        } else if (expr instanceof Expr.Aggregate aggregate) {
            return scope.insideAggregate(() -> plainAggregate(aggregate));
        } else if (expr instanceof Expr.Window window) {
            return new Expr.Window(
                    window.function() instanceof Expr.Aggregate aggregate
                            ? aggregate(aggregate)
                            : bind(window.function()),
                    window.partitionBy().stream().map(this::value).toList(),
                    window.orderBy().stream()
                            .map(order ->
                                    new Query.Order(orderKey(order.key()), order.descending(), order.nullsFirst()))
                            .toList(),
                    window.frame());
        }
        return expr;
    }

    private Expr variable(String name) {
        Value value = settings.vars().get(name);
        if (value == null) {
            throw new CheckError("The variable :" + name + " has no value. Set it under vars or with --var."
                    + Nearest.hint(name, settings.vars().keySet()));
        }
        return Exprs.literal(value);
    }

    private Expr binary(Expr left, Operator operator, Expr right) {
        if (operator.isLogical()) {
            return new Expr.Binary(operator, condition(left), condition(right));
        }
        Optional<Expr.Call> span = TimeArithmetic.interval(right);
        if (span.isPresent()
                && operator.isComparison()
                && left instanceof Expr.Binary gap
                && gap.operator() == Operator.MINUS) {
            return binary(gap.left(), operator, Exprs.binary(gap.right(), Operator.PLUS, right));
        } else if (span.isPresent() && (operator == Operator.PLUS || operator == Operator.MINUS)) {
            List<Expr> parts = span.get().arguments();
            return times.shift(
                    operand(left),
                    operator,
                    operand(parts.get(0)),
                    Exprs.constant(parts.get(1)).orElseThrow().text());
        } else if (span.isEmpty()
                && operator == Operator.PLUS
                && TimeArithmetic.interval(left).isPresent()) {
            return binary(right, operator, left);
        }
        Operand first = operand(left);
        Operand second = operator.isComparison() && right instanceof Expr.Name name
                ? scope.resolve(name, " A text goes in single quotes.")
                : operand(right);
        if (operator.isComparison()) {
            return coercion.compare(first, operator, second);
        }
        return first.type().isTime() || second.type().isTime()
                ? times.days(first, operator, second)
                : new Expr.Binary(operator, coercion.number(first), coercion.number(second));
    }

    private Expr inQuery(Expr.InQuery in) {
        BoundQuery query = oneValue(in.query());
        String alias = queries.newAlias();
        List<Operand> sides = List.of(
                operand(in.operand()), new Operand.Ready(query.refs(alias).get(0)));
        List<Expr> pair = QueryBinder.stackable(coercion.alike(sides, Coercion.Purpose.EQUALITY));
        return new Expr.InQuery(pair.get(0), query.converted(alias, pair.subList(1, 2)));
    }

    private BoundQuery oneValue(Query query) {
        BoundQuery bound = queries.bind(query, scope);
        if (bound.names().size() != 1) {
            throw new CheckError("A sub-query in an expression must select one value, not "
                    + bound.names().size() + ".");
        }
        return bound;
    }

    /** EXISTS reads no output, so a mistyped or ambiguous field under its star must not count against it. */
    private static Query withoutStar(Query query) {
        return query instanceof Query.Select select
                        && !select.distinct()
                        && select.orderBy().isEmpty()
                        && select.outputs().stream().allMatch(output -> output.value() instanceof Expr.Star)
                ? new Query.Select(
                        false,
                        List.of(new Query.Output(Exprs.literal(1), "one")),
                        select.from(),
                        select.where(),
                        select.groupBy(),
                        select.having(),
                        List.of(),
                        select.limit(),
                        select.offset())
                : query;
    }

    private Expr choice(Expr.Case choice) {
        List<Expr> results = Stream.concat(
                        choice.branches().stream().map(Expr.When::result), Stream.of(choice.otherwise()))
                .toList();
        List<Expr> bound = coercion.alike(operands(results), Coercion.Purpose.CHOICE);
        List<Expr.When> branches = new ArrayList<>();
        for (Expr.When branch : choice.branches()) {
            branches.add(new Expr.When(condition(branch.condition()), bound.get(branches.size())));
        }
        return new Expr.Case(branches, bound.get(branches.size()));
    }

    private Expr call(Expr.Call call) {
        OffsetDateTime now = settings.now().atZone(settings.zone()).toOffsetDateTime();
        return switch (call.function()) {
            case "current_date" -> Exprs.literal(new Value.Date(now.toLocalDate()));
            case "current_timestamp" -> Exprs.literal(new Value.Timestamp(now));
            case "interval" ->
                throw new CheckError(
                        "An interval can only be added to a date or time, taken from one, or compared with the difference of two.");
            case "date_part" ->
                bind(Exprs.call(
                        TimeArithmetic.word(
                                TimeUnits::extractor, value(call.arguments().get(0))),
                        call.arguments().get(1)));
            case "to_date", "try_to_date", "to_timestamp", "try_to_timestamp" ->
                call.arguments().size() == 1
                        ? coercion.cast(
                                operand(call.arguments().get(0)),
                                Types.typeOf(call),
                                call.function().startsWith("try_"))
                        : plainCall(call);
            case "unix_timestamp" -> call.arguments().isEmpty() ? Exprs.literal(now.toEpochSecond()) : plainCall(call);
            default -> plainCall(call);
        };
    }

    private Expr plainCall(Expr.Call call) {
        return new Expr.Call(call.function(), Arguments.fit(call.function(), operands(call.arguments()), coercion));
    }

    private Expr plainAggregate(Expr.Aggregate aggregate) {
        Expr bound = aggregate(aggregate);
        if (Trees.children(bound).stream().anyMatch(Trees::hasAggregate)) {
            throw new CheckError("An aggregate cannot hold another. Compute the inner one in a sub-query.");
        }
        return bound;
    }

    private Expr aggregate(Expr.Aggregate aggregate) {
        Expr filter = aggregate.filter();
        List<Expr> arguments = aggregate.function().equals("count")
                ? operands(aggregate.arguments()).stream()
                        .map(operand -> operand.read(aggregate.distinct() ? Field.Reading.KEY : Field.Reading.PRESENCE))
                        .toList()
                : Arguments.fit(aggregate.function(), operands(aggregate.arguments()), coercion);
        return new Expr.Aggregate(
                aggregate.function(), arguments, aggregate.distinct(), filter == null ? null : condition(filter));
    }
}
