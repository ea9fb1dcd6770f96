package dev.assay.suggest;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.document.Node;
import dev.assay.profile.FieldProfile;
import dev.assay.sql.SqlText;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Suggests limits that are wide enough for the next batch, and narrow enough to notice another unit.
 *
 * @param drifting the values rise or fall through the rows, so the next batch lies beyond this one
 */
record Ranges(Seen seen, boolean drifting) {
    private static final BigDecimal THREE = BigDecimal.valueOf(3);
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final MathContext DOWN = new MathContext(2, RoundingMode.FLOOR);
    private static final MathContext UP = new MathContext(2, RoundingMode.CEILING);

    List<Suggestion> suggestions() {
        if (seen.type().isTime()) {
            return times();
        }
        List<BigDecimal> five = seen.fiveNumbers();
        if (five.isEmpty()) {
            return List.of();
        }
        FieldProfile field = seen.field();
        BigDecimal min = five.get(0);
        BigDecimal max = five.get(4);
        int degrees = NameHint.LATITUDE.ends(field) ? 90 : NameHint.LONGITUDE.ends(field) ? 180 : 0;
        if (degrees > 0 && min.abs().max(max.abs()).compareTo(BigDecimal.valueOf(degrees)) <= 0) {
            return List.of(between("").with("min", Node.of(-degrees)).with("max", Node.of(degrees)));
        }
        if (NameHint.CONTACT.ends(field) || NameHint.CODE.ends(field)) {
            return List.of(signOnly(min, ""));
        }
        if (drifting || seen.isSerial() || NameHint.IDENTIFIER.ends(field) || NameHint.MOVING.ends(field)) {
            return List.of(signOnly(min, " It has no upper limit, since it may move on."));
        }
        return seen.isEnough() && min.compareTo(max) < 0 ? measures(five) : List.of(signOnly(min, ""));
    }

    private List<Suggestion> measures(List<BigDecimal> five) {
        BigDecimal min = five.get(0);
        BigDecimal max = five.get(4);
        BigDecimal span = max.subtract(min);
        BigDecimal middle = five.get(3).subtract(five.get(1));
        boolean signed = min.signum() < 0 || NameHint.SIGNED.in(seen.field());
        // Values that thin out towards their least may go on below zero; those that start at once have a floor.
        boolean floored = !signed
                && (min.signum() == 0
                        || looksCounted(min, max)
                        || NameHint.NOT_NEGATIVE.in(seen.field())
                        || five.get(1).subtract(min).compareTo(middle) <= 0);
        boolean longTail =
                max.subtract(five.get(3)).max(five.get(1).subtract(min)).compareTo(middle.multiply(THREE)) > 0;
        BigDecimal room = longTail ? span.multiply(TWO) : span;
        int scale = room.scale() - room.precision() + 1;
        BigDecimal low = min.subtract(room).setScale(scale, RoundingMode.FLOOR);
        Node lower = Node.of(Value.of(floored ? low.max(BigDecimal.ZERO) : low));
        Node upper = Node.of(Value.of(max.add(room).setScale(scale, RoundingMode.CEILING)));

        List<Suggestion> suggestions = new ArrayList<>();
        if (!longTail) {
            suggestions.add(between("").with("min", lower).with("max", upper));
        } else {
            Suggestion usual = between(" A few lie far out, so a few may lie farther.");
            if (floored) {
                suggestions.add(signOnly(min, ""));
            }
            (floored ? usual.named(seen.name() + "_outliers") : usual.with("min", lower))
                    .with("max", upper)
                    .tolerating(1, seen.present())
                    .ifPresent(suggestions::add);
        }
        if (!signed
                && five.get(1).signum() > 0
                && (longTail || low.compareTo(five.get(1).divide(THREE, DOWN)) < 0)) {
            suggestions.add(median(five));
        }
        return suggestions;
    }

    /** Whole numbers that run into the thousands, and come down to almost nothing without crossing it. */
    private boolean looksCounted(BigDecimal min, BigDecimal max) {
        return seen.type() == FieldType.INTEGER
                && min.max(BigDecimal.ONE).movePointRight(3).compareTo(max) <= 0;
    }

    /** A range that reaches down to zero lets a smaller unit by, which the median does not. */
    private Suggestion median(List<BigDecimal> five) {
        BigDecimal median = five.get(2);
        String name = seen.name() + "_median";
        Node.Mapping rule = Node.Mapping.EMPTY
                .with("aggregate", "median(" + SqlText.name(seen.name()) + ")")
                .with("name", name)
                .with("min", Node.of(Value.of(five.get(1).divide(TWO, DOWN).min(median.divide(THREE, DOWN)))))
                .with("max", Node.of(Value.of(five.get(3).multiply(TWO, UP).max(median.multiply(THREE, UP)))));
        return new Suggestion(
                name,
                List.of(seen.name()),
                rule,
                "The median is " + Numbers.readable(median) + ". Another unit would move it.",
                Suggestion.Fit.EXACT);
    }

    /** Even without a limit, it notices a value that is no number. */
    private Suggestion signOnly(BigDecimal min, String remark) {
        return min.signum() < 0 || NameHint.SIGNED.in(seen.field())
                ? Suggestion.on(seen.name(), "is_type", seen.range() + remark)
                        .with("type", "number")
                        .fitting(Suggestion.Fit.MOSTLY)
                : between(remark).with("min", Node.of(0));
    }

    private List<Suggestion> times() {
        Optional<Integer> first = year(seen.field().spread().min());
        Optional<Integer> last = year(seen.field().spread().max());
        if (first.isEmpty() || last.isEmpty()) {
            return List.of();
        }
        int floor = first.get() - (seen.isEnough() ? Math.max(2, last.get() - first.get()) : 100);
        return floor < 1
                ? List.of()
                : List.of(between(" It has no upper limit, since time goes on.")
                        .with("min", LocalDate.of(floor, 1, 1).toString()));
    }

    private static Optional<Integer> year(Value time) {
        if (time instanceof Value.Timestamp timestamp) {
            return Optional.of(timestamp.time().getYear());
        }
        return time instanceof Value.Date date ? Optional.of(date.date().getYear()) : Optional.empty();
    }

    private Suggestion between(String remark) {
        return Suggestion.on(seen.name(), "between", seen.range() + remark).fitting(Suggestion.Fit.MOSTLY);
    }
}
