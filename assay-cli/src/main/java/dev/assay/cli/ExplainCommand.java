package dev.assay.cli;

import dev.assay.Assay;
import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.json.Json;
import dev.assay.scan.Explanation;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Show each check as a plain sentence, and the SQL that a scan would send.",
        footer = {"  assay explain", "  assay explain orders --no-sql"})
final class ExplainCommand extends BaseCommand {
    @Parameters(paramLabel = "ITEM", description = "The items to explain (default: all).")
    private List<String> items = new ArrayList<>();

    @Option(names = "--no-sql", description = "Leave the SQL out.")
    private boolean noSql;

    @Override
    protected int run() {
        List<Explanation> explanations = new Assay(workspace()).explain(items.toArray(String[]::new));
        print(
                () -> Json.object().put("items", explanations, this::json),
                terminal -> explanations.forEach(item -> show(item, terminal)));
        return ExitCode.OK;
    }

    private Json json(Explanation item) {
        return Json.object()
                .put("name", item.item())
                .put(
                        "checks",
                        item.checks(),
                        check -> Json.object()
                                .put("check", check.check())
                                .put("sentences", check.sentences())
                                .put("error", check.error()))
                .put("queries", queries(item));
    }

    private void show(Explanation item, Terminal terminal) {
        terminal.line(
                Style.BOLD.on(item.item()),
                Style.DIM.on("  " + Numbers.count(item.checks().size(), "check")));
        for (Explanation.Explained check : item.checks()) {
            terminal.line(Span.of("  "), Style.CYAN.on(check.check()));
            check.sentences().forEach(sentence -> terminal.paragraph(4, Span.of(sentence)));
            if (check.error() != null) {
                terminal.paragraph(4, Style.MAGENTA.on("It cannot run: " + check.error()));
            }
        }
        terminal.blank();
        List<String> queries = queries(item);
        for (int i = 0; i < queries.size(); i++) {
            terminal.line(Style.DIM.on("  -- Query " + (i + 1) + " of " + queries.size()));
            terminal.lines(2, queries.get(i) + ";", Style.PLAIN);
            terminal.blank();
        }
    }

    private List<String> queries(Explanation item) {
        return noSql ? List.of() : item.queries();
    }
}
