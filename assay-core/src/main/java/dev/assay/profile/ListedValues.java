package dev.assay.profile;

import dev.assay.data.Value;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequency;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The values of a field that has few. One grouped query lists them in order, and every figure follows from the list. */
record ListedValues(List<Frequency> typed, List<Frequency> mistyped, long distinct, Scale scale) implements Values {
    /** Nothing if there are more than {@code most}. */
    static Optional<ListedValues> of(Groups groups, int most, Scale scale) {
        List<List<Value>> rows =
                groups.query(groups.select(groups.value(), groups.mistyped(), groups.rows(), groups.spellings())
                        .orderBy(groups.byValue())
                        .limit(most + 1L));
        if (rows.size() > most) {
            return Optional.empty();
        }
        return Optional.of(new ListedValues(
                rows.stream()
                        .filter(row -> !row.get(0).isMissing())
                        .map(Groups::frequency)
                        .toList(),
                rows.stream()
                        .filter(row -> row.get(0).isMissing())
                        .map(Groups::frequency)
                        .toList(),
                rows.stream().mapToLong(row -> row.get(3).asCount()).sum(),
                scale));
    }

    @Override
    public Totals totals() {
        if (typed.isEmpty()) {
            return new Totals(0, rows(mistyped), distinct, Value.MISSING, Value.MISSING, null);
        }
        boolean numbers = typed.stream().allMatch(one -> one.value() instanceof Value.Num);
        BigDecimal mean =
                numbers ? sum(number -> number).divide(BigDecimal.valueOf(rows(typed)), MathContext.DECIMAL128) : null;
        return new Totals(
                rows(typed),
                rows(mistyped),
                distinct,
                typed.get(0).value(),
                typed.get(typed.size() - 1).value(),
                mean);
    }

    @Override
    public Optional<BigDecimal> squares(BigDecimal mean) {
        return Optional.of(sum(number -> number.subtract(mean).pow(2)));
    }

    @Override
    public List<Frequency> ranked(boolean commonestFirst, int most) {
        return all().stream()
                .sorted(Comparator.comparingLong(one -> commonestFirst ? -one.count() : one.count()))
                .limit(most)
                .toList();
    }

    @Override
    public List<Frequency> all() {
        return Stream.concat(typed.stream(), mistyped.stream()).toList();
    }

    @Override
    public List<Value> at(List<Long> places) {
        return places.stream().map(this::at).toList();
    }

    private Value at(long place) {
        long passed = 0;
        for (Frequency one : typed) {
            passed += one.count();
            if (passed > place) {
                return one.value();
            }
        }
        return Value.MISSING;
    }

    @Override
    public List<Long> between(List<Value> edges) {
        List<BigDecimal> positions = edges.stream().map(scale::position).toList();
        long[] counts = new long[edges.size() + 1];
        for (Frequency one : typed) {
            int found = Collections.binarySearch(positions, scale.position(one.value()));
            counts[Math.abs(found + 1)] += one.count();
        }
        return Arrays.stream(counts).boxed().toList();
    }

    @Override
    public List<Frequency> lengths() {
        Map<Long, Long> counts = new TreeMap<>();
        typed.forEach(one -> counts.merge(one.value().text().codePoints().count(), one.count(), Long::sum));
        return counts.entrySet().stream()
                .map(entry -> new Frequency(Value.of(entry.getKey()), entry.getValue()))
                .toList();
    }

    @Override
    public List<Frequency> sample() {
        return typed;
    }

    @Override
    public Set<Figure> estimates() {
        return Set.of();
    }

    private BigDecimal sum(UnaryOperator<BigDecimal> term) {
        return typed.stream()
                .map(one -> term.apply(scale.position(one.value())).multiply(BigDecimal.valueOf(one.count())))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static long rows(List<Frequency> values) {
        return values.stream().mapToLong(Frequency::count).sum();
    }
}
