package dev.assay.rule;

import dev.assay.measure.Binding;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Usage;
import dev.assay.sql.UserSql;
import java.util.List;

/** {@code satisfies}, and {@code breaks_when} without statistics. */
record RowCondition(UserSql<Expr> condition, boolean failsWhen, Nulls nulls) implements DataRule, Registered {
    static final RuleType SATISFIES = RuleType.row(
                    "satisfies",
                    Operand.CONDITION,
                    given -> new RowCondition(given.subject(given.sql().condition()), false, given.value(Nulls.KEY)))
            .described(
                    "A row fails when the condition is false; where it is unknown, the row is skipped.",
                    "{satisfies: shipped_at >= ordered_at}")
            .taking(Nulls.KEY);

    static final RuleType BREAKS_WHEN = RuleType.row("breaks_when", Operand.CONDITION, RowCondition::breaksWhen)
            .described(
                    "A row fails when the condition is true; where it is unknown, the row is skipped. With `$` statistics it judges the whole table.",
                    "{breaks_when: discount > amount}")
            .taking(Nulls.KEY);

    private static Rule breaksWhen(Arguments given) {
        UserSql<Expr> condition = given.subject(given.sql().conditionOrStatistics());
        Nulls nulls = given.value(Nulls.KEY);
        return Usage.of(condition.tree()).statistics().isEmpty()
                ? new RowCondition(condition, true, nulls)
                : new StatisticsCondition(condition, nulls);
    }

    @Override
    public RuleType type() {
        return failsWhen ? BREAKS_WHEN : SATISFIES;
    }

    @Override
    public List<String> fields() {
        return List.of();
    }

    @Override
    public String sentence() {
        return (failsWhen ? "No row has " : "Every row has ") + condition.text() + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        Expr bound =
                binding.binder().condition(condition.tree(), binding.table().schema());
        String fault = "values that " + (failsWhen ? "meet " : "break ") + condition.text()
                + (nulls == Nulls.FAIL ? " or leave it unknown" : "");
        return new Probe.RowTest(
                Exprs.isNull(bound),
                nulls == Nulls.FAIL,
                new Failure.When(failsWhen ? bound : Exprs.not(bound)),
                fault);
    }
}
