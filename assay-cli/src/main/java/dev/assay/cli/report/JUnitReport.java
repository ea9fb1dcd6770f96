package dev.assay.cli.report;

import static dev.assay.cli.report.Markup.tag;

import dev.assay.data.Outcome;
import dev.assay.data.Row;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A scan as JUnit XML: a suite for each item, and a case for each result.
 *
 * @param stops the outcomes that count as failures besides {@code fail}
 */
public record JUnitReport(ScanSummary summary, Predicate<Outcome> stops) {
    private static final int ROWS = 10;
    private static final int FIELDS = 20;

    public String text() {
        ScanResult scan = summary.scan();
        Markup suites = counted(tag("testsuites").with("name", "assay"), scan.results())
                .with("time", BigDecimal.valueOf(scan.took().toMillis(), 3).toPlainString())
                .newLine();
        for (ItemResult item : scan.items()) {
            Markup suite = counted(tag("testsuite").with("name", item.name()), item.results())
                    .with(
                            "timestamp",
                            DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(
                                    scan.at().truncatedTo(ChronoUnit.SECONDS).atOffset(ZoneOffset.UTC)))
                    .newLine();
            item.results().forEach(result -> suite.add(testCase(result)).newLine());
            suites.add(suite).newLine();
        }
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + suites.source() + "\n";
    }

    private Markup counted(Markup element, List<CheckResult> results) {
        Map<String, Long> counts =
                results.stream().collect(Collectors.groupingBy(this::element, Collectors.counting()));
        return element.with("tests", results.size())
                .with("failures", counts.getOrDefault("failure", 0L))
                .with("errors", counts.getOrDefault("error", 0L))
                .with("skipped", counts.getOrDefault("skipped", 0L));
    }

    private Markup testCase(CheckResult result) {
        String element = element(result);
        Markup detail = tag(element);
        if (!element.equals("system-out")) {
            detail.with("message", result.message());
        }
        if (element.equals("failure") || element.equals("error")) {
            detail.with("type", result.heading().rule());
        }
        detail.text((result.outcome() == Outcome.WARN ? "Warning: " : "") + result.message());
        result.impactMetrics().forEach(metric -> detail.newLine().text(ScanSummary.sentence(metric)));
        RowSample sample = RowSample.of(result, ROWS, FIELDS);
        for (Row row : sample.rows()) {
            detail.newLine()
                    .text(sample.fields().stream()
                            .map(field -> field + "=" + RowSample.shown(row.get(field)))
                            .collect(Collectors.joining(", ")));
        }
        return tag("testcase")
                .with("classname", result.item())
                .with("name", ScanSummary.name(result))
                .add(detail);
    }

    private String element(CheckResult result) {
        if (result.outcome() == Outcome.FAIL || stops.test(result.outcome())) {
            return "failure";
        }
        return switch (Standing.of(result)) {
            case BROKEN -> "error";
            case NOT_JUDGED, LEARNING -> "skipped";
            default -> "system-out";
        };
    }
}
