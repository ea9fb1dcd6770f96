package dev.assay.sql;

import dev.assay.data.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The one spelling in which times of day compare rightly as text: {@code 09:30:00}, and no zeros at a fraction's end. */
public final class TimeOfDay {
    private static final String WRITTEN =
            "([01]?[0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]+)?)?|24:00(:00([.]0+)?)?";

    /** Each pattern with its replacement, applied in turn, in Java and in SQL alike. */
    private static final List<Map.Entry<String, String>> STEPS = List.of(
            Map.entry("^([0-9]:[0-9][0-9](:[0-9][0-9]([.][0-9]+)?)?)$", "0$1"),
            Map.entry("^([0-9][0-9]:[0-9][0-9])$", "$1:00"),
            Map.entry("^([0-9][0-9]:[0-9][0-9]:[0-9][0-9])[.]0+$", "$1"),
            Map.entry("^([0-9][0-9]:[0-9][0-9]:[0-9][0-9][.][0-9]*[1-9])0+$", "$1"));

    private TimeOfDay() {}

    public static Optional<String> parse(String written) {
        return written.matches(WRITTEN) ? Optional.of(spelling(written)) : Optional.empty();
    }

    /** Text of another shape stays as it is. */
    public static String spelling(String written) {
        String text = written;
        for (Map.Entry<String, String> step : STEPS) {
            text = text.replaceFirst(step.getKey(), step.getValue());
        }
        return text;
    }

    /** {@link #spelling} for a bound text. */
    public static Expr spelled(Expr written) {
        if (Notation.of(written) == Notation.TIME_OF_DAY) {
            return written;
        } else if (written instanceof Expr.Literal literal && literal.value() instanceof Value.Text) {
            return Exprs.literal(spelling(literal.value().text()));
        }
        Expr text = written;
        for (Map.Entry<String, String> step : STEPS) {
            text = Exprs.call("regexp_replace", text, Exprs.literal(step.getKey()), Exprs.literal(step.getValue()));
        }
        return text;
    }

    /** True where a bound text is a time of day. */
    public static Expr isOne(Expr written) {
        return Exprs.call(Functions.MATCHES, written, Exprs.literal(WRITTEN));
    }
}
