package dev.assay.engines.file;

import dev.assay.data.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        // For a number that is not plainly whole, "bare" is empty unless it is only a minus, digits and one mark.
        String numbers = """
                SELECT *, CASE WHEN shape IN (%s) THEN CASE WHEN %s THEN v ELSE '' END END AS bare FROM (%s)""".formatted(
                literals(shape -> shape.isNumber() && shape != Shape.WHOLE), Sql.matches("v", PLAIN_NUMBER), shaped);
        String parts = """
                SELECT *, CASE WHEN bare IS NULL THEN NULL WHEN bare <> '' THEN replace(v, ',', '.')
                    WHEN prefix(shape, 'COMMA') THEN replace(regexp_replace(v, '[eE].*|[^\\d,]', '', 'g'), ',', '.')
                    ELSE regexp_replace(v, '[eE].*|[^\\d.]', '', 'g') END AS pointed,
                  CASE WHEN bare = '' THEN TRY_CAST(nullif(regexp_extract(v, '[eE](.*)', 1), '') AS INTEGER) END AS exponent,
                  prefix(v, '-') AS negative
                FROM (%s)""".formatted(numbers);
        // DuckDB reads the digits before the exponent into the same type, so an exponent only ever widens it.
        return """
                SELECT field, shape,
                  CASE WHEN bare IS NOT NULL THEN contains(pointed, '.') OR exponent IS NOT NULL WHEN shape = 'TEXT' THEN NOT %s AND %s ELSE contains(v, ':') END,
                  count(*),
                  max(coalesce(nullif(strpos(pointed, '.'), 0) - 1, strlen(coalesce(pointed, v)))
                    - CAST(prefix(coalesce(pointed, v), '-') AS INTEGER) + greatest(exponent, 0)),
                  max(CASE WHEN bare IS NOT NULL THEN coalesce(strlen(pointed) - nullif(strpos(pointed, '.'), 0), 0) - least(exponent, 0)
                    WHEN strlen(v) > 22 AND shape <> 'TEXT' THEN strlen(regexp_extract(v, ':\\d\\d[.,](\\d+)', 1)) END),
                  min(strlen(v)), max(strlen(v)), bool_and(cell = v AND bare IS DISTINCT FROM ''), bool_or(negative)
                FROM (%s) GROUP BY 1, 2, 3 ORDER BY 1, 2, 3""".formatted(Spelling.plainlyText("v"), Sql.matches("v", Spelling.FIGURES), parts);
    }

    private static String literals(Predicate<Shape> wanted) {
        return Stream.of(Shape.values()).filter(wanted).map(Shape::literal).collect(Collectors.joining(", "));
    }

    private static String shape(Spelling spelling) {
        String formatted = spelling.dateFormat()
                .map(format -> Sql.when(format.parse("v") + " IS NOT NULL", Shape.FORMATTED.literal()))
                .orElse("");
        return "CASE" + Sql.when("v IS NULL", Shape.EMPTY.literal()) + Sql.when("v = ''", Shape.BLANK.literal())
                + formatted
                + Sql.when("v < ':' AND " + Sql.matches("v", "0|-?[1-9]\\d*"), Shape.WHOLE.literal())
                + Sql.when("strlen(v) < 6 AND " + Sql.matches("v", spelling.missing()), Shape.WORD.literal())
                + Sql.when(Spelling.plainlyText("v"), Shape.TEXT.literal())
                + NumberForm.shapes("v") + TimeSql.shapes("v")
                + Sql.when(Sql.matches("v", Spelling.BOOLEANS), Shape.BOOLEAN.literal())
                + " ELSE " + Shape.TEXT.literal() + " END";
    }
}
