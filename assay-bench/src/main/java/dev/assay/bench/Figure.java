package dev.assay.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** A measured number beside its target. */
record Figure(String work, String detail, double value, String unit, double target, boolean higherIsBetter) {
    /** How many times as fast as the other one Assay was. */
    static Figure speedUp(String work, Timing assay, String rival, Timing other, double atLeast) {
        return new Figure(
                work,
                "Assay " + assay + "; " + rival + " " + other,
                other.seconds() / assay.seconds(),
                "× as fast",
                atLeast,
                true);
    }

    /** How many times as long as the other one the run took. */
    static Figure slowDown(String work, Timing run, String rival, Timing other, double atMost) {
        return new Figure(
                work, run + "; " + rival + " " + other, run.seconds() / other.seconds(), "× as long", atMost, false);
    }

    static Figure atMost(String work, String detail, double value, String unit, double target) {
        return new Figure(work, detail, value, unit, target, false);
    }

    boolean isMet() {
        return higherIsBetter ? value >= target : value <= target;
    }

    String tableRow() {
        return String.format(
                Locale.ROOT,
                "| %s | %.2f%s | %s %s%s | %s |",
                work,
                value,
                unit,
                higherIsBetter ? "≥" : "≤",
                BigDecimal.valueOf(target)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString(),
                isMet() ? "" : ", missed",
                detail);
    }
}
