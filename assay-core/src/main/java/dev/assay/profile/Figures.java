package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.profile.FieldProfile.Bin;
import dev.assay.profile.FieldProfile.Counts;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequencies;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.profile.FieldProfile.Spread;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Works out a field's profile from its values, wherever they are held. */
record Figures(FieldColumns field, Values values, ZoneId zone) {
    private static final int RANKED = 10;
    private static final int LONGEST_SHAPE = 40;
    /** As many digits as an engine's floating-point sums can vouch for. */
    private static final MathContext DIGITS = new MathContext(15);

    /** {@code kept} is the most values that are listed in full. */
    FieldProfile profile(long rows, int kept) {
        FieldType type = field.type();
        Values.Totals totals = values.totals();
        boolean text = type == FieldType.TEXT;
        List<Frequency> lengths = text ? values.lengths() : List.of();
        long empty = lengths.stream()
                .filter(length -> length.value().asCount() == 0)
                .mapToLong(Frequency::count)
                .sum();
        List<Frequency> all = values.all();
        return new FieldProfile(
                field.field().name(),
                type,
                false,
                field.note(),
                new Counts(rows - totals.typed() - totals.mistyped(), empty, totals.mistyped(), totals.distinct()),
                totals.typed() == 0 ? Spread.NONE : text ? textSpread(totals, lengths) : spread(totals),
                new Frequencies(
                        values.ranked(true, RANKED),
                        values.ranked(false, RANKED),
                        all.size() <= kept ? all : List.of(),
                        text ? shapes() : List.of()),
                values.estimates().stream()
                        .filter(figure -> figure != (text ? Figure.QUARTILES : Figure.SHAPES))
                        .collect(Collectors.toUnmodifiableSet()),
                List.of());
    }

    private Spread spread(Values.Totals totals) {
        if (field.type() == FieldType.BOOLEAN) {
            return new Spread(totals.min(), totals.max(), null, null, List.of(), null, null, List.of());
        }
        Scale scale = new Scale(field.type(), zone);
        boolean finite = Scale.holds(totals.min()) && Scale.holds(totals.max());
        BigDecimal mean = finite ? totals.mean() : null;
        BigDecimal stddev = mean == null || totals.typed() < 2
                ? null
                : values.squares(mean)
                        .map(squares ->
                                tidy(squares.divide(BigDecimal.valueOf(totals.typed() - 1), MathContext.DECIMAL128)
                                        .sqrt(MathContext.DECIMAL64)))
                        .orElse(null);
        List<Bin> histogram = finite ? histogram(scale.edges(totals.min(), totals.max()), values) : List.of();
        return new Spread(
                totals.min(),
                totals.max(),
                mean == null ? null : tidy(mean),
                stddev,
                quartiles(totals.typed(), scale),
                null,
                null,
                histogram);
    }

    private Spread textSpread(Values.Totals totals, List<Frequency> lengths) {
        Value shortest = lengths.get(0).value();
        Value longest = lengths.get(lengths.size() - 1).value();
        Scale scale = new Scale(FieldType.INTEGER, zone);
        List<Bin> histogram =
                histogram(scale.edges(shortest, longest), new ListedValues(lengths, List.of(), lengths.size(), scale));
        return new Spread(
                totals.min(), totals.max(), null, null, List.of(), shortest.asCount(), longest.asCount(), histogram);
    }

    private List<Value> quartiles(long count, Scale scale) {
        long last = count - 1;
        List<Value> around = values.at(LongStream.of(1, 2, 3)
                .flatMap(quarter -> LongStream.of(last * quarter / 4, Math.min(last, last * quarter / 4 + 1)))
                .boxed()
                .toList());
        return IntStream.range(0, 3)
                .mapToObj(i -> scale.between(
                        around.get(2 * i), around.get(2 * i + 1), BigDecimal.valueOf(last * (i + 1) % 4 * 25, 2)))
                .toList();
    }

    private static List<Bin> histogram(List<Value> edges, Values of) {
        List<Long> counts = of.between(edges.subList(1, edges.size() - 1));
        return IntStream.range(0, counts.size())
                .mapToObj(i -> new Bin(edges.get(i), edges.get(i + 1), counts.get(i)))
                .toList();
    }

    private List<Frequency> shapes() {
        Map<String, Long> counts = new TreeMap<>();
        values.sample().forEach(one -> counts.merge(shape(one.value().text()), one.count(), Long::sum));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(RANKED)
                .map(entry -> new Frequency(Value.of(entry.getKey()), entry.getValue()))
                .toList();
    }

    private static String shape(String text) {
        StringBuilder shape = new StringBuilder();
        int at = 0;
        for (; at < text.length() && shape.length() < LONGEST_SHAPE; at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            shape.appendCodePoint(
                    Character.isDigit(character)
                            ? '9'
                            : Character.isUpperCase(character) ? 'A' : Character.isLetter(character) ? 'a' : character);
        }
        return at < text.length() ? shape + "…" : shape.toString();
    }

    /** Keeps every digit before the point, since the mean of long ids would otherwise leave their range. */
    private static BigDecimal tidy(BigDecimal number) {
        BigDecimal rounded = number.round(DIGITS);
        return (rounded.scale() < 2 ? number.setScale(2, RoundingMode.HALF_UP) : rounded).stripTrailingZeros();
    }
}
