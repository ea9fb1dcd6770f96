package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.sql.Column;
import dev.assay.sql.Field;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A column of type TIME. It reads as text such as 17:00:00, which is neither equal to nor at most a bare 17:00. */
public record TimeOfDayField(Field text) implements Field {
    private static final Pattern CLOCK = Pattern.compile("(\\d)?\\d:\\d\\d(:\\d\\d(?:\\.\\d+)?)?");

    @Override
    public String name() {
        return text.name();
    }

    @Override
    public FieldType type() {
        return text.type();
    }

    @Override
    public Column column(Reading reading) {
        return text.column(reading);
    }

    @Override
    public String spelling(String literal) {
        Matcher parts = CLOCK.matcher(literal);
        if (!parts.matches()) {
            return literal;
        }
        return (parts.group(1) == null ? "0" : "") + literal + (parts.group(2) == null ? ":00" : "");
    }
}
