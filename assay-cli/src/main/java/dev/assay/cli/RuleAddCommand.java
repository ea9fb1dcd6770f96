package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.data.Outcome;
import dev.assay.data.Word;
import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.document.Scalars;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;
import dev.assay.json.ProfileJson;
import dev.assay.profile.QuickCheck;
import dev.assay.profile.QuickRule;
import dev.assay.profile.QuickRules;
import dev.assay.project.Check;
import dev.assay.project.Checks;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Scanner;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Make a check from a field's profile, and append it to the project file.",
        footer = {
            "  assay rule add orders order_id unique",
            "  assay rule add orders amount valid-values --min 0 --max 5000",
            "  assay rule add orders status valid-values --values paid,shipped",
            "  assay rule add orders country distribution --top 3 --change 10,10,25 --print"
        })
final class RuleAddCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "ITEM", description = "The dataset.")
    private String item;

    @Parameters(index = "1", paramLabel = "FIELD", description = "Its field.")
    private String field;

    @Parameters(index = "2", paramLabel = "KIND", description = "unique, valid-values or distribution.")
    private String kind;

    @Option(
            names = "--values",
            split = ",",
            paramLabel = "VALUE",
            order = 1,
            description = "The valid values, or those whose shares to follow (default for valid-values: as observed).")
    private List<String> values = new ArrayList<>();

    @Option(
            names = "--value",
            paramLabel = "VALUE",
            order = 2,
            description = "One such value, which may hold a comma. Repeatable.")
    private List<String> wholeValues = new ArrayList<>();

    @Option(names = "--top", paramLabel = "N", order = 3, description = "Take the N most frequent values.")
    private int top;

    @Option(names = "--bottom", paramLabel = "N", order = 4, description = "Take the N least frequent values.")
    private int bottom;

    @Option(names = "--min", paramLabel = "LIMIT", order = 5, description = "The least valid number or time.")
    private @Nullable String min;

    @Option(names = "--max", paramLabel = "LIMIT", order = 6, description = "The greatest valid number or time.")
    private @Nullable String max;

    @Option(
            names = "--change",
            split = ",",
            paramLabel = "PERCENT",
            order = 7,
            description =
                    "How far a share may move, in percent of itself: one for all values, or one for each (default: 10).")
    private List<String> change = new ArrayList<>();

    @Option(names = "--individual", order = 8, description = "Make a check for each value of a distribution.")
    private boolean individual;

    @Option(names = "--name", paramLabel = "NAME", order = 9, description = "The check's name.")
    private @Nullable String name;

    @Option(
            names = "--where",
            paramLabel = "SQL",
            order = 10,
            description = "Break on this condition instead, as a breaks_when.")
    private @Nullable String where;

    @Option(
            names = "--points",
            paramLabel = "N",
            order = 11,
            description = "Points to deduct for each --percent of rows that fail (default: 1).")
    private String points = "1";

    @Option(names = "--percent", paramLabel = "N", order = 12, description = "See --points (default: 1).")
    private String percent = "1";

    @Option(names = "--preview-limit", paramLabel = "N", order = 13, description = "Failing rows to keep (default: 1).")
    private int previewLimit = QuickCheck.Costs.USUAL.previewLimit();

    @Option(
            names = "--time-limit",
            paramLabel = "DURATION",
            order = 14,
            description = "How long it may run (default: 1m).")
    private String timeLimit = QuickCheck.Costs.USUAL.timeLimit();

    @Option(names = "--print", order = 15, description = "Only show the check, as JSON.")
    private boolean print;

    @Override
    protected int run() {
        QuickRule rule = rule();
        QuickCheck.Costs costs =
                new QuickCheck.Costs(number("--points", points), number("--percent", percent), previewLimit, timeLimit);
        QuickRules quickRules = new QuickRules(workspace());
        List<QuickCheck> proposed = Profiling.watch(context(), control -> quickRules.propose(item, rule, control));
        if (proposed.size() > 1 && (name != null || where != null)) {
            throw new InvalidInput("--name and --where are for one check, and this makes " + proposed.size()
                    + ". Add them one at a time.");
        }
        List<QuickCheck> checks = quickRules.withFreeNames(
                item,
                proposed.stream().map(check -> edited(check).costing(costs)).toList());
        checks.forEach(this::vet);
        checks.stream()
                .flatMap(check -> check.absentValues().stream())
                .forEach(value -> context()
                        .errors()
                        .line(
                                Style.YELLOW.on("warning: "),
                                Span.of(field + " never holds '" + value
                                        + "', so the check fails as soon as it does. Is it spelt right?")));

        JsonObject json = Json.object().put("checks", checks, ProfileJson::quickCheck);
        if (print) {
            context().output().json(json);
            return ExitCode.OK;
        }
        String file = new ProjectFileEdit(this)
                .append(
                        item,
                        Documents.toYaml(Node.list(
                                checks.stream().map(QuickCheck::fileForm).toList())));
        print(
                () -> json.put("file", file),
                terminal -> checks.forEach(check -> {
                    terminal.line(
                            Style.GREEN.on("✓ "),
                            Span.of("Added "),
                            Style.BOLD.on(check.name()),
                            Span.of(" to " + item + " in " + file + ". It runs with the next scan, and breaks where"));
                    terminal.paragraph(2, Style.CYAN.on(check.where()));
                }));
        return ExitCode.OK;
    }

    private QuickRule rule() {
        QuickRule.Kind known = Word.parse(QuickRule.Kind.class, kind.replace('_', '-'))
                .orElseThrow(() -> new InvalidInput("There is no quick rule '" + kind + "'. Use "
                        + String.join(", ", Word.all(QuickRule.Kind.class)) + "."));
        List<String> named = Stream.concat(values.stream().map(String::strip), wholeValues.stream())
                .toList();
        return new QuickRule(
                field,
                known,
                named,
                min,
                max,
                top,
                bottom,
                change.stream().map(text -> number("--change", text)).toList(),
                individual);
    }

    private QuickCheck edited(QuickCheck check) {
        QuickCheck named = name == null ? check : check.named(name);
        return where == null ? named : named.breakingWhen(where);
    }

    /** The project must stay valid, and a condition of the user's own must fit the data. */
    private void vet(QuickCheck quick) {
        Check check = Checks.fromFile(workspace().projectFile(), item, quick.fileForm());
        if (where != null) {
            new Scanner(workspace())
                    .dryRun(check, new ScanControl()).results().stream()
                            .filter(result -> result.outcome() == Outcome.ERROR)
                            .findFirst()
                            .ifPresent(result -> {
                                throw new InvalidInput("The condition cannot run. " + result.message());
                            });
        }
    }

    private static BigDecimal number(String option, String text) {
        return Scalars.number(text)
                .or(() -> Scalars.percent(text))
                .orElseThrow(() -> new InvalidInput(option + " takes a number, and '" + text + "' is none."));
    }
}
