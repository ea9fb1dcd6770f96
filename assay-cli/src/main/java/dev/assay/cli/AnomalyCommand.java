package dev.assay.cli;

import dev.assay.anomaly.Anomalies;
import dev.assay.anomaly.Anomaly;
import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.cli.terminal.TextTable;
import dev.assay.json.AnomalyJson;
import dev.assay.text.Numbers;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "anomaly",
        description = "Show or triage one anomaly.",
        footer = {
            "  assay anomaly 3",
            "  assay anomaly 3 --set acknowledged --assign data-team",
            "  assay anomaly 3 --set invalid --comment \"Test orders, removed upstream\""
        })
final class AnomalyCommand extends BaseCommand {
    private static final int OCCURRENCES_SHOWN = 10;

    @Parameters(paramLabel = "ID", description = "As 'assay anomalies' lists it.")
    long id;

    @Option(
            names = "--set",
            paramLabel = "STATUS",
            description = "active, acknowledged, resolved, invalid or discarded.")
    Anomaly.@Nullable Status status;

    @Option(names = "--comment", paramLabel = "TEXT", description = "Add a comment.")
    @Nullable
    String comment;

    @Option(names = "--assign", paramLabel = "NAME", description = "Who works on it; '' for nobody.")
    @Nullable
    String assignee;

    @Override
    protected int run() {
        // Looking first keeps a wrong id from making a store.
        Anomalies.Detail found =
                new Anomalies(workspace().storeToRead(), context().clock()).detail(id);
        Anomalies.Detail detail = status == null && comment == null && assignee == null ? found : change();
        print(
                () -> AnomalyJson.anomaly(detail.anomaly(), detail.occurrences(), detail.trail()),
                terminal -> show(detail, terminal));
        return ExitCode.OK;
    }

    private Anomalies.Detail change() {
        Anomalies anomalies = new Anomalies(workspace().store(), context().clock());
        anomalies.change(id, new Anomalies.Change(status, null, assignee, comment), System.getProperty("user.name"));
        return anomalies.detail(id);
    }

    private void show(Anomalies.Detail detail, Terminal terminal) {
        Anomaly anomaly = detail.anomaly();
        terminal.line(
                Style.BOLD.on("Anomaly " + anomaly.id()),
                Span.of("  " + anomaly.type().word() + " in " + anomaly.item()));
        TextTable facts =
                new TextTable().wrapLast().row("Status", anomaly.status().word());
        facts.row("Impact", anomaly.impact().word() + ". " + anomaly.reason());
        facts.row(
                "Seen",
                anomaly.occurrences() == 1
                        ? "once, at " + time(anomaly.firstSeen())
                        : Numbers.count(anomaly.occurrences(), "time") + ", from " + time(anomaly.firstSeen()) + " to "
                                + time(anomaly.lastSeen()));
        if (anomaly.assignee() != null) {
            facts.row("Assignee", anomaly.assignee());
        }
        if (!anomaly.tags().isEmpty()) {
            facts.row("Tags", String.join(", ", anomaly.tags()));
        }
        terminal.table(2, facts);
        terminal.blank();
        terminal.lines(2, anomaly.description(), Style.PLAIN);
        if (anomaly.record() != null) {
            TextTable row = section("Row", terminal);
            anomaly.record()
                    .cells()
                    .forEach((field, value) -> row.row(field, value.isMissing() ? "(missing)" : value.text()));
            terminal.table(2, row);
        }
        if (anomaly.occurrences() > 1) {
            TextTable seen = section("Latest occurrences", terminal);
            detail.occurrences().stream()
                    .limit(OCCURRENCES_SHOWN)
                    .forEach(each -> seen.row(
                            time(each.at()),
                            "scan " + each.scanId(),
                            each.impact().word(),
                            values(each)));
            terminal.table(2, seen);
        }
        if (!detail.trail().isEmpty()) {
            TextTable trail = section("Trail", terminal);
            detail.trail()
                    .forEach(event -> trail.row(
                            time(event.at()),
                            event.actor(),
                            event.kind().word(),
                            event.text().isEmpty() ? "(none)" : event.text()));
            terminal.table(2, trail);
        }
    }

    private static TextTable section(String title, Terminal terminal) {
        terminal.blank();
        terminal.line(Style.BOLD.on(title));
        return new TextTable().wrapLast();
    }

    private static String values(Anomaly.Occurrence occurrence) {
        return occurrence.failedChecks().stream()
                .flatMap(failed -> Stream.concat(
                        Stream.of(failed.message()),
                        failed.metrics().stream().map(metric -> metric.name() + ": " + metric.display() + ".")))
                .collect(Collectors.joining(" "));
    }

    private String time(Instant time) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                .format(time.atZone(workspace().projectFile().zone()));
    }
}
