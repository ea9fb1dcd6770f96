package dev.assay.cli.report;

import static dev.assay.cli.report.Markup.tag;

import dev.assay.cli.terminal.Span;
import dev.assay.data.Outcome;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.text.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A scan as one page to send to a colleague. */
public record HtmlReport(ScanSummary summary) {
    private static final int MOST_COSTS = 12;
    private static final int MOST_WITH_ROWS = 200;
    private static final int ROWS = 100;
    private static final int FIELDS = 50;
    private static final int CELL_WIDTH = 200;
    private static final int MOST_DEDUCTIONS = 20;
    private static final int MOST_OPEN = 30;

    public String text() {
        Markup main = tag("main").add(header());
        if (!summary.costs().isEmpty()) {
            main.add(
                    tag("h2").text("Impact"),
                    tag("div", "tiles wide")
                            .add(summary.costs().stream().limit(MOST_COSTS).map(HtmlReport::cost)));
        }
        main.add(tag("h2").text("Results"), tally(), scores());
        List<ScanSummary.Problem> problems = summary.problems();
        if (!problems.isEmpty()) {
            main.add(tag("h2").text("Needs attention"));
            main.add(IntStream.range(0, problems.size()).mapToObj(i -> problem(problems.get(i), i < MOST_WITH_ROWS)));
        }
        main.add(Standing.QUIET.stream()
                .filter(standing -> !summary.with(standing).isEmpty())
                .map(this::quiet));
        return Page.of("Data quality: " + summary.verdict().toLowerCase(Locale.ROOT), main);
    }

    private Markup header() {
        Outcome outcome = summary.scan().outcome();
        return tag("header")
                .add(
                        tag("p", "eyebrow").text("Data quality report"),
                        tag("h1", outcome.word()).text(Standing.of(outcome).mark() + " " + summary.verdict()),
                        tag("p", "muted").text(summary.circumstances()));
    }

    private static Markup cost(ScanSummary.Cost cost) {
        ImpactValue metric = cost.metric();
        Markup tile = Page.tile(metric.outOfRange() ? "fail" : "", metric.display(), metric.name());
        if (metric.note() != null) {
            tile.add(tag("em").text(metric.note()));
        }
        return tile.add(tag("small").text(ScanSummary.title(cost.result())));
    }

    private Markup tally() {
        return tag("div", "tiles").add(Arrays.stream(Standing.values()).map(standing -> {
            int count = summary.with(standing).size();
            return Page.tile(count == 0 ? "zero" : standing.look().word(), Numbers.count(count), standing.heading());
        }));
    }

    private Markup scores() {
        return tag("section", "card")
                .add(Page.table(
                        Page.headings("Item", "Outcome", ">Rows", ">Score", "Points lost"),
                        summary.scan().items().stream()
                                .map(item -> tag("tr")
                                        .add(
                                                tag("th").with("scope", "row").text(item.name()),
                                                tag("td").add(badge(item.outcome())),
                                                Page.number(ScanSummary.rows(item)),
                                                Page.number(ScanSummary.score(item))
                                                        .add(Stream.ofNullable(item.score())
                                                                .map(score -> Page.meter(
                                                                        item.outcome()
                                                                                .word(),
                                                                        score))),
                                                Page.cell(
                                                        item.results().stream()
                                                                        .anyMatch(result -> result.deduction()
                                                                                        .signum()
                                                                                > 0)
                                                                ? ScanSummary.deductions(item, MOST_DEDUCTIONS)
                                                                : "–")))));
    }

    private static Markup problem(ScanSummary.Problem problem, boolean withRows) {
        CheckResult result = problem.result();
        Markup card = tag("section", "card problem " + result.outcome().word())
                .add(
                        tag("div", "heading")
                                .add(
                                        badge(result.outcome()),
                                        tag("h3").text(problem.title()),
                                        tag("span", "muted").text(ScanSummary.facts(result))),
                        tag("p").text(result.message()));
        String description = result.heading().labels().description();
        if (!problem.alike().isEmpty()) {
            card.add(tag("p", "muted")
                    .text("Also: "
                            + problem.alike().stream().map(ScanSummary::name).collect(Collectors.joining(", "))));
        } else if (description != null) {
            card.add(tag("p", "muted").text(description.strip().replace('\n', ' ')));
        }
        if (!result.impactMetrics().isEmpty()) {
            card.add(tag("ul", "chips")
                    .add(result.impactMetrics().stream()
                            .map(metric ->
                                    tag("li", metric.outOfRange() ? "fail" : "").text(ScanSummary.sentence(metric)))));
        }
        if (withRows && !result.rows().isEmpty()) {
            RowSample sample = RowSample.of(result, ROWS, FIELDS);
            card.add(rows(sample), tag("p", "muted small").text(sample.note()));
        }
        return card;
    }

    private static Markup rows(RowSample sample) {
        Function<String, String> classes = field ->
                ((sample.isNumeric(field) ? "number" : "") + (sample.named().contains(field) ? " named" : "")).strip();
        return tag("div", "rows")
                .add(Page.table(
                        sample.fields().stream()
                                .map(field -> tag("th", classes.apply(field)).text(field)),
                        sample.rows().stream()
                                .map(row -> tag("tr")
                                        .add(sample.fields().stream()
                                                .map(field -> tag("td", classes.apply(field))
                                                        .text(Span.of(RowSample.shown(row.get(field)))
                                                                .clipped(CELL_WIDTH)
                                                                .text()))))));
    }

    private Markup quiet(Standing standing) {
        List<CheckResult> results = summary.with(standing);
        Markup details = tag("details", "card")
                .add(
                        tag("summary").text(standing.heading() + " (" + Numbers.count(results.size()) + ")"),
                        Page.table(
                                Page.headings("Item", "Check", "Result"),
                                results.stream()
                                        .map(result -> tag("tr")
                                                .add(
                                                        Page.cell(result.item()),
                                                        tag("th")
                                                                .with("scope", "row")
                                                                .text(ScanSummary.name(result)),
                                                        Page.cell(result.message())))));
        return results.size() <= MOST_OPEN ? details.with("open", "") : details;
    }

    private static Markup badge(Outcome outcome) {
        return tag("span", "badge " + outcome.word()).text(Standing.of(outcome).badge());
    }
}
