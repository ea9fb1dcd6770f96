package dev.assay.cli;

import dev.assay.anomaly.Anomalies;
import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.cli.terminal.TextTable;
import dev.assay.data.Impact;
import dev.assay.data.Partition;
import dev.assay.data.Word;
import dev.assay.error.InvalidInput;
import dev.assay.json.AnomalyJson;
import dev.assay.json.Json;
import dev.assay.result.ImpactValue;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "anomalies",
        description = "List anomalies, worst first; the open ones unless --status says otherwise.",
        footer = {
            "  assay anomalies",
            "  assay anomalies orders --impact high,critical --tag finance-review",
            "  assay anomalies --status resolved --format json"
        })
final class AnomaliesCommand extends BaseCommand {
    private static final int USUAL_LINES = 50;

    @Parameters(arity = "0..1", paramLabel = "ITEM", description = "Only this item's.")
    @Nullable
    String item;

    @Option(
            names = "--status",
            split = ",",
            paramLabel = "S",
            description = "open (default), all, active, acknowledged, resolved, invalid or discarded.")
    List<String> statuses = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "T", description = "Only those with one of these tags. Repeatable.")
    List<String> tags = new ArrayList<>();

    @Option(names = "--impact", split = ",", paramLabel = "I", description = "low, medium, high or critical.")
    List<Impact> impacts = new ArrayList<>();

    @Option(names = "--type", split = ",", paramLabel = "TYPE", description = "shape, record or error.")
    List<Anomaly.Type> types = new ArrayList<>();

    @Option(names = "--check", paramLabel = "NAME", description = "Only those that list this check.")
    @Nullable
    String check;

    @Option(names = "--assignee", paramLabel = "NAME", description = "Only those assigned to this name.")
    @Nullable
    String assignee;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "At most this many (default: 50 in a table, all in JSON).")
    @Nullable
    Integer limit;

    @Override
    protected int run() {
        if (limit != null && limit < 1) {
            throw new InvalidInput("--limit must be 1 or more.");
        }
        AnomalyFilter filter =
                new AnomalyFilter(statuses(), Set.copyOf(types), Set.copyOf(impacts), tags, item, check, assignee);
        Paging paging = limit == null && wantsJson()
                ? Paging.ALL
                : new Paging(1, Objects.requireNonNullElse(limit, USUAL_LINES));
        Page<Anomaly> page = new Anomalies(workspace().storeToRead(), context().clock()).list(filter, paging);
        // An item that has left the project may still have anomalies; a misspelt one must not look clean.
        if (item != null && page.items().isEmpty()) {
            workspace().projectFile().item(item);
        }
        print(
                () -> Json.object()
                        .put("anomalies", page.items(), AnomalyJson::anomaly)
                        .put("total", page.total()),
                terminal -> table(page, filter, terminal));
        return ExitCode.OK;
    }

    private Set<Anomaly.Status> statuses() {
        Set<Anomaly.Status> wanted = EnumSet.noneOf(Anomaly.Status.class);
        for (String given : statuses.isEmpty() ? List.of("open") : statuses) {
            String word = given.toLowerCase(Locale.ROOT);
            wanted.addAll(
                    switch (word) {
                        case "open" -> Anomaly.Status.OPEN;
                        case "all" -> EnumSet.allOf(Anomaly.Status.class);
                        default ->
                            Set.of(Word.parse(Anomaly.Status.class, word)
                                    .orElseThrow(() -> new InvalidInput("--status must be open, all, "
                                            + String.join(", ", Word.all(Anomaly.Status.class)) + ", not '" + given
                                            + "'.")));
                    });
        }
        return wanted;
    }

    private static void table(Page<Anomaly> page, AnomalyFilter filter, Terminal terminal) {
        if (page.items().isEmpty()) {
            terminal.line(filter.equals(AnomalyFilter.OPEN) ? "No anomaly is open." : "No anomaly matches.");
            return;
        }
        TextTable table =
                new TextTable("Id", "Impact", "Type", "Status", "Seen", "Item", "Checks", "Finding").alignRight(0, 4);
        for (Anomaly anomaly : page.items()) {
            table.row(
                    Span.of(Long.toString(anomaly.id())),
                    Style.of(anomaly.impact()).on(anomaly.impact().word()),
                    Span.of(anomaly.type().word()),
                    Span.of(anomaly.status().word()),
                    Span.of(Numbers.count(anomaly.occurrences())),
                    Span.of(anomaly.item()),
                    Span.of(anomaly.failedChecks().stream()
                            .map(Anomaly.FailedCheck::label)
                            .collect(Collectors.joining(", "))),
                    Span.of(finding(anomaly)));
        }
        terminal.table(0, table);
        terminal.blank();
        String shown = page.total() > page.items().size()
                ? Numbers.count(page.items().size()) + " of " + Numbers.count(page.total())
                        + " shown; --limit shows more. "
                : "";
        terminal.line(Style.DIM.on(shown + "'assay anomaly ID' shows one."));
    }

    /** The row of a record anomaly; else the metric that broke its limit, or the check's message. */
    private static String finding(Anomaly anomaly) {
        if (anomaly.record() != null) {
            return new Partition(anomaly.record()).label();
        }
        return anomaly.impactMetrics().stream()
                        .filter(ImpactValue::outOfRange)
                        .findFirst()
                        .map(metric -> metric.name() + " " + metric.display() + ". ")
                        .orElse("")
                + anomaly.failedChecks().get(0).message();
    }
}
