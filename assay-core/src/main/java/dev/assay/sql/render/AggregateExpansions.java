package dev.assay.sql.render;

import static dev.assay.sql.Exprs.binary;
import static dev.assay.sql.Exprs.call;
import static dev.assay.sql.Exprs.literal;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Aggregates in terms of simpler ones, for engines that lack them or would not be exact. */
final class AggregateExpansions {
    private AggregateExpansions() {}

    /** {@code aggregate} makes a part, with the DISTINCT and the window of the whole. */
    static Optional<Expr> expand(String name, List<Expr> arguments, BiFunction<String, List<Expr>, Expr> aggregate) {
        Expr value = arguments.get(0);
        return Optional.ofNullable(
                switch (name) {
                    case "avg" ->
                        binary(aggregate.apply("sum", arguments), Operator.DIVIDE, aggregate.apply("count", arguments));
                    case "bool_and", "bool_or" -> aggregate.apply(name.equals("bool_and") ? "min" : "max", arguments);
                    case "min", "max" ->
                        binary(
                                aggregate.apply(name, List.of(new Expr.Cast(value, SqlType.INTEGER, false))),
                                Operator.EQUAL,
                                literal(1));
                    case "median" -> Exprs.aggregate("percentile", value, literal(Value.of(new BigDecimal("0.5"))));
                    case "percentile_approx" ->
                        Exprs.aggregate(
                                "nth",
                                value,
                                call(
                                        "greatest",
                                        literal(1),
                                        call(
                                                "ceil",
                                                binary(
                                                        Exprs.aggregate("count", value),
                                                        Operator.TIMES,
                                                        arguments.get(1)))));
                    case "percentile" -> percentile(value, arguments.get(1));
                    default -> null;
                });
    }

    static void checkPercentile(String name, List<Expr> arguments) {
        if (name.startsWith("percentile")
                && Exprs.constant(arguments.get(1))
                        .flatMap(Value::asNumber)
                        .filter(share -> share.signum() >= 0 && share.compareTo(BigDecimal.ONE) <= 0)
                        .isEmpty()) {
            throw new CheckError("The second argument of percentile must be a plain number from 0 to 1.");
        }
    }

    /** Several values as one, which is NULL if any of them is. */
    static Expr oneKey(List<Expr> values) {
        List<Expr> parts = new ArrayList<>();
        for (Expr value : values) {
            Expr text = call(Functions.TO_TEXT, value);
            parts.addAll(List.of(call(Functions.TO_TEXT, call("length", text)), literal(":"), text));
        }
        return values.size() == 1 ? values.get(0) : new Expr.Call("concat", parts);
    }

    /** Interpolates between the two values around the position; {@code nth} counts from 1. */
    private static Expr percentile(Expr value, Expr share) {
        Expr position =
                binary(binary(Exprs.aggregate("count", value), Operator.MINUS, literal(1)), Operator.TIMES, share);
        Expr below = Exprs.aggregate("nth", value, binary(call("floor", position), Operator.PLUS, literal(1)));
        Expr above = Exprs.aggregate("nth", value, binary(call("ceil", position), Operator.PLUS, literal(1)));
        Expr weight = binary(position, Operator.MINUS, call("floor", position));
        return binary(below, Operator.PLUS, binary(binary(above, Operator.MINUS, below), Operator.TIMES, weight));
    }
}
