package dev.assay.server.http;

import dev.assay.data.Value;
import dev.assay.data.Word;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.sql.Cells;
import dev.assay.store.Paging;
import dev.assay.text.Nearest;
import io.javalin.http.Context;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request's query parameters, typed. One that is empty counts as absent. */
public record Parameters(Context context) {
    private static final int USUAL_SIZE = 100;
    private static final int LARGEST_SIZE = 1000;
    private static final int LARGEST_NUMBER = 999_999_999;
    private static final String A_TIME = "a time, such as 2027-01-31 or 2027-01-31T06:00:00Z";

    /** Refuses any parameter but these, since a misspelt filter would otherwise select everything. */
    public static Parameters only(Context context, String... known) {
        List<String> names = List.of(known);
        for (String name : context.queryParamMap().keySet()) {
            if (!name.isEmpty() && !names.contains(name)) {
                throw invalid(name, "There is no parameter '" + name + "' here." + Nearest.hint(name, names));
            }
        }
        return new Parameters(context);
    }

    /** The path's {@code {id}}. Whatever is no number names nothing. */
    public static long id(Context context) {
        String id = context.pathParam("id");
        if (!id.matches("[0-9]{1,18}")) {
            throw InvalidInput.notFound("Nothing has the id '" + id + "': ids are numbers.");
        }
        return Long.parseLong(id);
    }

    public List<String> texts(String name) {
        return context.queryParams(name).stream()
                .filter(value -> !value.isEmpty())
                .toList();
    }

    public @Nullable String text(String name) {
        List<String> values = texts(name);
        if (values.size() > 1) {
            throw invalid(name, "Give '" + name + "' once.");
        }
        return values.isEmpty() ? null : values.get(0);
    }

    public boolean flag(String name) {
        String value = text(name);
        if (value != null && !value.equals("true") && !value.equals("false")) {
            throw invalid(name, "Use true or false.");
        }
        return "true".equals(value);
    }

    /** From {@code page}, counted from 1, and {@code size}. */
    public Paging paging() {
        return new Paging(number("page", 1, LARGEST_NUMBER), number("size", USUAL_SIZE, LARGEST_SIZE));
    }

    public @Nullable Long number(String name) {
        return text(name) == null ? null : Long.valueOf(number(name, 0, LARGEST_NUMBER));
    }

    public @Nullable Instant time(String name, ZoneId zone) {
        String value = text(name);
        return value == null ? null : instant(value, zone).orElseThrow(() -> invalid(name, "Use " + A_TIME + "."));
    }

    /** A time in a body. One without an offset is in the zone. */
    public static Type<Instant> timeIn(ZoneId zone) {
        return Types.parsed(Shape.Simple.TEXT, A_TIME, text -> instant(text, zone));
    }

    private static Optional<Instant> instant(String text, ZoneId zone) {
        return Cells.time(text, zone)
                .map(time -> time instanceof Value.Date day
                        ? day.date().atStartOfDay(zone).toInstant()
                        : ((Value.Timestamp) time).time().toInstant());
    }

    private int number(String name, int otherwise, int max) {
        String value = text(name);
        if (value == null) {
            return otherwise;
        }
        if (!value.matches("[1-9][0-9]{0,8}") || Integer.parseInt(value) > max) {
            throw invalid(name, "Use a whole number from 1 to " + max + ".");
        }
        return Integer.parseInt(value);
    }

    public <E extends Enum<E> & Word> @Nullable E word(String name, Class<E> type) {
        String value = text(name);
        return value == null ? null : parse(name, value, type);
    }

    /** From repeated parameters, or one with commas. */
    public <E extends Enum<E> & Word> List<E> words(String name, Class<E> type) {
        return texts(name).stream()
                .flatMap(value -> List.of(value.split(",")).stream())
                .map(value -> parse(name, value, type))
                .toList();
    }

    private static <E extends Enum<E> & Word> E parse(String name, String value, Class<E> type) {
        return Word.parse(type, value)
                .orElseThrow(() ->
                        invalid(name, "'" + value + "' is not one of " + String.join(", ", Word.all(type)) + "."));
    }

    private static InvalidInput invalid(String name, String message) {
        return new InvalidInput(List.of(Fault.invalid(name, message)));
    }
}
