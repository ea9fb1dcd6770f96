package dev.assay.cli;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.json.Json;
import dev.assay.project.Check;
import dev.assay.project.Checks;
import dev.assay.project.Item;
import dev.assay.project.ItemKind;
import dev.assay.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description =
                "Print the checks that were made over HTTP as YAML. Once they stand in the project file, or in a file that it includes, it owns them, with their history.",
        footer = {"  assay export", "  assay export orders > checks/orders.yaml"})
final class ExportCommand extends BaseCommand {
    @Parameters(paramLabel = "ITEM", description = "Only these items' checks (default: all).")
    List<String> names = new ArrayList<>();

    @Override
    protected int run() {
        Project project = workspace().project();
        List<Item> items = (names.isEmpty()
                        ? project.items().stream()
                        : names.stream().distinct().map(project::item))
                .filter(item -> !exported(item).isEmpty())
                .toList();
        if (wantsJson()) {
            List<Check> checks =
                    items.stream().flatMap(item -> exported(item).stream()).toList();
            context()
                    .output()
                    .json(Json.object()
                            .put("checks", checks, check -> Json.of(Documents.parseJson(check.definition()))));
        } else {
            context()
                    .out()
                    .print(
                            items.isEmpty()
                                    ? "# No check made over HTTP is left to export.\n"
                                    : Documents.toYaml(projectFile(items)));
        }
        return ExitCode.OK;
    }

    private static List<Check> exported(Item item) {
        return item.checks().stream()
                .filter(check -> check.location() == null && check.status() != Check.Status.ARCHIVED)
                .toList();
    }

    private static Node projectFile(List<Item> items) {
        Node.Mapping file = Node.Mapping.EMPTY;
        for (ItemKind kind : ItemKind.values()) {
            List<Node.Entry> section = items.stream()
                    .filter(item -> item.kind().equals(kind.name().toLowerCase(Locale.ROOT)))
                    .map(item -> new Node.Entry(
                            item.name(),
                            Node.Mapping.EMPTY.with(
                                    "checks",
                                    Node.list(exported(item).stream()
                                            .map(check -> Checks.toFileForm(check.definition()))
                                            .toList()))))
                    .toList();
            file = section.isEmpty() ? file : file.with(kind.sectionName(), Node.map(section));
        }
        return file;
    }
}
