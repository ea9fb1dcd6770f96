package dev.assay.cli.report;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.cli.terminal.TextTable;
import dev.assay.data.Outcome;
import dev.assay.data.Row;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.text.Numbers;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A scan for a person at a terminal: what it costs, what went wrong, the rest in brief, and the verdict last.
 *
 * @param all leave no result out, however long the report gets
 */
public record TerminalReport(ScanSummary summary, Terminal terminal, boolean all) {
    private static final int MOST_COSTS = 8;
    private static final int MOST_IN_FULL = 15;
    private static final int MOST_IN_BRIEF = 50;
    private static final int MOST_QUIET = 30;
    private static final int ROWS = 5;
    private static final int FIELDS = 8;
    private static final int READABLE_WIDTH = 26;
    private static final int CELL_WIDTH = 40;
    private static final int MOST_DEDUCTIONS = 5;

    public void print() {
        costs();
        problems();
        Standing.QUIET.forEach(this::quiet);
        scores();
        Style style = Style.of(summary.scan().outcome());
        terminal.line(
                style.on(Standing.of(summary.scan().outcome()).mark() + " " + summary.verdict()),
                Span.of(": " + summary.tally() + "."));
        int anomalies = summary.scan().anomalies().size();
        terminal.paragraph(
                2,
                Style.DIM.on(summary.circumstances() + "."
                        + (anomalies == 0 || summary.scan().id() == null
                                ? ""
                                : " See "
                                        + (anomalies == 1
                                                ? "its anomaly"
                                                : "its " + Numbers.count(anomalies) + " anomalies")
                                        + " with 'assay anomalies'.")));
    }

    private void costs() {
        List<ScanSummary.Cost> costs = summary.costs();
        if (costs.isEmpty()) {
            return;
        }
        terminal.line(Style.BOLD.on("Impact"));
        for (ScanSummary.Cost cost : first(costs, MOST_COSTS)) {
            Span sentence =
                    (cost.metric().outOfRange() ? Style.RED : Style.BOLD).on(ScanSummary.sentence(cost.metric()));
            terminal.captioned(Span.of("  "), sentence, Style.DIM.on(ScanSummary.title(cost.result())));
        }
        rest(costs, MOST_COSTS);
        terminal.blank();
    }

    private void problems() {
        List<ScanSummary.Problem> problems = summary.problems();
        List<ScanSummary.Problem> inFull = first(problems, MOST_IN_FULL);
        inFull.forEach(this::inFull);
        List<ScanSummary.Problem> others = problems.subList(inFull.size(), problems.size());
        if (!others.isEmpty()) {
            TextTable table = new TextTable().wrapLast();
            first(others, MOST_IN_BRIEF)
                    .forEach(problem -> table.row(
                            badge(problem.result().outcome()),
                            Span.of(problem.title()),
                            Span.of(problem.result().message())));
            terminal.table(0, table);
            rest(others, MOST_IN_BRIEF);
            terminal.blank();
        }
    }

    private void inFull(ScanSummary.Problem problem) {
        CheckResult result = problem.result();
        String facts = ScanSummary.facts(result);
        terminal.captioned(
                Style.of(result.outcome()).on(Standing.of(result).badge() + "  "),
                Style.BOLD.on(problem.title()),
                Style.DIM.on(facts));
        terminal.paragraph(2, Span.of(result.message()));
        if (all && !problem.alike().isEmpty()) {
            terminal.paragraph(
                    2,
                    Style.DIM.on("Also: "
                            + problem.alike().stream().map(ScanSummary::name).collect(Collectors.joining(", "))));
        }
        String description = result.heading().labels().description();
        if (description != null && problem.alike().isEmpty()) {
            terminal.paragraph(2, Style.DIM.on(description.strip().replace('\n', ' ')));
        }
        result.impactMetrics()
                .forEach(metric -> terminal.paragraph(
                        2, (metric.outOfRange() ? Style.RED : Style.CYAN).on(ScanSummary.sentence(metric))));
        if (!result.rows().isEmpty()) {
            rows(RowSample.of(result, ROWS, FIELDS));
        }
        terminal.blank();
    }

    private void rows(RowSample sample) {
        List<String> fields = sample.fields();
        TextTable table = new TextTable(fields)
                .keeping(READABLE_WIDTH)
                .alignRight(IntStream.range(0, fields.size())
                        .filter(column -> sample.isNumeric(fields.get(column)))
                        .toArray());
        for (Row row : sample.rows()) {
            table.row(fields.stream()
                    .map(field -> (sample.named().contains(field) ? Style.BOLD : Style.PLAIN)
                            .on(RowSample.shown(row.get(field)))
                            .clipped(CELL_WIDTH))
                    .toList());
        }
        terminal.table(4, table);
        if (!sample.note().isEmpty()) {
            terminal.paragraph(4, Style.DIM.on(sample.note()));
        }
    }

    private void quiet(Standing standing) {
        List<CheckResult> results = summary.with(standing);
        if (results.isEmpty()) {
            return;
        }
        if (standing == Standing.PASSED && !all && results.size() > MOST_QUIET) {
            terminal.line(
                    Style.GREEN.on("✓ "),
                    Span.of(Numbers.count(results.size()) + " passed."),
                    Style.DIM.on(" List them with --all."));
        } else {
            terminal.line(Style.BOLD.on(standing.heading()));
            TextTable table = new TextTable().wrapLast();
            for (CheckResult result : first(results, MOST_QUIET)) {
                table.row(
                        Style.of(standing.look()).on(standing.mark()),
                        Span.of(ScanSummary.title(result)),
                        Style.DIM.on(result.message()));
            }
            terminal.table(0, table);
            rest(results, MOST_QUIET);
        }
        terminal.blank();
    }

    private void scores() {
        List<ItemResult> items = summary.scan().items();
        boolean deducted =
                items.stream().anyMatch(item -> !ScanSummary.deductions(item, 1).isEmpty());
        TextTable table = new TextTable("Item", "Rows", "Outcome", "Score", deducted ? "Points lost" : "")
                .alignRight(1, 3)
                .wrapLast();
        for (ItemResult item : items) {
            table.row(
                    Span.of(item.name()),
                    Span.of(ScanSummary.rows(item)),
                    badge(item.outcome()),
                    Style.BOLD.on(ScanSummary.score(item)),
                    Span.of(ScanSummary.deductions(item, all ? Integer.MAX_VALUE : MOST_DEDUCTIONS)));
        }
        terminal.table(0, table);
        terminal.blank();
    }

    private static Span badge(Outcome outcome) {
        return Style.of(outcome).on(Standing.of(outcome).badge());
    }

    private <T> List<T> first(List<T> things, int most) {
        return all || things.size() <= most ? things : things.subList(0, most);
    }

    private void rest(List<?> things, int most) {
        if (!all && things.size() > most) {
            terminal.line(
                    Style.DIM.on("  and " + Numbers.count(things.size() - most) + " more. List them with --all."));
        }
    }
}
