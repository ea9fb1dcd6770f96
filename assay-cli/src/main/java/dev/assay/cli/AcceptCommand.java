package dev.assay.cli;

import dev.assay.cli.report.HistoryReport;
import dev.assay.data.Strategy;
import dev.assay.data.Value;
import dev.assay.history.Baselines;
import dev.assay.json.Json;
import dev.assay.json.MeasurementJson;
import dev.assay.project.Check;
import dev.assay.store.Measurement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "accept",
        description = {
            "Declare a check's latest measurement the new normal.",
            "Later baselines start at it. Of several series, the failing ones are accepted."
        },
        footer = {"  assay accept orders row_count", "  assay accept revenue total --partition region=EMEA"})
final class AcceptCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "ITEM", description = "The item.")
    private String item;

    @Parameters(index = "1", paramLabel = "CHECK", description = "The check's name.")
    private String check;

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

    @Override
    protected int run() {
        List<Measurement> accepted = new Baselines(workspace()).accept(item, check, partition, strategy);
        print(() -> Json.object().put("accepted", accepted, MeasurementJson::measurement), terminal -> {
            accepted.forEach(measurement -> terminal.line(sentence(measurement)));
            if (hasFixedLimits()) {
                terminal.line("The check's fixed limits still apply. To move those, edit the check.");
            }
        });
        return ExitCode.OK;
    }

    private String sentence(Measurement measurement) {
        String value = measurement.value() instanceof Value.Nested
                ? "the measurement"
                : measurement.unit().format(measurement.value());
        return "Accepted " + value + " of "
                + HistoryReport.time(measurement.at(), workspace().projectFile().zone()) + " as the new normal of "
                + HistoryReport.title(measurement.series())
                + (measurement.series().strategy() == Strategy.INCREMENTAL ? " in incremental scans." : ".");
    }

    private boolean hasFixedLimits() {
        return workspace().project().item(item).checks().stream()
                .filter(known -> known.name().equals(check))
                .map(Check::threshold)
                .filter(Objects::nonNull)
                .anyMatch(threshold ->
                        !threshold.usesHistory() || threshold.limits().isPresent());
    }
}
