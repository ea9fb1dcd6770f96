package dev.assay.server.pages.view;

import dev.assay.data.Word;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a form holds, as typed, by the names of its controls. */
public record Form(Map<String, List<String>> values) {
    public static final Form EMPTY = new Form(Map.of());

    /** The body of a POST. */
    public static Form sent(Context context) {
        return of(context.formParamMap());
    }

    /** The query of the address. */
    public static Form asked(Context context) {
        return of(context.queryParamMap());
    }

    private static Form of(Map<String, List<String>> given) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        given.forEach((name, texts) ->
                values.put(name, texts.stream().map(Form::clean).toList()));
        return new Form(values);
    }

    /** Browsers send every line break as CR LF. No store takes U+0000. */
    private static String clean(String text) {
        if (text.indexOf('\0') >= 0) {
            throw new InvalidInput("Text cannot hold the character U+0000.");
        }
        return text.replace("\r\n", "\n");
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    /** Empty when it is absent. */
    public String text(String name) {
        return texts(name).stream().findFirst().orElse("");
    }

    /** Absent when it is blank. */
    public @Nullable String filled(String name) {
        return text(name).isBlank() ? null : text(name);
    }

    public List<String> texts(String name) {
        return values.getOrDefault(name, List.of());
    }

    /** The parts of a text with commas between them. */
    public List<String> commaList(String name) {
        return ListText.byCommas(text(name));
    }

    /** Reads {@code region=EMEA, day=2027-01-31}. */
    public Map<String, String> pairs(String name) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : commaList(name)) {
            int sign = pair.indexOf('=');
            if (sign < 1) {
                throw new InvalidInput(
                        List.of(Fault.invalid(name, "Write each part as field=value, such as region=EMEA.")));
            }
            pairs.put(pair.substring(0, sign).strip(), pair.substring(sign + 1).strip());
        }
        return pairs;
    }

    /** Those of the values that are ids. */
    public List<Long> ids(String name) {
        return texts(name).stream()
                .filter(text -> text.matches("[0-9]{1,18}"))
                .map(Long::valueOf)
                .toList();
    }

    public boolean isOn(String name) {
        return text(name).equals("true");
    }

    public <E extends Enum<E> & Word> Optional<E> word(String name, Class<E> type) {
        return Word.parse(type, text(name));
    }

    public Form with(String name, String text) {
        return with(name, List.of(text));
    }

    public Form with(String name, List<String> texts) {
        Map<String, List<String>> changed = new LinkedHashMap<>(values);
        changed.put(name, texts);
        return new Form(changed);
    }

    /** Fills a control that the form does not have yet. */
    public Form withDefault(String name, String text) {
        return has(name) ? this : with(name, text);
    }
}
