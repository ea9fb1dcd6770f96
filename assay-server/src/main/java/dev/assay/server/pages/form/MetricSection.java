package dev.assay.server.pages.form;

import dev.assay.data.FieldType;
import dev.assay.data.Word;
import dev.assay.document.Node;
import dev.assay.impact.ImpactDisplay;
import dev.assay.project.ImpactMetric;
import dev.assay.result.ImpactValue;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One impact metric.
 *
 * @param key tells it from the form's other metrics
 * @param lastValue a sentence; empty until the check has failed
 */
public record MetricSection(
        String key, Control mode, List<Control> formula, List<Control> range, String lastValue, Control filter) {
    static final int MOST = 10;
    static final String LIST = "impact_metrics";
    private static final String KEYS = "metric";
    private static final String GUIDED = "guided";
    private static final String EXPRESSION = "expression";
    private static final String SQL = "sql";
    private static final BigDecimal SAMPLE = new BigDecimal("1234567.89");

    /** Gives the form a key for each of the check's metrics, and its id, which no control shows and a new name leaves alone. */
    static Form opening(Form form, Node check) {
        Form opened = form;
        if (Sheet.at(check, LIST).orElse(null) instanceof Node.Sequence metrics) {
            for (int i = 0; i < metrics.items().size(); i++) {
                String id = Sheet.at(metrics.items().get(i), "id").orElse(null) instanceof Node.Scalar text
                        ? text.text()
                        : "";
                opened = adding(opened).with(names(Integer.toString(i)) + "id", id);
            }
        }
        return opened;
    }

    static Form adding(Form form) {
        long next = form.ids(KEYS).stream().mapToLong(Long::longValue).max().orElse(-1) + 1;
        return form.with(
                KEYS,
                Stream.concat(form.texts(KEYS).stream(), Stream.of(Long.toString(next)))
                        .toList());
    }

    static Form removing(Form form, String key) {
        Map<String, List<String>> kept = new LinkedHashMap<>(form.values());
        kept.keySet().removeIf(name -> name.startsWith(names(key)));
        return new Form(kept)
                .with(
                        KEYS,
                        form.texts(KEYS).stream()
                                .filter(other -> !other.equals(key))
                                .toList());
    }

    static List<MetricSection> layAll(KeyControls keys, Form form, LastImpact last) {
        List<MetricSection> sections = new ArrayList<>();
        List<Node> bodies = new ArrayList<>();
        // One past the limit is enough for the validator to refuse them.
        for (String key : form.texts(KEYS).stream().distinct().limit(MOST + 1).toList()) {
            Sheet sheet = keys.sheet().entry(LIST, sections.size(), names(key));
            String id = form.text(names(key) + "id");
            if (!id.isEmpty()) {
                sheet.put("id", Node.of(id));
            }
            sections.add(lay(key, new KeyControls(sheet, keys.fields(), keys.datasets()), last.find(id), last.day()));
            bodies.add(sheet.body());
        }
        keys.sheet().put(LIST, Node.list(bodies));
        return sections;
    }

    private static String names(String key) {
        return KEYS + "." + key + ".";
    }

    private static MetricSection lay(String key, KeyControls keys, Optional<ImpactValue> last, String day) {
        Sheet sheet = keys.sheet();
        String opened = Stream.of(GUIDED, EXPRESSION, SQL)
                .filter(kind -> sheet.opened(kind).isPresent())
                .findFirst()
                .orElse(GUIDED);
        Control mode = sheet.steering(Control.Kind.SELECT, "mode", "mode", "How it is defined", opened)
                .options(Control.Option.ofWords(List.of(GUIDED, EXPRESSION)));
        List<Control> formula = new ArrayList<>();
        String usualName = "";
        boolean isAge = false;
        switch (mode.value()) {
            case SQL ->
                formula.add(sheet.control(Control.Kind.CODE, SQL, "SQL", Codec.TEXT)
                        .locked("It was written as SQL, which only the API can change."));
            case EXPRESSION ->
                formula.add(sheet.control(Control.Kind.CODE, EXPRESSION, "Expression", Codec.TEXT)
                        .placeholder("Such as sum(amount)")
                        .help("One calculation over the failed rows, from any field."));
            default -> {
                Control choice = sheet.control(
                                Control.Kind.SELECT,
                                "guided.measure",
                                "What do you want to know?",
                                Codec.TEXT,
                                ImpactMetric.GuidedMeasure.TOTAL.word())
                        .options(Arrays.stream(ImpactMetric.GuidedMeasure.values())
                                .map(measure -> Control.Option.of(measure.word(), question(measure)))
                                .toList());
                ImpactMetric.GuidedMeasure measure = Word.parse(ImpactMetric.GuidedMeasure.class, choice.value())
                        .orElse(ImpactMetric.GuidedMeasure.TOTAL);
                Control field =
                        keys.field("guided.field", "Field to measure", Codec.EXACT, type -> fits(measure, type));
                formula.addAll(List.of(choice, field));
                usualName = question(measure) + (field.isBlank() ? "" : " (" + field.value() + ")");
                isAge = measure.isAge();
            }
        }
        Control name = sheet.control(Control.Kind.TEXT, "name", "Metric name", Codec.TEXT)
                .placeholder(usualName);
        if (name.isBlank() && !usualName.isEmpty()) {
            sheet.put("name", Node.of(usualName));
        }
        formula.add(name);
        if (!isAge) {
            formula.add(pattern(sheet, last.map(ImpactValue::value).orElse(SAMPLE)));
        }
        return new MetricSection(
                key,
                mode,
                formula,
                range(sheet),
                last.map(value -> "Last measured: " + value.display() + " on " + day + ".")
                        .orElse(""),
                sheet.control(Control.Kind.CODE, "filter", "Filter the failed rows", Codec.TEXT)
                        .placeholder("All of them, or a condition such as amount > 100"));
    }

    private static Control pattern(Sheet sheet, BigDecimal sample) {
        Control pattern = sheet.control(Control.Kind.TEXT, "pattern", "Show value as", Codec.EXACT)
                .placeholder(ImpactMetric.DEFAULT_PATTERN);
        return pattern.options(Control.Option.ofNames(List.of("{{value}}", "{{short}}", "${{value}}", "${{short}}")))
                .help("Reads as "
                        + ImpactDisplay.format(
                                pattern.isBlank() ? ImpactMetric.DEFAULT_PATTERN : pattern.value(), sample));
    }

    private static List<Control> range(Sheet sheet) {
        Control min = sheet.control(Control.Kind.TEXT, "limit.min", "Expected minimum", Codec.PLAIN);
        Control max = sheet.control(Control.Kind.TEXT, "limit.max", "Expected maximum", Codec.PLAIN);
        Control tags = sheet.control(
                        Control.Kind.TEXT,
                        "limit.anomaly_additional_tags",
                        "Tag the anomaly when outside",
                        Codec.COMMAS)
                .help("Put commas between them.");
        if (min.isBlank() && max.isBlank()) {
            sheet.remove("limit");
            return List.of(min, max, tags.locked("Tags need a minimum or a maximum."));
        }
        return List.of(min, max, tags);
    }

    private static String question(ImpactMetric.GuidedMeasure measure) {
        return switch (measure) {
            case TOTAL -> "Total value affected";
            case DISTINCT -> "Number of different values";
            case AVERAGE -> "Average value";
            case LARGEST -> "Largest value";
            case AVERAGE_AGE -> "Average age";
            case OLDEST_AGE -> "Age of the oldest";
        };
    }

    private static boolean fits(ImpactMetric.GuidedMeasure measure, FieldType type) {
        return measure == ImpactMetric.GuidedMeasure.DISTINCT
                ? type != FieldType.NESTED
                : measure.isAge() ? type.isTime() : type.isNumeric();
    }

    public boolean isWrittenAsSql() {
        return mode.value().equals(SQL);
    }
}
