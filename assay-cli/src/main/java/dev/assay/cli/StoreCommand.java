package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;
import dev.assay.project.Project;
import dev.assay.project.Source;
import dev.assay.scan.Services;
import dev.assay.text.Numbers;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
        name = "store",
        description = "Look after the store.",
        mixinStandardHelpOptions = true,
        subcommands = {StoreCommand.Copy.class, StoreCommand.Upgrade.class},
        footerHeading = "%nExamples:%n",
        footer = {"  assay store copy", "  assay store upgrade"})
final class StoreCommand {
    @Command(
            name = "copy",
            description =
                    "Copy the embedded store, .assay/assay.db, into the empty PostgreSQL store that the project's 'store' block names.",
            footer = {"  assay store copy", "  PGPASSWORD=... assay store copy -p shop"})
    static final class Copy extends BaseCommand {
        @Override
        protected int run() {
            Project project = workspace().projectFile();
            Source target = project.store();
            if (target == null) {
                throw new InvalidInput(
                        "Name the PostgreSQL store in the project file first: store: {url: \"jdbc:postgresql://host/database\", user: assay, password: \"${PGPASSWORD}\"}");
            }
            Map<String, Long> rows = Services.store()
                    .copy(project.folder(), target.login(context().environment()));
            JsonObject tables = Json.object();
            rows.forEach(tables::put);
            print(
                    () -> Json.object().put("copied", tables),
                    terminal -> terminal.paragraph(
                            0,
                            Span.of(
                                    "Copied " + Numbers.count(rows.getOrDefault("scans", 0L), "scan") + ", "
                                            + Numbers.count(rows.getOrDefault("measurements", 0L), "measurement")
                                            + " and all else to PostgreSQL. The embedded store is still there, and no longer used.")));
            return ExitCode.OK;
        }
    }

    @Command(
            name = "upgrade",
            description =
                    "Create the store, or bring one from an older release up to date. Any command that writes does so too.",
            footer = {"  assay store upgrade"})
    static final class Upgrade extends BaseCommand {
        @Override
        protected int run() {
            workspace().store();
            print(() -> Json.object().put("up_to_date", true), terminal -> terminal.line("The store is up to date."));
            return ExitCode.OK;
        }
    }
}
