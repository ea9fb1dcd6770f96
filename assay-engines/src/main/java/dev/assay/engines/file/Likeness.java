package dev.assay.engines.file;

import java.util.Comparator;

/**
 * Spares the census most of a file's cells. Cells with the same likeness would be tallied alike, so one stands for all.
 * A sample tells which one cheap test most cells of a field will meet; it decides the speed and never the tally.
 */
final class Likeness {
    private static final String NONE = "CAST(NULL AS BIGINT)";

    /** Longer than any word for a missing value. */
    private static final int SHORTEST_TEXT = 6;

    private static final int LENGTHS = 64;

    private Likeness() {}

    /** SQL for an integer, or NULL for a cell that stands only for its equals. */
    static String of(String cell, Tally sample, Spelling spelling) {
        Shape usual = sample.only(entry -> entry.shape().votes()).entries().stream()
                .max(Comparator.comparingLong(Tally.Entry::count))
                .map(Tally.Entry::shape)
                .orElse(Shape.EMPTY);
        if (usual == Shape.TEXT) {
            return Sql.onlyIf(
                    "strlen(" + cell + ") >= " + SHORTEST_TEXT + " AND NOT " + Sql.isSpaced(cell) + " AND NOT "
                            + spelling.mayBeTyped(cell, sample),
                    "0");
        }
        String likeness = usual.isNumber()
                ? ofNumber(cell)
                : usual == Shape.ISO || usual == Shape.ISO_WITH_OFFSET ? ofTime(cell, usual) : NONE;
        return spelling.dateFormat()
                .map(format -> Sql.onlyIf("NOT " + Sql.matches(cell, format.pattern()), likeness))
                .orElse(likeness);
    }

    /** Of digits and one mark, the census sees only how they start, how many they are and where the mark is. */
    private static String ofNumber(String cell) {
        String start = "CASE" + Sql.when("prefix(" + cell + ", '0')", "1") + Sql.when("prefix(" + cell + ", '-0')", "2")
                + Sql.when("prefix(" + cell + ", '-')", "3") + " ELSE 0 END";
        return Sql.onlyIf(
                "strlen(" + cell + ") < " + LENGTHS + " AND " + Sql.matches(cell, "-?\\d+(?:[.,]\\d+)?"),
                packed(start, position(cell, "."), position(cell, ","), "strlen(" + cell + ")"));
    }

    /** The length of the offset and of the whole leave one length for the fraction of a second. */
    private static String ofTime(String cell, Shape usual) {
        String real = Sql.tryCast(cell, "TIMESTAMP") + " IS NOT NULL";
        String length = "strlen(" + cell + ")";
        if (usual == Shape.ISO) {
            return Sql.onlyIf(Sql.matches(cell, TimeSql.iso(9)) + " AND " + real, length);
        }
        String offset = "CASE" + Sql.when("suffix(" + cell + ", 'Z')", "1") + Sql.when(cell + " LIKE '%:__'", "2")
                + " ELSE 3 END";
        return Sql.onlyIf(Sql.matches(cell, TimeSql.isoWithOffset(9)) + " AND " + real, packed(offset, length));
    }

    private static String position(String cell, String mark) {
        return "strpos(" + cell + ", " + Sql.text(mark) + ")";
    }

    private static String packed(String... figures) {
        String packed = figures[0];
        for (int i = 1; i < figures.length; i++) {
            packed = "(" + packed + ") * " + LENGTHS + " + " + figures[i];
        }
        return packed;
    }
}
