package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import dev.assay.json.Json;
import dev.assay.project.Check;
import dev.assay.project.Project;
import dev.assay.text.Numbers;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "validate",
        description = "Check the project file without reading data.",
        footer = {"  assay validate", "  assay validate -p pipelines/orders --format json"})
final class ValidateCommand extends BaseCommand {
    @Override
    protected int run() {
        Project project;
        try {
            project = workspace().projectFile();
        } catch (InvalidInput invalid) {
            if (wantsJson()) {
                context().output().json(Json.object().put("valid", false).put("faults", invalid.faults(), this::fault));
            }
            throw invalid;
        }
        List<Check> checks =
                project.items().stream().flatMap(item -> item.checks().stream()).toList();
        long inactive = checks.stream()
                .filter(check -> check.status() != Check.Status.ACTIVE)
                .count();
        print(
                () -> Json.object()
                        .put("valid", true)
                        .put("faults", List.of())
                        .put("items", project.items().size())
                        .put("checks", checks.size()),
                terminal -> terminal.line(
                        Style.GREEN.on("✓ "),
                        Span.of(context().label(project.file()) + " is valid: "
                                + Numbers.count(project.items().size(), "item") + ", "
                                + Numbers.count(checks.size(), "check")
                                + (inactive == 0 ? "." : " (" + Numbers.count(inactive) + " not active)."))));
        return ExitCode.OK;
    }

    private Json fault(Fault fault) {
        Location location = fault.location();
        return Json.object()
                .put("file", location == null ? null : context().label(location.file()))
                .put("line", location == null ? null : Long.valueOf(location.line()))
                .put("message", fault.message());
    }
}
