package dev.assay.cli;

import dev.assay.cli.terminal.Terminal;
import dev.assay.json.Json;
import dev.assay.scan.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options that every command takes, and its way to the project and the streams. */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        parameterListHeading = "%n",
        optionListHeading = "%nOptions:%n",
        footerHeading = "%nExamples:%n")
public abstract class BaseCommand implements Callable<Integer> {
    enum Format {
        TABLE,
        JSON
    }

    @Option(
            names = {"-p", "--project"},
            paramLabel = "FILE|DIR",
            order = 100,
            description = "The project file or its folder (default: ./assay.yaml).")
    private @Nullable Path project;

    @Option(
            names = "--var",
            paramLabel = "NAME=VALUE",
            order = 101,
            description = "Set a variable of the project, read as :NAME in SQL.")
    private Map<String, String> vars = new LinkedHashMap<>();

    @Option(
            names = "--format",
            paramLabel = "table|json",
            order = 102,
            description = "How to print the result (default: table).")
    private Format format = Format.TABLE;

    @Option(names = "--verbose", order = 103, description = "Show the stack trace of an error.")
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 104,
            description = "Show this help.")
    boolean help;

    private @Nullable Context context;
    private @Nullable Workspace workspace;

    /**
     * Does the work, and gives an {@link ExitCode}. To refuse, throw {@code InvalidInput}; any other {@code
     * AssayException} says that the work could not be done.
     */
    protected abstract int run();

    @Override
    public final Integer call() {
        try {
            int exitCode = run();
            if (workspace != null) {
                FlowNotes.print(workspace, context().errors());
            }
            return exitCode;
        } finally {
            if (workspace != null) {
                workspace.close();
            }
        }
    }

    final void attach(Context surroundings) {
        context = surroundings;
    }

    public final Context context() {
        return Objects.requireNonNull(context);
    }

    /** The project file, which need not exist. */
    public final Path projectPath() {
        Path given = project == null ? context().folder() : project;
        return Files.isDirectory(given) ? given.resolve("assay.yaml") : given;
    }

    public final Map<String, String> vars() {
        return vars;
    }

    /** Loads the project at the first call. It is closed when the command ends. */
    public final Workspace workspace() {
        if (workspace == null) {
            workspace = Workspace.open(
                    projectPath(), vars, context().environment(), context().clock());
        }
        return workspace;
    }

    public final boolean wantsJson() {
        return format == Format.JSON;
    }

    /** Prints the result in the form that {@code --format} asks for. */
    public final void print(Supplier<? extends Json> json, Consumer<Terminal> table) {
        if (wantsJson()) {
            context().output().json(json.get());
        } else {
            table.accept(context().output());
        }
    }
}
