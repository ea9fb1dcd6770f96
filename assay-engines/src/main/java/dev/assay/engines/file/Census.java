package dev.assay.engines.file;

import dev.assay.data.Value;
import java.util.ArrayList;
import java.util.List;

/** Counts, in the engine, how the cells of some fields are written. A sample and a whole file are judged by the same SQL. */
final class Census {
    private static final String PLAIN_NUMBER = "-?(?:0|[1-9]\\d*)(?:[.,]\\d+)?";

    private Census() {}

    /** One tally for each of the text columns of these rows. */
    static List<Tally> take(Workbench workbench, List<String> columns, String rows, Spelling spelling) {
        List<List<Tally.Entry>> entries = columns.stream()
                .<List<Tally.Entry>>map(column -> new ArrayList<>())
                .toList();
        if (!columns.isEmpty()) {
            for (List<Value> row : workbench.rows(sql(columns, rows, spelling))) {
                entries.get(figure(row, 0))
                        .add(new Tally.Entry(
                                Shape.valueOf(row.get(1).text()),
                                row.get(2).isTrue(),
                                row.get(3).asCount(),
                                figure(row, 4),
                                figure(row, 5),
                                figure(row, 6),
                                figure(row, 7),
                                row.get(8).isTrue(),
                                row.get(9).isTrue()));
            }
        }
        return entries.stream().map(Tally::new).toList();
    }

    private static int figure(List<Value> row, int position) {
        return (int) row.get(position).asCount();
    }

    private static String sql(List<String> columns, String rows, Spelling spelling) {
        String cells = "SELECT unnest(range(" + columns.size() + ")) AS field, unnest([" + String.join(", ", columns)
                + "]) AS cell FROM " + rows;
        String trimmed =
                "SELECT field, cell, CASE WHEN cell >= '!' AND cell < '~' AND NOT suffix(cell, ' ') AND NOT suffix(cell, chr(9))"
                        + " AND NOT suffix(cell, chr(160)) THEN cell ELSE " + Sql.trimmed("cell") + " END AS v FROM ("
                        + cells + ")";
        String shaped = "SELECT *, " + shape(spelling) + " AS shape FROM (" + trimmed + ")";
        // Cells that differ only in their digits have the same figures, so those are worked out once for them all.
        String grouped = """
                SELECT field, shape, count(*) AS cells, bool_or(prefix(v, '-')) AS negative, min(length(v)) AS shortest, max(length(v)) AS longest,
                  bool_and(cell = v) AS trim_free,
                  CASE WHEN shape IN ('TEXT', 'WHOLE', 'PADDED') THEN left(v, 0)
                    WHEN shape IN ('ANY_MARK', 'POINT', 'COMMA') AND (contains(v, 'e') OR contains(v, 'E'))
                      THEN regexp_replace(regexp_extract(v, '^[^eE]*'), '\\d', '1', 'g') || regexp_extract(v, '[eE].*')
                    ELSE translate(v, '023456789', '111111111') END AS mask,
                  bool_and(shape NOT IN ('ANY_MARK', 'POINT', 'COMMA', 'POINT_OR_THOUSANDS', 'COMMA_OR_THOUSANDS') OR %s) AS bare
                FROM (%s) GROUP BY ALL""".formatted(Sql.matches("v", PLAIN_NUMBER), shaped);
        String figures = """
                SELECT *, CASE WHEN shape LIKE 'COMMA%%' THEN replace(replace(mask, '.', ''), ',', '.') ELSE mask END AS pointed,
                  coalesce(TRY_CAST(regexp_extract(mask, '1[.,]?[eE]([-+]?\\d+)$', 1) AS INTEGER), 0) AS exponent
                FROM (%s)""".formatted(grouped);
        return """
                SELECT field, shape, CASE WHEN shape IN ('ANY_MARK', 'POINT', 'COMMA') THEN regexp_matches(pointed, '[.eE]')
                    ELSE contains(mask, ':') END AS fine, sum(cells),
                  max(CASE WHEN mask = '' THEN longest ELSE length(regexp_replace(pointed, '[.eE].*|\\D', '', 'g')) + exponent END),
                  max(length(regexp_extract(pointed, '(?:^[^:]*|:11)[.](1*)[^:]*$', 1)) - exponent),
                  min(shortest), max(longest), bool_and(trim_free AND bare), bool_or(negative)
                FROM (%s) GROUP BY ALL ORDER BY ALL""".formatted(figures);
    }

    private static String shape(Spelling spelling) {
        String formatted = spelling.dateFormat()
                .map(format -> Sql.when(format.parse("v") + " IS NOT NULL", Shape.FORMATTED.literal()))
                .orElse("");
        return "CASE" + Sql.when("v IS NULL", Shape.EMPTY.literal()) + Sql.when("v = ''", Shape.BLANK.literal())
                + formatted
                + Sql.when(Sql.matches("v", "0|-?[1-9]\\d*"), Shape.WHOLE.literal())
                + Sql.when("NOT " + Sql.matches("v", spelling.notText()), Shape.TEXT.literal())
                + NumberForm.shapes("v")
                + TimeSql.shapes("v")
                + Sql.when(Sql.matches("v", spelling.missing()), Shape.WORD.literal())
                + Sql.when(Sql.matches("v", Spelling.BOOLEANS), Shape.BOOLEAN.literal())
                + " ELSE " + Shape.TEXT.literal() + " END";
    }
}
