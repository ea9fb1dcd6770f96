package dev.assay.server.pages.form;

import dev.assay.data.FieldType;
import dev.assay.document.Documents;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.project.Dataset;
import dev.assay.project.Folder;
import dev.assay.project.Item;
import dev.assay.rule.MetricNames;
import dev.assay.rule.Rule;
import dev.assay.rule.RuleType;
import dev.assay.rule.Rules;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Words;
import dev.assay.sql.SqlText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rule, its subject and its own keys. */
public record RuleSection(RuleType type, Control rule, List<Control> controls) {
    static final String COMPARISON = "properties.comparison";

    /** @param lock why the rule, its field and its comparison cannot change; empty if they can */
    static RuleSection lay(KeyControls keys, Item item, List<String> recorded, String lock) {
        List<RuleType> offered = Rules.all().stream()
                .filter(type -> !type.isFileOnly() && (item instanceof Dataset || !type.needsDataset()))
                .toList();
        Control rule = keys.sheet()
                .control(
                        Control.Kind.SELECT,
                        "rule",
                        "Rule",
                        Codec.TEXT,
                        offered.get(0).name())
                .options(offered.stream()
                        .map(type -> new Control.Option(type.name(), Words.label(type.name()), group(type.kind())))
                        .toList());
        RuleType type = Rules.find(rule.value()).orElse(offered.get(0));
        List<Control> controls = new ArrayList<>();
        subject(keys, type, metrics(item, recorded)).ifPresent(subject -> controls.add(subject.locked(lock)));
        for (Key<?> key : type.keys()) {
            String path = "properties." + (key.name().equals("expression") ? "other_expression" : key.name());
            controls.add(keys.of(path, key).locked(path.equals(COMPARISON) ? lock : ""));
        }
        return new RuleSection(type, rule.help(KeyControls.plain(type.help())).locked(lock), controls);
    }

    private static String group(Rule.Kind kind) {
        return switch (kind) {
            case ROW -> "Test each row";
            case MEASURE -> "Follow a number";
            case TABLE -> "Test the whole table";
        };
    }

    private static Optional<Control> subject(KeyControls keys, RuleType type, List<String> metrics) {
        Predicate<FieldType> fits =
                fieldType -> type.fits().isEmpty() || type.fits().contains(fieldType);
        return switch (type.operand()) {
            case NONE, FILE -> Optional.empty();
            case FIELD -> Optional.of(keys.field("fields", "Field", Codec.NAMES, fits));
            case OPTIONAL_FIELD ->
                Optional.of(keys.field("fields", "Field", Codec.NAMES, fits).placeholder("None"));
            case FIELDS, SCHEMA -> Optional.of(keys.manyFields("fields", "Fields"));
            case CONDITION -> Optional.of(sql(keys, type, "Condition"));
            case AGGREGATE -> Optional.of(sql(keys, type, "Aggregate"));
            case QUERY -> Optional.of(sql(keys, type, "Query"));
            case METRIC ->
                Optional.of(keys.sheet()
                        .control(Control.Kind.TEXT, "fields", "Metric", Codec.NAMES)
                        .options(Control.Option.ofNames(metrics)));
        };
    }

    private static Control sql(KeyControls keys, RuleType type, String label) {
        String example = Sheet.at(Documents.parseYaml(type.example(), Path.of("example")), type.name())
                                .orElse(null)
                        instanceof Node.Scalar text
                ? text.text()
                : "";
        List<String> names =
                keys.fields().types().keySet().stream().map(SqlText::name).toList();
        int mostNamed = 40;
        return keys.sheet()
                .control(Control.Kind.CODE, "properties.expression", label, Codec.TEXT)
                .placeholder("Such as " + example)
                .help(names.isEmpty() || names.size() > mostNamed ? "" : "Fields: " + String.join(", ", names));
    }

    private static List<String> metrics(Item item, List<String> recorded) {
        return Stream.of(
                        recorded,
                        item instanceof Folder ? MetricNames.OF_FOLDERS : List.<String>of(),
                        MetricNames.OF_BUILDS)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    String valueOf(String name) {
        return controls.stream()
                .filter(control -> control.name().equals(name))
                .map(Control::value)
                .findFirst()
                .orElse("");
    }
}
