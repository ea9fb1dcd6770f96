package dev.assay.rule;

import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlText;
import dev.assay.sql.Usage;
import dev.assay.sql.UserSql;
import dev.assay.threshold.ThresholdReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code breaks_when} with {@code $} statistics, which judges the table as a whole. */
record StatisticsCondition(UserSql<Expr> condition, Nulls nulls) implements DataRule, Registered {
    @Override
    public RuleType type() {
        return RowCondition.BREAKS_WHEN;
    }

    @Override
    public Kind kind() {
        return Kind.TABLE;
    }

    @Override
    public Optional<ThresholdReader> thresholds() {
        return Optional.empty();
    }

    @Override
    public List<String> fields() {
        return List.of();
    }

    @Override
    public String sentence() {
        return "The check fails when " + condition.text() + ".";
    }

    @Override
    public Probe bind(Binding binding) {
        Schema schema = binding.table().schema();
        List<Expr.Statistic> statistics = Usage.of(condition.tree()).statistics();
        // As an operand of AND it must be a condition, and the binder says so if it is not.
        Expr test = binding.binder().aggregate(new Expr.Binary(Operator.AND, condition.tree(), Exprs.TRUE), schema);
        List<Measure> measures = new ArrayList<>(List.of(new Measure.Aggregated(test)));
        List<Expr.Statistic> shown = statistics.stream()
                .filter(statistic -> !wouldShowMasked(statistic, binding))
                .toList();
        shown.forEach(statistic ->
                measures.add(new Measure.Aggregated(binding.binder().aggregate(statistic, schema))));
        return new Probe.Measuring(
                measures,
                Probe.Reach.BATCH,
                values -> observe(
                        values.get(0), shown, values.subList(1, values.size()), shown.size() == statistics.size()));
    }

    private static boolean wouldShowMasked(Expr.Statistic statistic, Binding binding) {
        String field = statistic.field();
        return field != null
                && binding.isMasked(binding.field(field))
                && (statistic.key() != null || MaskedNames.shows(statistic, Set.of(field)));
    }

    private Observation observe(Value broken, List<Expr.Statistic> statistics, List<Value> values, boolean quotable) {
        String figures = IntStream.range(0, statistics.size())
                .mapToObj(i -> SqlText.statistic(statistics.get(i)) + " is " + Phrases.value(values.get(i)))
                .collect(Collectors.joining(", "));
        String lead = "The breaking condition " + (quotable ? condition.text() + " " : "");
        String ending = figures.isEmpty() ? "." : ": " + figures + ".";
        if (broken.isMissing()) {
            String unknown = lead + "is neither true nor false" + ending;
            return nulls == Nulls.FAIL
                    ? Observation.Verdict.of(Outcome.FAIL, unknown)
                    : new Observation.Absent(unknown);
        }
        Value value = quotable && values.size() == 1 ? values.get(0) : Value.MISSING;
        return new Observation.Verdict(
                broken.isTrue() ? Outcome.FAIL : Outcome.PASS,
                value,
                lead + (broken.isTrue() ? "holds" : "does not hold") + ending,
                null);
    }
}
