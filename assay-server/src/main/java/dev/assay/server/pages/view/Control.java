package dev.assay.server.pages.view;

import dev.assay.error.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One labelled control of a form, with what was typed into it and what is wrong with that.
 *
 * @param options of a select or a set of ticks; suggestions for a text
 * @param lock why it cannot be changed; empty if it can
 */
public record Control(
        String name,
        Kind kind,
        String label,
        List<String> values,
        List<Option> options,
        String help,
        String placeholder,
        String lock,
        List<String> faults) {
    public enum Kind {
        TEXT,
        /** Text that the server keeps filling in until the user changes it. */
        SUGGESTED,
        LINES,
        CODE,
        SUGGESTED_CODE,
        SELECT,
        TICKS,
        SWITCH
    }

    /** Options of one group that follow each other stand under its name. */
    public record Option(String value, String label, String group) {
        public static Option of(String value, String label) {
            return new Option(value, label, "");
        }

        public static List<Option> ofWords(List<String> words) {
            return words.stream().map(word -> of(word, Words.label(word))).toList();
        }

        public static List<Option> ofNames(List<String> names) {
            return names.stream().map(name -> of(name, name)).toList();
        }
    }

    public static Control of(Kind kind, String name, String label, Form form) {
        return new Control(name, kind, label, form.texts(name), List.of(), "", "", "", List.of());
    }

    public static Control text(String name, String label, Form form) {
        return of(Kind.TEXT, name, label, form);
    }

    public static Control select(String name, String label, Form form, List<Option> options) {
        return of(Kind.SELECT, name, label, form).options(options);
    }

    /** A value that is not among the options becomes one, so that showing a form never changes it. */
    public Control options(List<Option> offered) {
        Set<String> known = offered.stream().map(Option::value).collect(Collectors.toSet());
        boolean closed = kind == Kind.SELECT || kind == Kind.TICKS;
        List<String> others = values.stream()
                .filter(value -> closed && !value.isEmpty() && !known.contains(value))
                .toList();
        List<Option> all =
                Stream.concat(offered.stream(), Option.ofNames(others).stream()).toList();
        return new Control(name, kind, label, values, all, help, placeholder, lock, faults);
    }

    public Control holding(List<String> texts) {
        return new Control(name, kind, label, texts, options, help, placeholder, lock, faults);
    }

    public Control help(String text) {
        return new Control(name, kind, label, values, options, text, placeholder, lock, faults);
    }

    /** In a select, the words of a first option that chooses nothing. */
    public Control placeholder(String text) {
        return new Control(name, kind, label, values, options, help, text, lock, faults);
    }

    public Control locked(String reason) {
        return new Control(name, kind, label, values, options, help, placeholder, reason, faults);
    }

    public Control faults(List<String> messages) {
        return new Control(name, kind, label, values, options, help, placeholder, lock, messages);
    }

    /** Takes the faults whose key is this control's name. */
    public Control faultsAmong(List<Fault> all) {
        return faults(all.stream()
                .filter(fault -> fault.key().equals(name))
                .map(Fault::message)
                .toList());
    }

    public String id() {
        return "f-" + Link.encoded(name);
    }

    public String value() {
        return values.isEmpty() ? "" : values.get(0);
    }

    public boolean isBlank() {
        return values.stream().allMatch(String::isBlank);
    }

    public boolean isLocked() {
        return !lock.isEmpty();
    }

    public boolean isWide() {
        return kind == Kind.LINES
                || kind == Kind.CODE
                || kind == Kind.SUGGESTED_CODE
                || kind == Kind.TICKS
                || kind == Kind.SWITCH;
    }

    public @Nullable String invalid() {
        return faults.isEmpty() ? null : "true";
    }

    public Map<String, List<Option>> groups() {
        return options.stream().collect(Collectors.groupingBy(Option::group, LinkedHashMap::new, Collectors.toList()));
    }
}
