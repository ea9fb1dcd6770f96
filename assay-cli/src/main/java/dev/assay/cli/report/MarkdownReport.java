package dev.assay.cli.report;

import dev.assay.cli.terminal.Span;
import dev.assay.result.CheckResult;
import dev.assay.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scan for a pull request or a job's summary. Long lists are cut short, since those places limit their size. */
public final class MarkdownReport {
    private static final int MOST_COSTS = 8;
    private static final int MOST_IN_FULL = 25;
    private static final int MOST_LISTED = 200;
    private static final int ROWS = 10;
    private static final int FIELDS = 12;
    private static final int CELL_WIDTH = 80;
    private static final int MOST_DEDUCTIONS = 10;

    private final ScanSummary summary;
    private final StringBuilder out = new StringBuilder();

    public MarkdownReport(ScanSummary summary) {
        this.summary = summary;
    }

    public String text() {
        out.setLength(0);
        block("## " + Standing.of(summary.scan().outcome()).mark() + " Data quality: "
                + summary.verdict().toLowerCase(Locale.ROOT));
        costs();
        block(summary.tally() + ". " + summary.circumstances() + ".");
        table(
                List.of("Item", "Rows", "Outcome", "Score", "Points lost"),
                summary.scan().items(),
                item -> List.of(
                        item.name(),
                        ScanSummary.rows(item),
                        Standing.of(item.outcome()).badge(),
                        ScanSummary.score(item),
                        ScanSummary.deductions(item, MOST_DEDUCTIONS)));
        List<ScanSummary.Problem> problems = summary.problems();
        problems.stream().limit(MOST_IN_FULL).forEach(this::problem);
        if (problems.size() > MOST_IN_FULL) {
            block("### More that need attention");
            table(
                    List.of("Outcome", "Check", "Result"),
                    problems.subList(MOST_IN_FULL, problems.size()),
                    problem -> List.of(
                            Standing.of(problem.result()).badge(),
                            problem.title(),
                            problem.result().message()));
        }
        Standing.QUIET.forEach(this::quiet);
        return out.toString().stripTrailing() + "\n";
    }

    private void costs() {
        String lines = summary.costs().stream()
                .limit(MOST_COSTS)
                .map(cost -> "- **"
                        + Markdown.text(ScanSummary.sentence(cost.metric()).strip()) + "** ("
                        + Markdown.text(ScanSummary.title(cost.result())) + ")")
                .collect(Collectors.joining("\n"));
        if (!lines.isEmpty()) {
            int more = summary.costs().size() - MOST_COSTS;
            block(lines + (more > 0 ? "\n- and " + Numbers.count(more) + " more" : ""));
        }
    }

    private void problem(ScanSummary.Problem problem) {
        CheckResult result = problem.result();
        block("### " + Standing.of(result).badge() + ": " + Markdown.text(problem.title()));
        block(Markdown.text(result.message()));
        String description = result.heading().labels().description();
        if (description != null) {
            block("> " + Markdown.text(description.strip().replace('\n', ' ')));
        }
        String facts = Stream.concat(
                        result.impactMetrics().stream().map(ScanSummary::sentence),
                        Stream.of(ScanSummary.facts(result)))
                .filter(fact -> !fact.isEmpty())
                .map(fact -> "- " + Markdown.text(fact))
                .collect(Collectors.joining("\n"));
        if (!facts.isEmpty()) {
            block(facts);
        }
        if (!result.rows().isEmpty()) {
            RowSample sample = RowSample.of(result, ROWS, FIELDS);
            table(
                    sample.fields(),
                    sample.rows(),
                    row -> sample.fields().stream()
                            .map(field -> Span.of(RowSample.shown(row.get(field)))
                                    .clipped(CELL_WIDTH)
                                    .text())
                            .toList());
            if (!sample.note().isEmpty()) {
                block(sample.note());
            }
        }
    }

    private void quiet(Standing standing) {
        List<CheckResult> results = summary.with(standing);
        if (!results.isEmpty()) {
            block("<details><summary>" + standing.heading() + " (" + Numbers.count(results.size()) + ")</summary>");
            table(List.of("Check", "Result"), results, result -> List.of(ScanSummary.title(result), result.message()));
            block("</details>");
        }
    }

    private <T> void table(List<String> headings, List<T> things, Function<T, List<String>> cells) {
        out.append(row(headings))
                .append('|')
                .append("---|".repeat(headings.size()))
                .append('\n');
        things.stream().limit(MOST_LISTED).forEach(thing -> out.append(row(cells.apply(thing))));
        out.append('\n');
        if (things.size() > MOST_LISTED) {
            block("And " + Numbers.count(things.size() - MOST_LISTED) + " more.");
        }
    }

    private static String row(List<String> cells) {
        return cells.stream().map(Markdown::cell).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private void block(String markdown) {
        out.append(markdown).append("\n\n");
    }
}
