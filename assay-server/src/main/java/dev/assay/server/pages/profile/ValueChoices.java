package dev.assay.server.pages.profile;

import dev.assay.document.Node;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.QuickRule;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a quick rule's dialog in which values or limits are chosen.
 *
 * @param mode range or list, where the field allows both
 * @param offered the values that can be ticked
 */
public record ValueChoices(@Nullable Control mode, List<Offer> offered, List<Control> controls, Node.Mapping keys) {
    private static final String RANGE = "range";
    private static final String USUAL_CHANGE = "10";

    /**
     * One value. The form names it by its place in the list, since a browser would change the line breaks in its text.
     *
     * @param group where it stands in a distribution's list
     */
    public record Offer(int index, FieldProfile.Frequency frequency, String group, boolean isTicked, String change) {}

    static ValueChoices lay(QuickRule.Kind kind, FieldProfile field, Form form) {
        return switch (kind) {
            case UNIQUE -> new ValueChoices(null, List.of(), List.of(), Node.Mapping.EMPTY);
            case VALID_VALUES -> validValues(field, form);
            case DISTRIBUTION -> distribution(field, form);
        };
    }

    private static ValueChoices validValues(FieldProfile field, Form form) {
        Control mode = field.type().isNumeric() || field.type().isTime()
                ? Control.select(
                        "mode",
                        "Kind of limit",
                        form.withDefault("mode", RANGE),
                        List.of(Control.Option.of(RANGE, "A range"), Control.Option.of("list", "A list of values")))
                : null;
        if (mode != null && mode.value().equals(RANGE)) {
            Form filled = form.withDefault("min", field.spread().min().text())
                    .withDefault("max", field.spread().max().text());
            Node.Mapping keys = Node.Mapping.EMPTY
                    .with("min", Node.of(filled.filled("min")))
                    .with("max", Node.of(filled.filled("max")));
            return new ValueChoices(
                    mode,
                    List.of(),
                    List.of(
                            Control.text("min", "Lowest valid value", filled),
                            Control.text("max", "Highest valid value", filled)),
                    keys);
        }
        List<FieldProfile.Frequency> all = field.frequencies().all();
        // The text control is sent whenever the list has been shown, which tells unticked boxes from new ones.
        boolean ticksAll = !form.has("others") && !all.isEmpty();
        List<Offer> offered =
                offers(all.isEmpty() ? field.frequencies().top() : all, form, index -> ticksAll, index -> "");
        Control others = Control.of(Control.Kind.LINES, "others", "Other valid values", form)
                .placeholder("One on each line");
        List<String> values = Stream.concat(
                        ticked(offered),
                        others.value().lines().map(String::strip).filter(line -> !line.isEmpty()))
                .toList();
        return new ValueChoices(mode, offered, List.of(others), Node.Mapping.EMPTY.with("values", Node.texts(values)));
    }

    private static ValueChoices distribution(FieldProfile field, Form form) {
        List<FieldProfile.Frequency> top = field.frequencies().top();
        List<FieldProfile.Frequency> ends = Stream.concat(top.stream(), field.frequencies().bottom().stream())
                .distinct()
                .toList();
        List<Offer> offered = offers(
                ends,
                form,
                index -> index == 0 && !form.has("individual"),
                index -> index < top.size() ? "Top" : "Bottom");
        Control mode = Control.select(
                "individual",
                "Rules to make",
                form.withDefault("individual", "false"),
                List.of(Control.Option.of("false", "Combined"), Control.Option.of("true", "Individual")));
        Node.Mapping keys = Node.Mapping.EMPTY
                .with("values", Node.texts(ticked(offered).toList()))
                .with(
                        "change",
                        Node.texts(offered.stream()
                                .filter(Offer::isTicked)
                                .map(Offer::change)
                                .toList()))
                .with("individual", mode.value());
        return new ValueChoices(mode, offered, List.of(), keys);
    }

    private static List<Offer> offers(
            List<FieldProfile.Frequency> values, Form form, IntPredicate tickedAtFirst, IntFunction<String> group) {
        List<Long> ticked = form.ids("value");
        return IntStream.range(0, values.size())
                .mapToObj(index -> new Offer(
                        index,
                        values.get(index),
                        group.apply(index),
                        tickedAtFirst.test(index) || ticked.contains((long) index),
                        form.withDefault("change." + index, USUAL_CHANGE).text("change." + index)))
                .toList();
    }

    private static Stream<String> ticked(List<Offer> offered) {
        return offered.stream()
                .filter(Offer::isTicked)
                .map(offer -> offer.frequency().value().text());
    }

    /** Left to itself, a quick rule without values or limits would take them from the profile. */
    boolean isEmpty() {
        return !keys.entries().isEmpty()
                && Stream.of("values", "min", "max")
                        .flatMap(key -> keys.find(key).stream())
                        .allMatch(node -> node.isNull() || node.equals(Node.list(List.of())));
    }
}
