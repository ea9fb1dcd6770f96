package dev.assay.engines.file;

/** The ways in which a cell can be written. Every cell has exactly one. */
enum Shape {
    EMPTY,
    BLANK,
    /** A word for a missing value. */
    WORD,
    BOOLEAN,
    /** An integer as a program prints it. */
    WHOLE,
    /** Digits with a start that a number would lose: {@code 00420}, {@code +4930123456}. */
    PADDED,
    /** A number whichever the decimal mark is: {@code +5}, {@code 1 234}, {@code 1e5}. */
    ANY_MARK,
    /** A number only if the decimal mark is a point. */
    POINT,
    COMMA,
    /** {@code 1.234}: a little over one, or over a thousand. */
    POINT_OR_THOUSANDS,
    COMMA_OR_THOUSANDS,
    /** As {@code date_format} says. */
    FORMATTED,
    ISO,
    ISO_WITH_OFFSET,
    YEAR_FIRST,
    DAY_THEN_NAME,
    NAME_THEN_DAY,
    DAY_FIRST,
    MONTH_FIRST,
    /** {@code 03/04/2025}. */
    DAY_OR_MONTH_FIRST,
    /** {@code 04/04/2025}. */
    DAY_SAME_AS_MONTH,
    SHORT_YEAR,
    TEXT;

    boolean isNumber() {
        return compareTo(WHOLE) >= 0 && compareTo(COMMA_OR_THOUSANDS) <= 0;
    }

    boolean isTime() {
        return compareTo(FORMATTED) >= 0 && compareTo(SHORT_YEAR) <= 0;
    }

    boolean votes() {
        return compareTo(WORD) > 0;
    }

    String literal() {
        return Sql.text(name());
    }
}
