package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.data.Partition;
import dev.assay.engine.Table;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.scan.FailedRowsExport;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Workspace;
import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "failed-rows",
        description = "Write every row that fails a dataset's row rules, and on request the others.",
        footer = {
            "  assay failed-rows orders -o failed.csv",
            "  assay failed-rows orders amount_between -o negative.jsonl",
            "  assay failed-rows orders -o quarantine.parquet --valid clean.parquet"
        })
final class FailedRowsCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "ITEM", description = "The dataset.")
    private String item;

    @Parameters(index = "1..*", paramLabel = "CHECK", description = "The checks (default: all active row rules).")
    private List<String> checks = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            order = 1,
            description = "For the failing rows, with a failed_checks column: .csv, .parquet or .jsonl.")
    private Path failed;

    @Option(names = "--valid", paramLabel = "FILE", order = 2, description = "For all other rows.")
    private @Nullable Path valid;

    @Option(names = "--at", paramLabel = "TIME", order = 3, description = "The time that checks take for now.")
    private @Nullable GivenTime at;

    @Override
    protected int run() {
        if (failed.equals(valid)) {
            throw new InvalidInput("-o and --valid name the same file. Give each its own.");
        }
        Workspace workspace = workspace();
        Stream.of(failed, valid)
                .filter(Objects::nonNull)
                .forEach(path -> new OutputFile(context(), path)
                        .requireWritable()
                        .requireApartFrom(workspace)
                        .makeFolder());
        Instant now = at == null
                ? context().clock().instant()
                : at.in(workspace.projectFile().zone());
        ScanControl control = new ScanControl();
        context().interrupts().onInterrupt(control::cancel);
        FailedRowsExport.Written written = ProgressLine.during(
                context(),
                () -> "Writing the rows of " + item,
                () -> new FailedRowsExport(workspace, control)
                        .write(item, checks, Partition.WHOLE, now, failed, valid));
        print(
                () -> Json.object()
                        .put("item", item)
                        .put("failed", written.failed())
                        .put("valid", written.valid())
                        .put(
                                "malformed",
                                written.malformed().map(Table.Malformed::count).orElse(0L)),
                terminal -> show(written, terminal));
        if (valid != null && !written.masked().isEmpty()) {
            context().out().flush();
            context()
                    .errors()
                    .line(
                            Style.YELLOW.on("warning: "),
                            Span.of(context().label(valid) + " too holds *** in place of what is masked: "
                                    + String.join(", ", written.masked()) + "."));
        }
        written.malformed().ifPresent(this::warn);
        return written.malformed().isPresent() ? ExitCode.FAILED : ExitCode.OK;
    }

    private void warn(Table.Malformed rows) {
        context().out().flush();
        context()
                .errors()
                .line(
                        Style.RED.on("error: "),
                        Span.of("Not written: " + Numbers.count(rows.count(), "row")
                                + " with too many or too few cells (" + String.join(", ", rows.firstPlaces())
                                + "). Mend the file."));
    }

    private void show(FailedRowsExport.Written written, Terminal terminal) {
        terminal.line("Wrote " + Numbers.count(written.failed(), "failing row") + " to "
                + context().label(failed) + ".");
        if (valid != null && written.valid() != null) {
            terminal.line("Wrote " + Numbers.count(written.valid(), "valid row") + " to "
                    + context().label(valid) + ".");
        }
    }
}
