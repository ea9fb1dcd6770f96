package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.error.InvalidInput;
import dev.assay.importer.Importer;
import dev.assay.json.Json;
import dev.assay.text.Numbers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Turn a data contract or a dbt schema into checks.",
            "Reads the Open Data Contract Standard 3, and dbt's schema.yml. Prints a project file, and lists what it could not carry over."
        },
        footer = {
            "  assay import orders.odcs.yaml -o assay.yaml",
            "  assay import models/*.yml --data exports -o assay.yaml",
            "  assay import contract.yaml --data 'lake/{name}/*.parquet'"
        })
final class ImportCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Contracts and dbt files, which become one project.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 1,
            description = "Write the project to this new file.")
    private @Nullable Path output;

    @Option(
            names = "--data",
            paramLabel = "PATH",
            order = 2,
            description = "Read rows from files: a folder, one file, or a pattern with {name}.")
    private @Nullable Path data;

    @Option(
            names = "--server",
            paramLabel = "NAME",
            order = 3,
            description = "Which of a contract's servers holds the rows (default: the first).")
    private @Nullable String server;

    @Override
    protected int run() {
        OutputFile file = output == null ? null : new OutputFile(context(), output).requireWritable();
        if (file != null && Files.exists(file.path())) {
            throw new InvalidInput(
                    file.label()
                            + " exists, and import never writes over a file. Choose another name, and add it to the project's 'include'.");
        }
        Importer.Imported imported = new Importer(output == null ? projectPath() : output, data, server).run(files);
        if (file != null) {
            file.write(imported.yaml());
        }
        print(() -> json(imported), terminal -> {
            if (file == null) {
                context().out().print(imported.yaml());
                terminal.flush();
            }
            summarise(imported, file, file == null ? context().errors() : terminal);
        });
        return ExitCode.OK;
    }

    private static void summarise(Importer.Imported imported, @Nullable OutputFile file, Terminal terminal) {
        terminal.line("Imported " + Numbers.count(imported.checks(), "check") + " on "
                + Numbers.count(imported.datasets(), "dataset") + (file == null ? "." : " into " + file.label() + "."));
        if (!imported.skipped().isEmpty()) {
            terminal.line(Style.YELLOW.on("Not carried over:"));
            imported.skipped().forEach(skipped -> terminal.paragraph(2, Span.of(skipped.line())));
        }
        imported.notes().forEach(terminal::line);
    }

    private static Json json(Importer.Imported imported) {
        return Json.object()
                .put("datasets", imported.datasets())
                .put("checks", imported.checks())
                .put(
                        "skipped",
                        imported.skipped(),
                        skipped -> Json.object()
                                .put(
                                        "location",
                                        skipped.location() == null
                                                ? null
                                                : skipped.location().label())
                                .put("what", skipped.what())
                                .put("reason", skipped.reason()))
                .put("notes", imported.notes())
                .put("yaml", imported.yaml());
    }
}
