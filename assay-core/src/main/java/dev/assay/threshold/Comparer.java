package dev.assay.threshold;

import dev.assay.text.Unit;
import java.math.BigDecimal;

/** How a number is held against a limit. */
public enum Comparer {
    AT_MOST("<=", "at most"),
    LESS("<", "less than"),
    AT_LEAST(">=", "at least"),
    MORE(">", "more than"),
    EQUAL("=", "exactly"),
    NOT_EQUAL("!=", "anything other than");

    private final String symbol;
    private final String words;

    Comparer(String symbol, String words) {
        this.symbol = symbol;
        this.words = words;
    }

    /** As a project file spells it. */
    public String symbol() {
        return symbol;
    }

    public String words() {
        return words;
    }

    /** Whether a warning tier makes sense beside it. */
    public boolean isOrdering() {
        return this != EQUAL && this != NOT_EQUAL;
    }

    /** The comparison is negative where the number is below the limit, and positive where it is above. */
    boolean holds(int comparison) {
        return switch (this) {
            case AT_MOST -> comparison <= 0;
            case LESS -> comparison < 0;
            case AT_LEAST -> comparison >= 0;
            case MORE -> comparison > 0;
            case EQUAL -> comparison == 0;
            case NOT_EQUAL -> comparison != 0;
        };
    }

    Comparer opposite() {
        return switch (this) {
            case AT_MOST -> MORE;
            case LESS -> AT_LEAST;
            case AT_LEAST -> LESS;
            case MORE -> AT_MOST;
            case EQUAL -> NOT_EQUAL;
            case NOT_EQUAL -> EQUAL;
        };
    }

    String bound(BigDecimal limit, Unit unit) {
        return words + " " + Wording.exact(limit, unit);
    }

    /** Misses the first limit and meets the second: "more than 5% but at most 10%". */
    String between(BigDecimal missed, BigDecimal met, Unit unit) {
        return opposite().bound(missed, unit) + " but " + bound(met, unit);
    }
}
