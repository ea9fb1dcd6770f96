package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;
import dev.assay.suggest.Suggester;
import dev.assay.suggest.Suggestion;
import dev.assay.text.Numbers;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "suggest",
        description = "Propose more checks for a dataset, each with its evidence.",
        footer = {"  assay suggest orders", "  assay suggest orders --add"})
final class SuggestCommand extends BaseCommand {
    @Parameters(paramLabel = "ITEM", description = "The dataset.")
    private String item;

    @Option(names = "--add", description = "Append them to the project file.")
    private boolean add;

    @Override
    protected int run() {
        Suggester.Advice advice =
                Profiling.watch(context(), control -> new Suggester(workspace()).suggest(item, control));
        List<Suggestion> suggestions = advice.suggestions();
        String yaml = suggestions.stream().map(Suggestion::yaml).collect(Collectors.joining());
        String file = add && !suggestions.isEmpty() ? new ProjectFileEdit(this).append(item, yaml) : null;
        print(() -> json(advice).put("file", file), terminal -> {
            if (suggestions.isEmpty()) {
                terminal.line("The data of " + item + " speaks for no check that it does not have.");
            } else if (file != null) {
                terminal.line(
                        Style.GREEN.on("✓ "),
                        Span.of("Added " + Numbers.count(suggestions.size(), "check") + " to " + item + " in " + file
                                + "."));
            } else {
                terminal.line(Style.BOLD.on("# " + Numbers.count(suggestions.size(), "more check") + " for " + item
                        + ". Copy some under its 'checks', or take all with --add."));
                yaml.lines().forEach(line -> terminal.line((line.startsWith("#") ? Style.DIM : Style.PLAIN).on(line)));
            }
        });
        return ExitCode.OK;
    }

    static JsonObject json(Suggester.Advice advice) {
        return Json.object()
                .put("item", advice.profile().item())
                .put("rows", advice.profile().rows())
                .put("checks", advice.suggestions(), suggestion -> {
                    JsonObject check = Json.object()
                            .put("name", suggestion.name())
                            .put("rule", suggestion.ruleName())
                            .put("fields", suggestion.fields())
                            .put("evidence", suggestion.evidence());
                    suggestion.rule().entries().forEach(entry -> check.put(entry.key(), Json.of(entry.value())));
                    return check;
                });
    }
}
