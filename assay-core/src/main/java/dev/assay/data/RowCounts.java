package dev.assay.data;

import java.math.BigDecimal;
import java.math.MathContext;

/** What a row rule counted. {@code failed} is part of {@code tested}; {@code skipped} is not. */
public record RowCounts(long tested, long failed, long skipped) {
    public long passed() {
        return tested - failed;
    }

    /** The percentage of tested rows that pass, to 34 digits. At least one row must have been tested. */
    public BigDecimal passingPercent() {
        return percent(passed());
    }

    public BigDecimal failingPercent() {
        return percent(failed);
    }

    private BigDecimal percent(long rows) {
        return BigDecimal.valueOf(rows).movePointRight(2).divide(BigDecimal.valueOf(tested), MathContext.DECIMAL128);
    }
}
