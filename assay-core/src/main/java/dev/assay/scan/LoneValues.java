package dev.assay.scan;

import dev.assay.data.Value;
import dev.assay.plan.Need;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Rewriter;
import dev.assay.sql.Trees;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The sum of one value is that value, and so is the mean of equal ones. To learn whether an answer is such a masked
 * value, it is asked a second time, with those sums and means giving nothing.
 */
public record LoneValues(Masks masks) {
    private static final Set<String> SUMS = Set.of("sum", "try_sum");
    private static final Set<String> MEANS = Set.of("avg", "try_avg", "mean");

    /** Two floating-point sums of the same rows may differ in their last digits. */
    private static final MathContext COMPARED = new MathContext(10);

    public boolean show(Need need, Function<Need, Value> answer) {
        return secondAsking(need)
                .filter(second -> !rounded(answer.apply(second)).equals(rounded(answer.apply(need))))
                .isPresent();
    }

    /** Absent if no masked value goes into the answer. */
    Optional<Need> secondAsking(Need need) {
        if (need instanceof Need.Total total && masks.reveals(total.aggregate(), Masks.Distance.ONE_ROW)) {
            return Optional.of(new Need.Total(total.scope(), total.condition(), new Guard().expr(total.aggregate())));
        }
        if (need instanceof Need.Selected selected
                && masks.reveals(new Expr.Scalar(selected.query()), Masks.Distance.ONE_ROW)) {
            return Optional.of(new Need.Selected(selected.scope(), new Guard().query(selected.query())));
        }
        return Optional.empty();
    }

    private static Value rounded(Value value) {
        return value instanceof Value.Num num ? Value.of(num.number().round(COMPARED)) : value;
    }

    private final class Guard extends Rewriter {
        @Override
        public Expr expr(Expr expr) {
            if (expr instanceof Expr.Aggregate aggregate
                    && (SUMS.contains(aggregate.function()) || MEANS.contains(aggregate.function()))
                    && mayBeMasked(aggregate.arguments().get(0))) {
                return Exprs.when(blendsSeveral(aggregate), aggregate, Exprs.NULL);
            }
            return expr instanceof Expr.Window ? expr : super.expr(expr);
        }

        private boolean mayBeMasked(Expr argument) {
            return masks.reveals(argument, Masks.Distance.ONE_ROW)
                    || Trees.nodes(argument).stream().anyMatch(Expr.Ref.class::isInstance);
        }

        private static Expr blendsSeveral(Expr.Aggregate aggregate) {
            List<Expr> arguments = aggregate.arguments();
            if (MEANS.contains(aggregate.function()) || aggregate.distinct()) {
                return Exprs.binary(
                        new Expr.Aggregate("min", arguments, false, aggregate.filter()),
                        Operator.LESS,
                        new Expr.Aggregate("max", arguments, false, aggregate.filter()));
            }
            Expr adds = Exprs.and(
                    Objects.requireNonNullElse(aggregate.filter(), Exprs.TRUE),
                    Exprs.not(Exprs.binary(arguments.get(0), Operator.EQUAL, Exprs.literal(0))));
            return Exprs.binary(
                    new Expr.Aggregate("count", arguments, false, adds), Operator.GREATER, Exprs.literal(1));
        }
    }
}
