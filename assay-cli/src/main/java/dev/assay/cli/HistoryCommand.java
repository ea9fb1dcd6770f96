package dev.assay.cli;

import dev.assay.cli.report.HistoryReport;
import dev.assay.data.Strategy;
import dev.assay.history.History;
import dev.assay.json.Json;
import dev.assay.json.MeasurementJson;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description = "Show an item's series of measurements.",
        footer = {
            "  assay history orders",
            "  assay history orders row_count --since 2027-01-01 --all",
            "  assay history orders --partition region=EMEA --format json"
        })
final class HistoryCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "ITEM", description = "The item.")
    private String item;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "CHECK",
            description = "List the measurements of this check or metric, or of 'score'.")
    private @Nullable String check;

    @Option(
            names = "--strategy",
            paramLabel = "full|incremental",
            order = 1,
            description = "Only the series of this kind of scan.")
    private @Nullable Strategy strategy;

    @Option(
            names = "--partition",
            paramLabel = "FIELD=VALUE",
            order = 2,
            description = "Only the groups with this value. Repeatable.")
    private Map<String, String> partition = new LinkedHashMap<>();

    @Option(names = "--since", paramLabel = "TIME", order = 3, description = "Only measurements from this time on.")
    private @Nullable GivenTime since;

    @Option(names = "--all", order = 4, description = "List every measurement, not only the latest.")
    private boolean all;

    @Override
    protected int run() {
        Instant from = since == null ? null : since.in(workspace().projectFile().zone());
        show(this, new MeasurementLog.Filter(item, check, strategy, null, from, null), partition, all);
        return ExitCode.OK;
    }

    static void show(BaseCommand command, MeasurementLog.Filter filter, Map<String, String> partition, boolean all) {
        History.Found found = new History(command.workspace()).of(filter, partition);
        List<Measurement> measurements = Stream.concat(found.measurements().stream(), found.metrics().stream())
                .toList();
        command.print(
                () -> Json.object()
                        .put("measurements", found.measurements(), MeasurementJson::measurement)
                        .put("metrics", found.metrics(), MeasurementJson::measurement),
                terminal -> {
                    HistoryReport report = new HistoryReport(
                            terminal, command.workspace().projectFile().zone(), all);
                    if (measurements.isEmpty()) {
                        terminal.line(
                                "There is no such measurement yet. 'assay scan' and 'assay backfill' record them.");
                    } else if (filter.check() == null && !all) {
                        report.summary(measurements);
                    } else {
                        report.detail(measurements);
                    }
                });
    }
}
