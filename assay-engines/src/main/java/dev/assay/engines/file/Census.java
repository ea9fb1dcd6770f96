package dev.assay.engines.file;

import dev.assay.data.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts, in the engine, how the cells of some fields are written. A sample and a whole file are judged by the same SQL. */
final class Census {
    static final int MOST_SAMPLED_ROWS = 1_000;

    private static final String PLAIN_NUMBER = "-?(?:0|[1-9]\\d*)(?:[.,]\\d+)?";

    private Census() {}

    /** One tally for each of the text columns of a few rows. */
    static List<Tally> ofSample(Workbench workbench, List<String> columns, String rows, Spelling spelling) {
        return take(workbench, columns, "SELECT " + unnested(columns) + ", 1 AS weight FROM " + rows, spelling);
    }

    /** The same for any number of rows, given a sample's tally of each column. */
    static List<Tally> ofAll(
            Workbench workbench, List<String> columns, List<Tally> samples, String rows, Spelling spelling) {
        String likenesses = IntStream.range(0, columns.size())
                .mapToObj(i -> Likeness.of(columns.get(i), samples.get(i), spelling))
                .collect(Collectors.joining(", "));
        String cells = """
                SELECT field, any_value(cell) AS cell, count(*) AS weight
                FROM (SELECT %s, unnest([%s]) AS likeness FROM %s) alike
                GROUP BY field, likeness, CASE WHEN likeness IS NULL THEN alike.cell END""".formatted(unnested(columns), likenesses, rows);
        return take(workbench, columns, cells, spelling);
    }

    /** The tally of one column of any number of rows. */
    static Tally ofColumn(Workbench workbench, String column, String rows, Spelling spelling) {
        List<String> columns = List.of(column);
        List<Tally> sample = ofSample(workbench, columns, top(rows, MOST_SAMPLED_ROWS), spelling);
        return ofAll(workbench, columns, sample, rows, spelling).get(0);
    }

    static String top(String rows, int count) {
        return "(FROM " + rows + " LIMIT " + count + ")";
    }

    private static String unnested(List<String> columns) {
        return "unnest(range(" + columns.size() + ")) AS field, unnest([" + String.join(", ", columns) + "]) AS cell";
    }

    private static List<Tally> take(Workbench workbench, List<String> columns, String cells, Spelling spelling) {
        List<List<Tally.Entry>> entries = columns.stream()
                .<List<Tally.Entry>>map(column -> new ArrayList<>())
                .toList();
        if (!columns.isEmpty()) {
            for (List<Value> row : workbench.rows(sql(cells, spelling))) {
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

    private static String sql(String cells, Spelling spelling) {
        String trimmed = "SELECT *, CASE" + Sql.when(Sql.isSpaced("cell"), Sql.trimmed("cell"))
                + " ELSE cell END AS v FROM (" + cells + ")";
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
                  sum(weight),
                  max(coalesce(nullif(strpos(pointed, '.'), 0) - 1, strlen(coalesce(pointed, v)))
                    - CAST(prefix(coalesce(pointed, v), '-') AS INTEGER) + greatest(exponent, 0)),
                  max(CASE WHEN bare IS NOT NULL THEN coalesce(strlen(pointed) - nullif(strpos(pointed, '.'), 0), 0) - least(exponent, 0)
                    WHEN strlen(v) > 22 AND shape <> 'TEXT' THEN strlen(regexp_extract(v, ':\\d\\d[.,](\\d+)', 1)) END),
                  min(strlen(v)), max(strlen(v)), bool_and(cell = v AND bare IS DISTINCT FROM ''), bool_or(negative)
                FROM (%s) GROUP BY 1, 2, 3 ORDER BY 1, 2, 3""".formatted(Spelling.plainlyText("v"), "regexp_matches(v, '\\d')", parts);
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
