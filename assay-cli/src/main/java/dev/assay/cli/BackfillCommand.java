package dev.assay.cli;

import dev.assay.backfill.Backfill;
import dev.assay.backfill.BackfillRequest;
import dev.assay.backfill.Period;
import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import dev.assay.scan.ScanControl;
import dev.assay.store.MeasurementLog;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "backfill",
        description = {
            "Build history from a time field, for the checks that use history.",
            "It raises no anomaly, notifies nobody and can be run again. It exits with 0 whatever the verdicts."
        },
        footer = {
            "  assay backfill orders --by ordered_at --every day --incremental",
            "  assay backfill customers --by created_at --every week --since 2026-01-01"
        })
final class BackfillCommand extends BaseCommand {
    @Parameters(paramLabel = "ITEM", description = "The dataset.")
    private String item;

    @Option(
            names = "--by",
            required = true,
            paramLabel = "FIELD",
            order = 1,
            description = "The field that holds each row's time.")
    private String by;

    @Option(
            names = "--every",
            required = true,
            paramLabel = "hour|day|week",
            order = 2,
            description = "The length of a period. Match it to how often you will scan.")
    private Period every;

    @Option(
            names = "--incremental",
            order = 3,
            description = "Measure each period's own rows, not all rows up to its end.")
    private boolean incremental;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            order = 4,
            description = "Start with the period that holds this time (default: that of the first row).")
    private @Nullable GivenTime since;

    @Option(
            names = "--at",
            paramLabel = "TIME",
            order = 5,
            description = "Leave out periods that end after this time (default: now).")
    private @Nullable GivenTime at;

    @Override
    protected int run() {
        ZoneId zone = workspace().projectFile().zone();
        Instant now = at == null ? context().clock().instant() : at.in(zone);
        BackfillRequest request = new BackfillRequest(
                item,
                by,
                every,
                incremental ? Strategy.INCREMENTAL : Strategy.FULL,
                since == null ? null : since.in(zone),
                now);
        ScanControl control = new ScanControl();
        context().interrupts().onInterrupt(control::cancel);
        Backfill.Done done = new Backfill(workspace()).run(request, control);
        HistoryCommand.show(this, MeasurementLog.Filter.of(item, null), Map.of(), false);
        context().output().flush();
        done.notes().forEach(context().errors()::line);
        done.errors()
                .forEach((check, cause) -> context()
                        .errors()
                        .line(Style.of(Outcome.ERROR).on(check + " could not run: "), Span.of(cause)));
        return done.errors().isEmpty() ? ExitCode.OK : ExitCode.ERROR;
    }
}
