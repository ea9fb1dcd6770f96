package dev.assay.server.pages.form;

import dev.assay.data.Outcome;
import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import dev.assay.profile.CheckNames;
import dev.assay.project.Check;
import dev.assay.project.CheckKeys;
import dev.assay.project.Checks;
import dev.assay.project.Dataset;
import dev.assay.project.Folder;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.rule.Operand;
import dev.assay.rule.Rule;
import dev.assay.rule.RuleType;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.store.StoredCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the whole form for one item.
 *
 * @param project with the checks that were made over HTTP
 * @param edited absent for a new check
 * @param recorded the names of the metrics that have been recorded for the item
 * @param lock what a scan has locked, in words; empty if nothing
 */
record Drafter(
        Project project,
        Item item,
        @Nullable StoredCheck edited,
        String lock,
        Fields fields,
        List<String> recorded,
        LastImpact lastImpact) {
    Draft lay(Sheet sheet, Form form) {
        KeyControls keys = new KeyControls(
                sheet, fields, project.datasets().stream().map(Dataset::name).toList());
        sheet.put("item", Node.of(item.name()));
        RuleSection rule = RuleSection.lay(
                keys,
                item,
                recorded,
                lock.isEmpty() ? "" : "Locked: its history is of " + lock + ". For another, duplicate the check.");
        RuleType type = rule.type();
        // A condition over $ statistics makes a row rule judge the whole table.
        Rule.Kind kind = type.kind() == Rule.Kind.ROW
                ? read(sheet.body()).map(check -> check.rule().kind()).orElse(Rule.Kind.ROW)
                : type.kind();
        ThresholdSection threshold = kind == Rule.Kind.TABLE ? null : ThresholdSection.lay(keys, rule);
        Node.Mapping ruleAndThreshold = sheet.body();
        List<Control> scope = scope(keys, type);
        Optional<Check> gist = read(sheet.body()).or(() -> read(ruleAndThreshold));
        sheet.put(MetricSection.LIST, Node.list(List.of()));
        List<MetricSection> metrics = kind == Rule.Kind.ROW ? MetricSection.layAll(keys, form, lastImpact) : List.of();
        List<Control> details = details(keys, gist);
        List<Control> costs = Stream.of(
                        CheckKeys.POINTS,
                        CheckKeys.PERCENT,
                        CheckKeys.IMPACT,
                        CheckKeys.PREVIEW_LIMIT,
                        CheckKeys.ON_EMPTY,
                        CheckKeys.TIME_LIMIT)
                .map(key -> keys.of(key.name(), key))
                .toList();
        return new Draft(
                rule,
                scope,
                threshold,
                kind == Rule.Kind.ROW,
                metrics,
                details,
                costs,
                gist.orElse(null),
                sheet.body());
    }

    private List<Control> scope(KeyControls keys, RuleType type) {
        List<Control> controls = new ArrayList<>();
        if (type.needsDataset()) {
            controls.add(keys.of(CheckKeys.FILTER.name(), CheckKeys.FILTER)
                    .placeholder("All rows, or a condition such as region = 'EMEA'"));
        }
        if (type.operand() != Operand.QUERY) {
            controls.add(keys.of(CheckKeys.PARTITION_BY.name(), CheckKeys.PARTITION_BY)
                    .options(
                            item instanceof Folder folder
                                    ? Control.Option.ofNames(folder.partitions())
                                    : fields.names()));
        }
        return controls;
    }

    private List<Control> details(KeyControls keys, Optional<Check> gist) {
        Sheet sheet = keys.sheet();
        String usualName = edited != null
                ? edited.name()
                : gist.map(check -> new CheckNames(item).claim(check.name())).orElse("");
        Control name = sheet.control(Control.Kind.TEXT, CheckKeys.NAME.name(), "Name", Codec.EXACT)
                .placeholder(usualName)
                .help("The check's history hangs on its name.");
        // A text box drops line breaks, which must not rename a check and so cut off its history.
        boolean isUsual = name.isBlank() || name.value().equals(usualName.replaceAll("[\\r\\n]", ""));
        sheet.put(
                CheckKeys.NAME.name(),
                Node.of(isUsual ? usualName : name.value().strip()));
        if (isUsual && usualName.isEmpty()) {
            sheet.remove(CheckKeys.NAME.name());
        }
        return List.of(
                name,
                keys.of(CheckKeys.SEVERITY.name(), CheckKeys.SEVERITY, "Severity", Outcome.WARN.word())
                        .help("With Warn, a failure stops no pipeline and costs no points."),
                keys.of(CheckKeys.STATUS.name(), CheckKeys.STATUS),
                keys.of(CheckKeys.TAGS.name(), CheckKeys.TAGS),
                sheet.control(Control.Kind.TEXT, CheckKeys.OWNER.name(), "Owner", Codec.TEXT)
                        .help(CheckKeys.OWNER.help()),
                sheet.control(Control.Kind.LINES, CheckKeys.DESCRIPTION.name(), "Description", Codec.TEXT)
                        .help(CheckKeys.DESCRIPTION.help()));
    }

    /** A part of the form read as a check, so that a fault further down does not take its sentences away. */
    private Optional<Check> read(Node.Mapping body) {
        try {
            return Optional.of(Checks.fromApi(project, body));
        } catch (InvalidInput unfinished) {
            return Optional.empty();
        }
    }
}
