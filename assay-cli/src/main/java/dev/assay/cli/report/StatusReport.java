package dev.assay.cli.report;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.cli.terminal.TextTable;
import dev.assay.history.ItemStatus;
import dev.assay.store.ItemLog;
import dev.assay.text.Numbers;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The latest result of each check, worst first within each item. */
public record StatusReport(Terminal terminal, ZoneId zone) {
    public void print(List<ItemStatus> statuses) {
        statuses.forEach(this::item);
        if (statuses.stream().allMatch(status -> status.results().isEmpty())) {
            terminal.line("Nothing has been scanned yet. Run 'assay scan'.");
        }
    }

    private void item(ItemStatus status) {
        ItemLog.Overview overview = status.overview();
        List<String> facts = new ArrayList<>();
        if (overview != null) {
            Optional.ofNullable(overview.score()).ifPresent(score -> facts.add("score " + Numbers.exact(score)));
            facts.add("scanned " + HistoryReport.time(overview.scannedAt(), zone) + " " + HistoryReport.name(zone));
        }
        terminal.line(
                Style.BOLD.on(status.item()), Style.DIM.on(facts.isEmpty() ? "" : "  " + String.join(", ", facts)));
        TextTable table = new TextTable().wrapLast();
        status.results().stream()
                .sorted(Comparator.comparing(latest -> Standing.of(latest.result())))
                .forEach(latest -> {
                    Standing standing = Standing.of(latest.result());
                    boolean older = overview != null && latest.at().isBefore(overview.scannedAt());
                    table.row(
                            Style.of(standing.look()).on(standing.badge()),
                            Span.of(ScanSummary.name(latest.result())),
                            Span.of(latest.result().message()
                                    + (older ? " As of " + HistoryReport.time(latest.at(), zone) + "." : "")));
                });
        status.unscanned()
                .forEach(check ->
                        table.row(Style.DIM.on("- no result"), Span.of(check), Style.DIM.on("Not scanned yet.")));
        terminal.table(2, table);
        terminal.blank();
    }
}
