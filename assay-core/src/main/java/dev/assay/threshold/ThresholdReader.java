package dev.assay.threshold;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Scalars;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a check's threshold, for one kind of rule, and describes the keys that it takes. */
public final class ThresholdReader {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private static final Type<BigDecimal> SHARE = Types.parsed(
                    Shape.Simple.PERCENT,
                    "a share of the rows, such as 99.5% or 0.995",
                    text -> Scalars.percent(text).or(() -> Scalars.number(text).map(share -> share.movePointRight(2))))
            .where(
                    percent -> percent.signum() >= 0 && percent.compareTo(HUNDRED) <= 0,
                    "from 0% to 100% with its percent sign, or from 0 to 1 without one");
    private static final Key<BigDecimal> COVERAGE = Key.optional(
            "coverage",
            SHARE,
            "The share of tested rows that must pass, such as 99.5% or 0.995; by default all of them.");
    private static final Key<BigDecimal> SOFT_COVERAGE =
            Key.optional("soft_coverage", SHARE, "A higher share, below which the check warns.");
    private static final Key<BigDecimal> METRIC_COVERAGE =
            Key.optional("coverage", SHARE, "A metric check reads one row, so this can only be 1.");
    private static final Key<List<OneOf.Choice>> ONE_OF = Key.optional(
            "one_of",
            Types.nonEmptyListOf(Types.ANY_TEXT
                    .shaped(Shape.Simple.SCALAR)
                    .then((text, place) ->
                            new OneOf.Choice(text, Scalars.number(text).orElse(null)))),
            "The values, numbers or text, that pass.");

    private final @Nullable LimitKeys limits;
    private final @Nullable Comparison comparison;
    private final Key<Relative> relative;

    private ThresholdReader(@Nullable LimitKeys limits, @Nullable Comparison comparison, Key<Relative> relative) {
        this.limits = limits;
        this.comparison = comparison;
        this.relative = relative;
    }

    public static ThresholdReader forRows() {
        return new ThresholdReader(null, null, RelativeKeys.forRows());
    }

    /** Limits are read in the unit: durations for seconds, sizes for bytes. */
    public static ThresholdReader forMeasure(Unit unit) {
        return new ThresholdReader(new LimitKeys(unit), null, RelativeKeys.forMeasure(unit));
    }

    public static ThresholdReader forMetric(Comparison comparison) {
        Unit unit = comparison == Comparison.PERCENTAGE_CHANGE ? Unit.PERCENT : Unit.PLAIN;
        return new ThresholdReader(new LimitKeys(unit), comparison, RelativeKeys.forMeasure(Unit.PLAIN));
    }

    public List<Key<?>> keys() {
        List<Key<?>> keys = new ArrayList<>(limits == null ? List.of(COVERAGE, SOFT_COVERAGE) : limits.keys());
        if (limits != null) {
            keys.add(ONE_OF);
        }
        keys.add(relative);
        keys.add(AdaptiveKeys.KEY);
        if (comparison != null) {
            keys.add(METRIC_COVERAGE);
        }
        return List.copyOf(keys);
    }

    /** Null once a fault has been reported. Unknown keys are for the caller to refuse. */
    public @Nullable Threshold read(Block check) {
        int faultsBefore = check.place().faults().count();
        Threshold fixed = limits == null ? coverage(check) : fixed(check, limits);
        Threshold learnt = learnt(check);
        if (fixed instanceof OneOf && learnt != null) {
            check.fault(ONE_OF, "'one_of' cannot stand beside 'relative' or 'adaptive'. Make them two checks.");
        }
        if (check.place().faults().count() > faultsBefore) {
            return null;
        }
        if (fixed == null && bindsChange()) {
            check.fault("min", "A metric check of a change needs a limit: give 'min', 'max' or both.");
            return null;
        }
        if (fixed != null) {
            return learnt == null ? fixed : new Both(fixed, learnt);
        }
        if (learnt == null && limits != null) {
            check.fault(
                    "min",
                    "This check needs a threshold: give 'min', 'max', 'soft_min', 'soft_max', 'one_of', 'relative' or 'adaptive'.");
            return null;
        }
        return learnt == null ? Coverage.ALL_ROWS : learnt;
    }

    private static @Nullable Threshold coverage(Block check) {
        BigDecimal hard = check.get(COVERAGE);
        BigDecimal soft = check.get(SOFT_COVERAGE);
        if (soft != null && !check.has(COVERAGE)) {
            check.fault(
                    SOFT_COVERAGE,
                    "'soft_coverage' must be above 'coverage', which is 100% unless given. Add a lower 'coverage'; with 0%, the check only warns.");
        } else if (soft != null && hard != null && soft.compareTo(hard) <= 0) {
            check.fault(
                    SOFT_COVERAGE,
                    "'soft_coverage' must be above 'coverage' (" + Wording.exact(hard, Unit.PERCENT)
                            + "): the check warns below the one and fails below the other.");
        }
        return hard == null ? null : new Coverage(hard, soft);
    }

    private @Nullable Threshold fixed(Block check, LimitKeys keys) {
        BigDecimal coverage = comparison == null ? null : check.get(METRIC_COVERAGE);
        if (coverage != null && coverage.compareTo(HUNDRED) != 0) {
            check.fault(
                    METRIC_COVERAGE, "A metric check reads one row, so its 'coverage' can only be 1. Remove the key.");
        }
        Limits range = keys.read(check);
        List<OneOf.Choice> choices = check.get(ONE_OF);
        if (choices == null) {
            if (range != null && bindsChange()) {
                return new Change(range, comparison == Comparison.PERCENTAGE_CHANGE);
            }
            return range == null ? null : new Range(range);
        }
        if (range != null) {
            check.fault(ONE_OF, "'one_of' cannot stand beside a range. Keep one of them, or make them two checks.");
        } else if (bindsChange()) {
            check.fault(
                    ONE_OF,
                    "'one_of' judges the value itself, not its change. Use 'min' and 'max', or remove 'comparison'.");
        }
        return new OneOf(choices);
    }

    private @Nullable Threshold learnt(Block check) {
        Relative change = check.get(relative);
        Optional<Adaptive> adaptive = Objects.requireNonNullElse(check.get(AdaptiveKeys.KEY), Optional.empty());
        if (check.has(relative) && adaptive.isPresent()) {
            check.fault(AdaptiveKeys.KEY, "A check takes 'relative' or 'adaptive', not both. Make them two checks.");
        }
        return change != null ? change : adaptive.orElse(null);
    }

    private boolean bindsChange() {
        return comparison != null && comparison != Comparison.ABSOLUTE_VALUE;
    }
}
