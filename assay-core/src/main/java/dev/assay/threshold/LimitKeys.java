package dev.assay.threshold;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Scalars;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The four keys of a range, in one unit. */
final class LimitKeys {
    private final Unit unit;
    private final List<Key<BigDecimal>> ascending;

    LimitKeys(Unit unit) {
        Type<BigDecimal> type = amount(unit);
        this.unit = unit;
        this.ascending = List.of(
                Key.optional("min", type, "Below this, the check fails."),
                Key.optional("soft_min", type, "Below this, the check warns."),
                Key.optional("soft_max", type, "Above this, the check warns."),
                Key.optional("max", type, "Above this, the check fails."));
    }

    /** A bare number is always in the measurement's own unit. */
    static Type<BigDecimal> amount(Unit unit) {
        return switch (unit) {
            case PLAIN, ROWS -> Types.NUMBER;
            case PERCENT -> Types.PERCENT;
            case BYTES -> Types.BYTES;
            case SECONDS ->
                Types.parsed(
                        Shape.Simple.LIMIT,
                        "a duration, such as 90s, 5m, 24h or 7d",
                        text -> Scalars.seconds(text).or(() -> Scalars.number(text)));
        };
    }

    List<Key<?>> keys() {
        return List.of(ascending.get(0), ascending.get(3), ascending.get(1), ascending.get(2));
    }

    /** Null when no limit is given. */
    @Nullable
    Limits read(Block check) {
        Map<Key<BigDecimal>, BigDecimal> given = new HashMap<>();
        Map.Entry<String, BigDecimal> lower = null;
        for (Key<BigDecimal> key : ascending) {
            BigDecimal limit = check.get(key);
            if (limit == null) {
                continue;
            }
            if (lower != null && lower.getValue().compareTo(limit) > 0) {
                check.fault(
                        lower.getKey(),
                        "'" + lower.getKey() + "' (" + Wording.exact(lower.getValue(), unit) + ") must not be above '"
                                + key.name() + "' (" + Wording.exact(limit, unit) + ").");
            }
            given.put(key, limit);
            lower = Map.entry(key.name(), limit);
        }
        return given.isEmpty()
                ? null
                : new Limits(
                        given.get(ascending.get(0)),
                        given.get(ascending.get(1)),
                        given.get(ascending.get(2)),
                        given.get(ascending.get(3)));
    }
}
