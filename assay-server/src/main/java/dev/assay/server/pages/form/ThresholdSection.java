package dev.assay.server.pages.form;

import dev.assay.data.Word;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Shape;
import dev.assay.rule.Rule;
import dev.assay.server.pages.view.Control;
import dev.assay.threshold.Comparer;
import dev.assay.threshold.Comparison;
import dev.assay.threshold.LookBack;
import dev.assay.threshold.Relative;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The threshold, under the tabs Absolute, Relative and Adaptive.
 *
 * @param fixed the limits, which may also stand beside a relative or adaptive threshold
 */
public record ThresholdSection(Control tab, List<Control> learnt, List<Control> fixed) {
    private static final String ABSOLUTE = "absolute";
    private static final String RELATIVE = "relative";
    private static final String ADAPTIVE = "adaptive";
    private static final String PROPERTIES = "properties.";

    static ThresholdSection lay(KeyControls keys, RuleSection rule) {
        Sheet sheet = keys.sheet();
        List<Key<?>> all = rule.type().thresholdKeys();
        Control tab = sheet.steering(
                        Control.Kind.SELECT, "threshold", "threshold", "Kind of threshold", openedTab(sheet))
                .options(Control.Option.ofWords(List.of(ABSOLUTE, RELATIVE, ADAPTIVE)));
        List<Control> learnt = new ArrayList<>();
        if (tab.value().equals(RELATIVE)) {
            learnt.addAll(relative(keys, within(all, RELATIVE)));
        } else if (tab.value().equals(ADAPTIVE)) {
            within(all, ADAPTIVE).forEach(key -> learnt.add(keys.of(PROPERTIES + ADAPTIVE + "." + key.name(), key)));
            if (Sheet.at(sheet.body(), PROPERTIES + ADAPTIVE).equals(Optional.of(Node.Mapping.EMPTY))) {
                sheet.put(PROPERTIES + ADAPTIVE, Node.of(true));
            }
        }
        List<Key<?>> limits = all.stream()
                .filter(key -> isOffered(key, rule, learnt.isEmpty()))
                .toList();
        List<Control> fixed = new ArrayList<>();
        if (!learnt.isEmpty() && !bindsChange(rule)) {
            boolean hadLimits =
                    limits.stream().anyMatch(key -> sheet.opened(pathOf(key)).isPresent());
            Control beside = sheet.steering(
                            Control.Kind.SWITCH, "limits", "limits", "Fixed limits too", Boolean.toString(hadLimits))
                    .help("The worse of the two verdicts counts.");
            fixed.add(beside);
            if (!beside.value().equals("true")) {
                return new ThresholdSection(tab, learnt, fixed);
            }
        }
        limits.forEach(key -> fixed.add(limit(keys, key, rule)));
        return new ThresholdSection(tab, learnt, fixed);
    }

    private static String openedTab(Sheet sheet) {
        if (sheet.opened(PROPERTIES + RELATIVE).isPresent()) {
            return RELATIVE;
        }
        return sheet.opened(PROPERTIES + ADAPTIVE).isPresent()
                        && !sheet.openedText(PROPERTIES + ADAPTIVE).equalsIgnoreCase("false")
                ? ADAPTIVE
                : ABSOLUTE;
    }

    private static boolean isOffered(Key<?> key, RuleSection rule, boolean standsAlone) {
        return switch (key.name()) {
            case RELATIVE, ADAPTIVE -> false;
            case "coverage" -> rule.type().kind() == Rule.Kind.ROW;
            case "one_of" -> standsAlone && !bindsChange(rule);
            default -> true;
        };
    }

    private static boolean bindsChange(RuleSection rule) {
        return Word.parse(Comparison.class, rule.valueOf(RuleSection.COMPARISON))
                .filter(comparison -> comparison != Comparison.ABSOLUTE_VALUE)
                .isPresent();
    }

    private static String pathOf(Key<?> key) {
        return key.name().equals("coverage") ? key.name() : PROPERTIES + key.name();
    }

    private static Control limit(KeyControls keys, Key<?> key, RuleSection rule) {
        if (key.type().shape() == Shape.Simple.PERCENT) {
            return keys.sheet()
                    .control(Control.Kind.TEXT, pathOf(key), KeyControls.label(key), Codec.SHARE)
                    .help(key.help())
                    .placeholder(key.name().equals("coverage") ? "100%" : "");
        }
        boolean inPercent = rule.valueOf(RuleSection.COMPARISON).equals(Comparison.PERCENTAGE_CHANGE.word());
        Control control = keys.of(pathOf(key), key, KeyControls.label(key) + (inPercent ? " Percentage" : ""), "");
        return key.type().shape() == Shape.Simple.LIMIT ? control.placeholder("Such as 24h") : control;
    }

    private static List<Control> relative(KeyControls keys, List<Key<?>> offered) {
        List<Control> controls = new ArrayList<>();
        boolean mayWarn = true;
        boolean inUnits = false;
        // Which share of rows is followed belongs beside the direction, before the limits.
        for (Key<?> key : offered.stream()
                .sorted(Comparator.comparing(
                        (Key<?> each) -> !Set.of("direction", "of").contains(each.name())))
                .toList()) {
            String path = PROPERTIES + RELATIVE + "." + key.name();
            switch (key.name()) {
                case "direction" ->
                    controls.add(keys.of(path, key, "Direction", Relative.Direction.CHANGES_BY.word())
                            .help("Which change from the baseline is measured."));
                case "look_back" -> controls.addAll(lookBack(keys.sheet(), path));
                case "success", "warning" -> {
                    if (mayWarn || key.isRequired()) {
                        controls.add(keys.of(path, key, KeyControls.label(key) + (inUnits ? "" : " (%)"), "")
                                .placeholder(key.isRequired() ? "" : "None"));
                    }
                }
                default -> {
                    Control control = keys.of(path, key);
                    controls.add(control);
                    inUnits |= key.name().equals(ABSOLUTE) && control.value().equals("true");
                    mayWarn &= Arrays.stream(Comparer.values())
                            .noneMatch(comparer -> comparer.symbol().equals(control.value()) && !comparer.isOrdering());
                }
            }
        }
        return controls;
    }

    private static List<Control> lookBack(Sheet sheet, String path) {
        LookBack opened = LookBack.parse(sheet.openedText(path)).orElse(LookBack.DEFAULT);
        Control count =
                sheet.steering(Control.Kind.TEXT, "look_back", path, "Look back", Integer.toString(opened.count()));
        Control span = sheet.steering(
                Control.Kind.SELECT,
                "look_back_in",
                path,
                "Look back in",
                opened.span().word());
        String written = count.value().strip() + " " + span.value();
        if (!LookBack.parse(written).equals(Optional.of(LookBack.DEFAULT))) {
            sheet.put(path, Node.of(written));
        }
        return List.of(
                count.help("The baseline is the mean of the measurements in this window."),
                span.options(Control.Option.ofWords(Word.all(LookBack.Span.class))));
    }

    /** The keys within the map that this key holds. */
    private static List<Key<?>> within(List<Key<?>> keys, String name) {
        return keys.stream()
                .filter(key -> key.name().equals(name))
                .map(key -> key.type().shape())
                .flatMap(shape -> shape instanceof Shape.AnyOf any ? any.shapes().stream() : Stream.of(shape))
                .flatMap(shape -> shape instanceof Shape.Keys inner ? inner.keys().stream() : Stream.<Key<?>>empty())
                .toList();
    }
}
