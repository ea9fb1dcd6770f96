package dev.assay.cli;

import dev.assay.cli.report.HistoryReport;
import dev.assay.document.Scalars;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.store.Transaction;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.time.Instant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "prune",
        description = {
            "Remove old history from the store.",
            "Each check's latest result, open anomalies and incremental marks stay."
        },
        footer = {"  assay prune --older-than 400d"})
final class PruneCommand extends BaseCommand {
    private static final BigDecimal LONGEST_SECONDS = BigDecimal.TEN.pow(12);

    @Option(
            names = "--older-than",
            required = true,
            paramLabel = "AGE",
            order = 1,
            description = "Such as 400d, 12w or 48h.")
    private String olderThan;

    @Override
    protected int run() {
        BigDecimal seconds = Scalars.seconds(olderThan)
                .orElseThrow(() -> new InvalidInput(
                        "--older-than needs an age with its unit, such as 400d, 12w or 48h, not '" + olderThan + "'."));
        if (olderThan.matches("\\s*[\\d.]+\\s*m\\s*")) {
            throw new InvalidInput("--older-than " + olderThan
                    + " would mean minutes, not months. Write days, as in 180d, or spell out 'minutes'.");
        }
        Instant before = context()
                .clock()
                .instant()
                .minusSeconds(seconds.min(LONGEST_SECONDS).longValue());
        Transaction.Pruned pruned = workspace().store().write(transaction -> transaction.prune(before));
        print(
                () -> Json.object()
                        .put("before", before)
                        .put("measurements", pruned.measurements())
                        .put("scans", pruned.scans())
                        .put("anomalies", pruned.anomalies()),
                terminal -> terminal.line("Removed " + Numbers.count(pruned.measurements(), "measurement") + ", "
                        + Numbers.count(pruned.scans(), "scan") + " and " + Numbers.count(pruned.anomalies())
                        + (pruned.anomalies() == 1 ? " closed anomaly" : " closed anomalies") + " from before "
                        + HistoryReport.time(before, workspace().projectFile().zone()) + "."));
        return ExitCode.OK;
    }
}
