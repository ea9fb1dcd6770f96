package dev.assay.server.pages.form;

import dev.assay.data.FieldType;
import dev.assay.document.Key;
import dev.assay.document.Shape;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Words;
import dev.assay.threshold.Comparer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes a control from the description of a key. */
record KeyControls(Sheet sheet, Fields fields, List<String> datasets) {
    /** Where a key's name would not do as its label. */
    private static final Map<String, String> LABELS = Map.ofEntries(
            Map.entry("nulls", "Missing values"),
            Map.entry("as", "Format"),
            Map.entry("dataset", "Other dataset"),
            Map.entry("fields", "Its fields"),
            Map.entry("expression", "Its aggregate"),
            Map.entry("ref_filter", "Its filter"),
            Map.entry("on_empty", "With nothing to judge"),
            Map.entry("absolute", "Use absolute value"),
            Map.entry("success", "Success threshold"),
            Map.entry("warning", "Warning threshold"),
            Map.entry("of", "Share of rows"),
            Map.entry("preview_limit", "Rows to keep"));

    static String label(Key<?> key) {
        return LABELS.getOrDefault(key.name(), Words.label(key.name()));
    }

    /** Descriptions mark code with backticks. */
    static String plain(String help) {
        return help.replace("`", "");
    }

    Control of(String path, Key<?> key) {
        return of(path, key, label(key), "");
    }

    /** @param initial what it first holds, in place of the key's default */
    Control of(String path, Key<?> key, String label, String initial) {
        String usual = Objects.requireNonNullElse(key.written(), "");
        Control control = bare(path, key, label, initial, usual);
        if (!usual.isEmpty() && control.value().equals(usual)) {
            sheet.remove(path);
        }
        return control.help(
                plain(key.help()) + (Codec.of(key.type().shape()) == Codec.COMMAS ? " Put commas between them." : ""));
    }

    private Control bare(String path, Key<?> key, String label, String initial, String usual) {
        Shape shape = key.type().shape();
        Codec codec = Codec.of(shape);
        if (shape instanceof Shape.Choice choice) {
            return sheet.control(Control.Kind.SELECT, path, label, codec, initial.isEmpty() ? usual : initial)
                    .options(choice.words().stream().map(KeyControls::option).toList())
                    .placeholder(
                            !usual.isEmpty() || !initial.isEmpty() ? "" : key.isRequired() ? "Choose…" : "Automatic");
        }
        if (shape == Shape.Simple.BOOLEAN) {
            // An unticked box is not sent, which only means the same as the default if that is false.
            return usual.equals("true")
                    ? sheet.control(Control.Kind.SELECT, path, label, codec, usual)
                            .options(List.of(Control.Option.of("true", "Yes"), Control.Option.of("false", "No")))
                    : sheet.control(Control.Kind.SWITCH, path, label, codec);
        }
        if (shape == Shape.Simple.FIELD) {
            return field(path, label, Codec.EXACT, type -> true);
        }
        if (shape == Shape.Simple.DATASET) {
            return sheet.control(Control.Kind.SELECT, path, label, codec)
                    .options(Control.Option.ofNames(datasets))
                    .placeholder("Choose…");
        }
        return switch (codec) {
            case LINES -> sheet.control(Control.Kind.LINES, path, label, codec).placeholder("One on each line");
            case PAIRS ->
                sheet.control(Control.Kind.CODE, path, label, codec)
                        .placeholder(
                                shape instanceof Shape.MapOf map && map.value() instanceof Shape.ListOf
                                        ? "PAID: [45, 55]"
                                        : "amount: number");
            default ->
                sheet.control(
                                shape == Shape.Simple.SQL ? Control.Kind.CODE : Control.Kind.TEXT,
                                path,
                                label,
                                codec,
                                initial)
                        .placeholder(usual.equals("[]") ? "" : usual);
        };
    }

    Control field(String path, String label, Codec codec, Predicate<FieldType> fits) {
        return fields.areUnknown()
                ? sheet.control(Control.Kind.TEXT, path, label, codec)
                : sheet.control(Control.Kind.SELECT, path, label, codec)
                        .options(fields.options(fits))
                        .placeholder("Choose…");
    }

    Control manyFields(String path, String label) {
        if (fields.areUnknown()) {
            return sheet.control(Control.Kind.LINES, path, label, Codec.NAMES).placeholder("One on each line");
        }
        Control ticks = sheet.control(Control.Kind.TICKS, path, label, Codec.NAMES);
        List<String> chosen = ticks.values().stream().flatMap(String::lines).toList();
        List<String> all = List.copyOf(fields.types().keySet());
        // A browser sends ticks in the order in which they stand, and the order of a key's fields can matter.
        boolean isInOrder = all.stream().filter(chosen::contains).toList().equals(chosen);
        return ticks.holding(chosen)
                .options(Control.Option.ofNames(
                        isInOrder
                                ? all
                                : Stream.concat(chosen.stream(), all.stream())
                                        .distinct()
                                        .toList()));
    }

    private static Control.Option option(String word) {
        String label = Arrays.stream(Comparer.values())
                .filter(comparer -> comparer.symbol().equals(word))
                .map(comparer -> word.replace("<=", "≤").replace(">=", "≥").replace("!=", "≠") + " " + comparer.words())
                .findFirst()
                .orElse(Words.label(word));
        return Control.Option.of(word, label);
    }
}
