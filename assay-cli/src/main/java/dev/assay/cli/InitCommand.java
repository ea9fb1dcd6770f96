package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.cli.terminal.TextTable;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.profile.Profile;
import dev.assay.suggest.DatabaseUrl;
import dev.assay.suggest.Starter;
import dev.assay.suggest.Suggester;
import dev.assay.text.Numbers;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = "Write a first assay.yaml from files or a database, with checks that the data speaks for.",
        footer = {
            "  assay init orders.csv",
            "  assay init data/",
            "  assay init 'exports/orders_*.parquet' customers.csv",
            "  assay init jdbc:postgresql://db/shop --user assay --password-env PGPASSWORD"
        })
final class InitCommand extends BaseCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH|JDBC-URL",
            description = "Files, globs and folders, or one database.")
    private List<String> places = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "NAME",
            order = 1,
            description = "Only this table (default: all of the default schema). Repeatable.")
    private List<String> tables = new ArrayList<>();

    @Option(names = "--user", paramLabel = "NAME", order = 2, description = "The database user.")
    private @Nullable String user;

    @Option(
            names = "--password-env",
            paramLabel = "VARIABLE",
            order = 3,
            description = "The environment variable that holds the password.")
    private @Nullable String passwordVariable;

    @Option(names = "--print", order = 4, description = "Print the project instead of writing it.")
    private boolean print;

    private final List<String> unsetVariables = new ArrayList<>();

    @Override
    protected int run() {
        Path path = projectPath();
        OutputFile file = new OutputFile(
                context(),
                path.toString().matches("(?i).*\\.ya?ml") || Files.exists(path) ? path : path.resolve("assay.yaml"));
        if (!print) {
            refuseExisting(file);
            file.requireWritable();
        }
        Starter starter =
                new Starter(file.path(), context().environment(), context().clock());
        if (places.stream().anyMatch(place -> place.startsWith("jdbc:"))) {
            addDatabase(starter, Objects.requireNonNull(file.path().getParent()));
        } else if (!tables.isEmpty() || user != null || passwordVariable != null) {
            throw new InvalidInput(
                    "--table, --user and --password-env are for a database. Give its URL, which starts with jdbc:.");
        } else {
            places.forEach(place -> addFiles(starter, place));
        }
        Starter.Draft draft = Profiling.watch(context(), starter::draft);
        if (print && !wantsJson()) {
            context().out().print(draft.text());
        } else {
            if (!print) {
                refuseExisting(file);
                file.write(draft.text());
            }
            print(() -> json(file, draft), terminal -> show(file, draft, terminal));
        }
        context().out().flush();
        warnings(draft).forEach(warning -> context().errors().line(Style.YELLOW.on("warning: "), Span.of(warning)));
        return ExitCode.OK;
    }

    private void addFiles(Starter starter, String place) {
        if (place.contains("://")) {
            throw new InvalidInput(
                    "A database's URL starts with jdbc:, as in jdbc:postgresql://host/name. Files must be on this machine.");
        }
        starter.addFiles(context().folder().resolve(place).normalize());
    }

    private void addDatabase(Starter starter, Path projectFolder) {
        if (places.size() > 1) {
            throw new InvalidInput("Give one database alone, or files.");
        }
        DatabaseUrl database = DatabaseUrl.parse(places.get(0), context().folder(), projectFolder);
        boolean inUrl = database.secrets().containsKey(DatabaseUrl.PASSWORD);
        String variable = passwordVariable == null
                        && (inUrl || !context().variable(DatabaseUrl.PASSWORD).isEmpty())
                ? DatabaseUrl.PASSWORD
                : passwordVariable;
        if (variable != null && !inUrl && !context().environment().containsKey(variable)) {
            // What was given may be the password itself, so it is not repeated.
            throw new InvalidInput(
                    "--password-env takes the name of an environment variable, and none of that name is set.");
        }
        database.secrets().keySet().stream()
                .map(name -> name.equals(DatabaseUrl.PASSWORD) && variable != null ? variable : name)
                .filter(name -> context().variable(name).isEmpty())
                .forEach(unsetVariables::add);
        starter.addDatabase(database, user, variable, tables);
    }

    private static void refuseExisting(OutputFile file) {
        if (Files.exists(file.path(), LinkOption.NOFOLLOW_LINKS)) {
            throw new InvalidInput(
                    file.label()
                            + " exists, and init never writes over one. Use 'assay suggest ITEM' for more checks, or add --print.");
        }
    }

    private Json json(OutputFile file, Starter.Draft draft) {
        return Json.object()
                .put("file", print ? null : file.label())
                .put("datasets", draft.advice(), SuggestCommand::json)
                .put("warnings", warnings(draft));
    }

    private void show(OutputFile file, Starter.Draft draft, Terminal terminal) {
        TextTable table = new TextTable("Dataset", "Rows", "Fields", "Checks").alignRight(1, 2, 3);
        for (Suggester.Advice advice : draft.advice()) {
            Profile profile = advice.profile();
            table.row(
                    profile.item(),
                    Numbers.count(profile.rows()),
                    Numbers.count(profile.fields().size()),
                    Numbers.count(advice.suggestions().size()));
        }
        terminal.table(0, table);
        terminal.blank();
        terminal.line(
                Style.GREEN.on("✓ "),
                Span.of("Wrote " + file.label() + ". Look it over, then run "),
                Style.BOLD.on("assay scan" + (file.label().equals("assay.yaml") ? "" : " -p " + file.label())));
    }

    private List<String> warnings(Starter.Draft draft) {
        List<String> warnings = new ArrayList<>();
        draft.skipped().forEach((dataset, cause) -> warnings.add(dataset + " was left out. " + cause));
        for (Suggester.Advice advice : draft.advice()) {
            Profile profile = advice.profile();
            if (profile.malformed() > 0) {
                warnings.add(profile.item() + " has " + Numbers.count(profile.malformed(), "row")
                        + " with too many or too few cells. A scan fails on them, and says where they are.");
            }
            profile.allFields().stream()
                    .filter(field -> field.note() != null)
                    .forEach(field -> warnings.add(profile.item() + ", field " + field.name() + ": " + field.note()));
        }
        unsetVariables.forEach(
                name -> warnings.add("No secret was written to the file. Set " + name + " before you scan."));
        return warnings;
    }
}
