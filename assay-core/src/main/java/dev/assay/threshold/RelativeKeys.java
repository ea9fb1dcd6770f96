package dev.assay.threshold;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The key {@code relative}, and the keys within it. */
final class RelativeKeys {
    private static final Key<Relative.Direction> DIRECTION = Key.required(
            "direction",
            Types.word(Relative.Direction.class),
            "Which change is measured: increased_by, decreased_by or changes_by.");
    private static final Key<Comparer> OPERATOR = Key.withDefault(
            "operator", operators(List.of(Comparer.values())), "<=", "How the change is held against the limits.");
    private static final Key<Boolean> ABSOLUTE = Key.withDefault(
            "absolute",
            Types.BOOLEAN,
            "false",
            "Whether the limits are whole numbers in the measurement's units, and not percentages of the baseline.");
    private static final Type<String> AMOUNT = Types.ANY_TEXT.shaped(Shape.Simple.LIMIT);
    private static final Key<String> SUCCESS =
            Key.required("success", AMOUNT, "The check passes when the change meets this limit.");
    private static final Key<String> WARNING = Key.optional(
            "warning", AMOUNT, "The check only warns when the change misses 'success' but meets this limit.");
    private static final Key<LookBack> LOOK_BACK = Key.withDefault(
            "look_back",
            Types.parsed(
                    Shape.Simple.TEXT,
                    "a whole number of hours, days or runs, such as 24 hours, 7 days or 3 runs",
                    LookBack::parse),
            "24 hours",
            "The measurements whose mean is the baseline: N hours, N days or N runs.");
    private static final Key<Relative.Baseline> BASELINE = Key.withDefault(
            "baseline",
            Types.word(Relative.Baseline.class),
            "successful",
            "Whether failed measurements are left out of the baseline.");
    private static final Key<Share> OF = Key.withDefault(
            "of",
            Types.word(Share.class),
            "passing",
            "Whether the share of rows that pass is followed, or the share that fail.");

    private RelativeKeys() {}

    static Key<Relative> forMeasure(Unit unit) {
        return key(
                List.of(DIRECTION, OPERATOR, ABSOLUTE, SUCCESS, WARNING, LOOK_BACK, BASELINE),
                List.of(),
                block -> read(block, unit, null));
    }

    static Key<Relative> forRows() {
        return key(
                List.of(DIRECTION, SUCCESS, WARNING, LOOK_BACK, BASELINE, OF),
                List.of(OPERATOR, ABSOLUTE),
                block -> read(block, Unit.PERCENT, block.value(OF)));
    }

    /** Keys that are not offered are still read, so that their defaults pass and anything else gets a reason. */
    private static Key<Relative> key(
            List<Key<?>> offered, List<Key<?>> notOffered, Types.BlockReader<Relative> reader) {
        Type<Relative> type =
                Types.block(Stream.concat(offered.stream(), notOffered.stream()).toList(), reader);
        return Key.optional(
                "relative",
                type.shaped(new Shape.Keys(offered)),
                "Limits on the change from the mean of recent measurements.");
    }

    private static Type<Comparer> operators(List<Comparer> operators) {
        List<String> symbols = operators.stream().map(Comparer::symbol).toList();
        return Types.choice(symbols).then((symbol, place) -> operators.get(symbols.indexOf(symbol)));
    }

    private static @Nullable Relative read(Block block, Unit unit, @Nullable Share share) {
        Relative.Direction direction = block.get(DIRECTION);
        Comparer operator = block.has(OPERATOR) ? block.get(OPERATOR) : block.value(OPERATOR);
        boolean absolute = block.value(ABSOLUTE);
        if (share != null && operator != null && operator != Comparer.AT_MOST) {
            block.fault(
                    OPERATOR, "The relative threshold of a row rule only takes the operator <=. Remove 'operator'.");
        }
        if (share != null && absolute) {
            block.fault(ABSOLUTE, "The relative threshold of a row rule is a percentage. Remove 'absolute'.");
        }
        Type<BigDecimal> amount = absolute
                ? LimitKeys.amount(unit)
                        .where(
                                limit -> limit.stripTrailingZeros().scale() <= 0,
                                "a whole number when 'absolute' is true")
                : Types.PERCENT;
        if (direction == Relative.Direction.CHANGES_BY) {
            amount = amount.where(limit -> limit.signum() >= 0, "0 or more, since changes_by is a size");
        }
        BigDecimal success = block.get(typed(SUCCESS, amount));
        BigDecimal warning = block.get(typed(WARNING, amount));
        LookBack lookBack = block.value(LOOK_BACK);
        Relative.Baseline baseline = block.value(BASELINE);
        if (operator != null && warning != null) {
            refuseWrongWarning(block, operator, success, warning);
        }
        return direction == null || operator == null || success == null
                ? null
                : new Relative(direction, operator, absolute, success, warning, lookBack, baseline, share);
    }

    private static Key<BigDecimal> typed(Key<String> key, Type<BigDecimal> type) {
        return new Key<>(key.name(), type, key.help(), key.isRequired(), null);
    }

    private static void refuseWrongWarning(
            Block block, Comparer operator, @Nullable BigDecimal success, BigDecimal warning) {
        if (!operator.isOrdering()) {
            block.fault(WARNING, "'warning' has no meaning with the operator " + operator.symbol() + ". Remove it.");
        } else if (success != null
                && (success.compareTo(warning) == 0 || !operator.holds(success.compareTo(warning)))) {
            block.fault(
                    WARNING,
                    "With the operator " + operator.symbol() + ", 'warning' must be "
                            + (operator.holds(-1) ? "greater" : "less") + " than 'success' (" + Numbers.exact(success)
                            + "): it is the looser limit.");
        }
    }
}
