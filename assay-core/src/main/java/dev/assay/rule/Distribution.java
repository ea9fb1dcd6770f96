package dev.assay.rule;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Scalars;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

record Distribution(String field, List<Share> shares) implements DataRule, Registered {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private static final Type<List<BigDecimal>> RANGE = Types.listOf(Types.PERCENT)
            .unless(ends -> ends.size() != 2, "needs two percentages, the lowest and the highest, as in [45, 55].")
            .unless(ends -> ends.get(0).compareTo(ends.get(1)) > 0, "must give its lowest percentage first.")
            .unless(
                    ends -> ends.get(0).compareTo(HUNDRED) > 0 || ends.get(1).signum() < 0,
                    "has a range that no share from 0% to 100% lies in.");

    private static final Key<Map<String, List<BigDecimal>>> SHARES = Key.required(
            "shares",
            Types.mapOf(RANGE).unless(Map::isEmpty, "needs at least one value."),
            "It gives each value's lowest and highest percentage of all rows.");

    static final RuleType TYPE = RuleType.table(
                    "distribution",
                    Operand.FIELD,
                    given -> new Distribution(
                            given.probedField(),
                            given.value(SHARES).entrySet().stream()
                                    .map(Share::of)
                                    .toList()))
            .described(
                    "Fails when a value's percentage of all rows is outside its range.",
                    "{distribution: status, shares: {PAID: [45, 55]}}")
            .taking(SHARES);

    record Share(Node.Scalar value, BigDecimal min, BigDecimal max) {
        static Share of(Map.Entry<String, List<BigDecimal>> entry) {
            Node.Scalar plain = Scalars.plain(entry.getKey(), null);
            return new Share(
                    plain.isNull() ? new Node.Scalar(Node.Kind.TEXT, entry.getKey(), null) : plain,
                    entry.getValue().get(0),
                    entry.getValue().get(1));
        }

        /** How far the count is outside the range, in hundredths of a row so that it stays exact. */
        BigDecimal excess(long count, long rows) {
            BigDecimal actual = BigDecimal.valueOf(count).movePointRight(2);
            BigDecimal all = BigDecimal.valueOf(rows);
            return min.multiply(all)
                    .subtract(actual)
                    .max(actual.subtract(max.multiply(all)))
                    .max(BigDecimal.ZERO);
        }

        String range() {
            return Numbers.exact(min) + "% to " + Numbers.exact(max) + "%";
        }
    }

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return List.of(field);
    }

    @Override
    public Subject subject() {
        return new Subject("the percentage points by which the shares are out of range", Unit.PLAIN);
    }

    @Override
    public String sentence() {
        return "The field " + field + " is "
                + Phrases.all(shares.stream()
                        .map(share -> ValueList.word(share.value()) + " in " + share.range())
                        .toList())
                + " of rows.";
    }

    @Override
    public Probe bind(Binding binding) {
        Field bound = binding.field(field);
        ValueList.Matcher matcher =
                new ValueList(shares.stream().map(Share::value).toList()).on(bound, binding);
        List<Measure> counts = new ArrayList<>(List.of(new Measure.Aggregated(Exprs.COUNT_ROWS)));
        shares.forEach(share -> counts.add(new Measure.Aggregated(Exprs.countIf(matcher.is(share.value())))));
        boolean masked = binding.isMasked(bound);
        return new Probe.Measuring(
                counts,
                Probe.Reach.BATCH,
                found -> observe(found.get(0).asCount(), found.subList(1, found.size()), masked));
    }

    private Observation observe(long rows, List<Value> counts, boolean masked) {
        if (rows == 0) {
            return new Observation.Absent("There are no rows to take shares of.");
        }
        BigDecimal excess = BigDecimal.ZERO;
        List<String> outside = new ArrayList<>();
        for (int i = 0; i < shares.size(); i++) {
            Share share = shares.get(i);
            long count = counts.get(i).asCount();
            if (share.excess(count, rows).signum() > 0) {
                excess = excess.add(share.excess(count, rows));
                String percent = Numbers.readable(new RowCounts(rows, count, 0).failingPercent());
                outside.add((masked ? "listed value " + (i + 1) : ValueList.word(share.value())) + " in " + percent
                        + "% of rows (expected " + share.range() + ")");
            }
        }
        BigDecimal points = excess.divide(BigDecimal.valueOf(rows), MathContext.DECIMAL128);
        return outside.isEmpty()
                ? new Observation.Verdict(
                        Outcome.PASS,
                        Value.of(0),
                        "Every listed value of " + field + " has a share within its range.",
                        null)
                : new Observation.Verdict(
                        Outcome.FAIL,
                        Value.of(points),
                        "The field " + field + " is " + Phrases.all(outside) + ".",
                        points);
    }
}
