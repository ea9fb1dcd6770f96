package dev.assay.cli;

import dev.assay.cli.terminal.Terminal;
import dev.assay.cli.terminal.TextTable;
import dev.assay.item.MetricPoint;
import dev.assay.item.MetricRecorder;
import dev.assay.json.Json;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.text.Numbers;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code record}, {@code evaluate} and {@code build} share: they record metrics for one item, and then scan it. */
final class RecordingOptions {
    @Option(
            names = "--partition",
            paramLabel = "F=V",
            order = 10,
            description = "Record for this partition, and scan only it. Repeatable.")
    private Map<String, String> partition = new LinkedHashMap<>();

    @Mixin
    private ScanOptions scan = new ScanOptions();

    /** Refuses a wrong call before any work is done. */
    MetricRecorder recorder(BaseCommand command, String item, @Nullable String version) {
        scan.request(command, List.of(item));
        return new MetricRecorder(
                command.workspace(), command.workspace().project().item(item), version, partition);
    }

    /** The time that {@code --at} gives, or else now. */
    Instant time(BaseCommand command) {
        return Objects.requireNonNullElseGet(
                        scan.request(command, List.of()).at(), command.context().clock()::instant)
                .truncatedTo(ChronoUnit.MICROS);
    }

    /** Shows what was recorded, and scans the item if it has anything to check. */
    int report(BaseCommand command, Item item, List<MetricPoint> recorded, Instant at) {
        boolean hasChecks = item.checks().stream().anyMatch(check -> check.status() == Check.Status.ACTIVE);
        if (!hasChecks || !command.wantsJson()) {
            command.print(() -> json(item, recorded), terminal -> table(terminal, item, recorded, hasChecks));
        }
        return hasChecks
                ? scan.scan(
                        command,
                        scan.request(command, List.of(item.name()))
                                .withPartition(partition)
                                .at(at))
                : ExitCode.OK;
    }

    private static Json json(Item item, List<MetricPoint> recorded) {
        return Json.object()
                .put("item", item.name())
                .put(
                        "metrics",
                        recorded,
                        point -> Json.object()
                                .put("name", point.name())
                                .put("value", point.value())
                                .put("version", point.version()));
    }

    private static void table(Terminal terminal, Item item, List<MetricPoint> recorded, boolean hasChecks) {
        String version = recorded.stream()
                .map(MetricPoint::version)
                .filter(Objects::nonNull)
                .findFirst()
                .map(name -> ", version " + name)
                .orElse("");
        terminal.line("Recorded " + Numbers.count(recorded.size(), "metric") + " for " + item.name() + version + ":");
        TextTable table = new TextTable("Metric", "Value");
        recorded.forEach(point -> table.row(
                point.name(),
                point.value().isMissing() ? "(no value)" : point.unit().format(point.value())));
        terminal.table(2, table);
        terminal.blank();
        if (!hasChecks) {
            terminal.line("It has no active checks, so nothing was judged.");
        }
    }
}
