package dev.assay.cli;

import dev.assay.cli.report.StatusReport;
import dev.assay.history.ItemStatus;
import dev.assay.json.Json;
import dev.assay.json.ScanJson;
import dev.assay.project.Item;
import dev.assay.project.Project;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "status",
        description = "Show each check's latest result, without reading any data.",
        footer = {"  assay status", "  assay status orders --format json"})
final class StatusCommand extends BaseCommand {
    @Parameters(paramLabel = "ITEM", description = "The items to show (default: all).")
    private List<String> names = new ArrayList<>();

    @Override
    protected int run() {
        Project project = workspace().project();
        List<Item> items = names.isEmpty()
                ? project.items()
                : names.stream().distinct().map(project::item).toList();
        List<ItemStatus> statuses = workspace()
                .storeToRead()
                .read(transaction -> items.stream()
                        .map(item -> ItemStatus.of(item, transaction))
                        .toList());
        print(() -> json(statuses), terminal -> new StatusReport(terminal, project.zone()).print(statuses));
        return ExitCode.OK;
    }

    private static Json json(List<ItemStatus> statuses) {
        return Json.object()
                .put(
                        "items",
                        statuses,
                        status -> Json.object()
                                .put("name", status.item())
                                .put(
                                        "at",
                                        status.overview() == null
                                                ? null
                                                : status.overview().scannedAt())
                                .put(
                                        "rows",
                                        status.overview() == null
                                                ? null
                                                : status.overview().rows())
                                .put(
                                        "score",
                                        status.overview() == null
                                                ? null
                                                : status.overview().score())
                                .put("outcome", status.results().isEmpty() ? null : status.outcome())
                                .put("unscanned", status.unscanned()))
                .put(
                        "results",
                        statuses.stream()
                                .flatMap(status -> status.results().stream())
                                .toList(),
                        latest -> ScanJson.result(latest.result())
                                .put("scan", latest.scanId())
                                .put("at", latest.at())
                                .put("strategy", latest.strategy()));
    }
}
