package dev.assay.engines.conformance;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.result.CheckResult;
import dev.assay.sql.SqlText;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One line of {@code cases.txt}: a check and what it must find.
 *
 * @param feature the row of the manual's table of engines that it stands for
 */
public record Case(String name, String feature, String dataset, String written, String expected) {
    private static final Pattern AS_TEXT = Pattern.compile("true|false|\\d{4}-\\d\\d-\\d\\d.*");

    public static List<Case> all() {
        List<Case> cases = new ArrayList<>();
        String[] heading = {};
        for (String line : Fixture.lines("cases.txt")) {
            if (line.startsWith("## ")) {
                heading = line.substring(3).split(" @ ");
            } else {
                int arrow = line.lastIndexOf(" => ");
                cases.add(new Case(
                        "case" + cases.size(),
                        heading[0],
                        heading[1],
                        line.substring(0, arrow).strip(),
                        line.substring(arrow + 4)));
            }
        }
        return cases;
    }

    /** The check in a project file's flow style. */
    String yaml() {
        if (written.startsWith("{")) {
            return "{name: " + name + ", " + written.substring(1);
        }
        String sql = written;
        if (dataset.equals("one") && !isQuery()) {
            sql = expected.equals("NULL")
                    ? "nullif(count(" + written + "), 0)"
                    : AS_TEXT.matcher(expected).matches()
                            ? "max(cast((" + written + ") AS string))"
                            : "max(" + written + ")";
        }
        return "{name: " + name + ", " + (isQuery() ? "sql_metric" : "aggregate") + ": '" + sql.replace("'", "''")
                + "', one_of: [0]}";
    }

    /** What was found, in the form of {@link #expected}. */
    String found(List<CheckResult> results) {
        return results.stream().map(this::found).collect(Collectors.joining("; "));
    }

    private boolean isQuery() {
        return written.startsWith("SELECT") || written.startsWith("WITH");
    }

    private String found(CheckResult result) {
        if (result.outcome() == Outcome.ERROR) {
            return expected.startsWith("error ") && result.message().contains(expected.substring(6))
                    ? expected
                    : "error " + result.message();
        } else if (written.startsWith("{")) {
            RowCounts counts = result.counts();
            return Stream.of(
                            result.partition().values().cells().values().stream()
                                    .map(SqlText::literal),
                            Stream.of(
                                    result.outcome().word(),
                                    counts == null
                                            ? (result.value() instanceof Value.Num
                                                    ? result.value().text()
                                                    : "")
                                            : counts.failed() + "/" + counts.tested()),
                            result.impactMetrics().stream()
                                    .map(metric -> metric.error() == null ? metric.display() : metric.error()),
                            written.contains("preview_limit")
                                    ? result.rows().stream()
                                            .map(kept ->
                                                    "#" + kept.row().get("id").text())
                                            .sorted()
                                    : Stream.<String>empty())
                    .flatMap(part -> part)
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" "));
        } else if (expected.startsWith("~") && result.value() instanceof Value.Num num) {
            return "~" + Value.of(num.number().round(new MathContext(12))).text();
        }
        return AS_TEXT.matcher(expected).matches()
                ? result.value().text()
                : SqlText.literal(result.value()).replace('\n', '⏎');
    }
}
