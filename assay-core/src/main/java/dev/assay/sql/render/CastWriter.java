package dev.assay.sql.render;

import dev.assay.data.Value;
import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.time.ZoneId;
import java.util.List;

/** Writes conversions. Text is first held against a pattern, since each engine has its own idea of what a number or date is. */
final class CastWriter {
    private static final String DAY =
            "(?:\\d{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)"
                    + "|(?:\\d\\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)";
    private static final String CLOCK = "[T ](?:[01]\\d|2[0-3]):[0-5]\\d";
    private static final String SECONDS = "(?::[0-5]\\d(?:\\.\\d{1,9})?)?";
    private static final String OFFSET = "(?:Z|[+-](?:0\\d|1[0-4])(?::?[0-5]\\d)?)";

    private final ExprWriter exprs;
    private final ZoneId zone;

    CastWriter(ExprWriter exprs, ZoneId zone) {
        this.zone = zone;
        this.exprs = exprs;
    }

    String write(Expr value, SqlType type, boolean orNull) {
        SqlType from = Types.typeOf(value);
        Value constant = Exprs.constant(value).orElse(Value.MISSING);
        if (from == type
                || from == SqlType.INTEGER && type == SqlType.DECIMAL
                || type == SqlType.NESTED
                || type == SqlType.UNKNOWN) {
            return exprs.write(value);
        } else if (constant instanceof Value.Num num && type == SqlType.DOUBLE) {
            return exprs.doubleLiteral(num.number());
        } else if (constant instanceof Value.Date date && type == SqlType.TIMESTAMP) {
            return exprs.write(Exprs.literal(Cells.value(date.date(), type, zone)));
        } else if (from == SqlType.TEXT) {
            return fromText(value, type, orNull);
        } else if (from == SqlType.BOOLEAN) {
            Expr yes = type == SqlType.TEXT ? Exprs.literal("true") : Exprs.literal(1);
            Expr no = type == SqlType.TEXT ? Exprs.literal("false") : Exprs.literal(0);
            return write(
                    new Expr.Case(List.of(new Expr.When(value, yes), new Expr.When(Exprs.not(value), no)), Exprs.NULL),
                    type,
                    orNull);
        } else if (from.isNumeric() && type == SqlType.BOOLEAN) {
            return exprs.write(Exprs.binary(value, Operator.NOT_EQUAL, Exprs.literal(0)));
        } else if (from.isNumeric() && type == SqlType.INTEGER) {
            return exprs.write(Exprs.when(
                    Exprs.binary(value, Operator.LESS, Exprs.literal(0)),
                    Exprs.call("ceil", value),
                    Exprs.call("floor", value)));
        }
        return cast(exprs.write(value), from, type, orNull);
    }

    /** A spelling for the pair, as in {@code cast:DOUBLE>TEXT}, comes before the one for the target alone. */
    private String cast(String sql, SqlType from, SqlType type, boolean orNull) {
        String pair = from + ">" + type;
        return orNull && exprs.has("try_cast", pair)
                ? exprs.spell("try_cast", pair, sql)
                : exprs.spell("cast", exprs.has("cast", pair) ? pair : type, sql);
    }

    private String fromText(Expr written, SqlType type, boolean orNull) {
        Expr text = Exprs.call("trim", written);
        if (type == SqlType.BOOLEAN) {
            Expr digit = new Expr.Case(
                    List.of(
                            new Expr.When(matches(text, "(?i)true|t|yes|y|1"), Exprs.literal("1")),
                            new Expr.When(matches(text, "(?i)false|f|no|n|0"), Exprs.literal("0"))),
                    refusal(text, type, orNull));
            return "(" + cast(exprs.write(digit), SqlType.TEXT, SqlType.INTEGER, false) + " = 1)";
        }
        String pattern =
                switch (type) {
                    case INTEGER -> "[+-]?\\d{1,38}";
                    case DATE, TIMESTAMP -> DAY + "(?:" + CLOCK + SECONDS + ")?";
                    default -> "[+-]?(?:\\d{1,60}(?:\\.\\d*)?|\\.\\d+)(?:[eE][+-]?(?:1?\\d)?\\d)?";
                };
        Expr valid = matches(text, pattern);
        Expr vetted = Exprs.when(
                type.isTime() ? Exprs.and(valid, Exprs.binary(text, Operator.GREATER, Exprs.literal("0001"))) : valid,
                type == SqlType.DATE ? Exprs.call("slice", text, Exprs.literal(1), Exprs.literal(10)) : text,
                refusal(text, type, orNull));
        String plain = cast(exprs.write(vetted), SqlType.TEXT, type, orNull);
        if (!type.isTime()
                || written instanceof Expr.Call call && call.function().equals("without_offset")) {
            return plain;
        }
        String zoned = exprs.has("from_offset_text", "")
                ? exprs.spell("from_offset_text", "", exprs.write(text))
                : exprs.write(ZoneOffsets.fromUtc(
                        Renderer.raw(exprs.spell("utc_from_offset_text", "", exprs.write(text)), SqlType.TIMESTAMP),
                        zone));
        return "CASE WHEN " + exprs.write(matches(text, DAY + CLOCK + SECONDS + OFFSET)) + " THEN "
                + (type == SqlType.DATE ? cast(zoned, SqlType.TIMESTAMP, type, false) : zoned) + " ELSE " + plain
                + " END";
    }

    /** In place of a bad value, which may be a masked one, the engine is given a sentence to fail on. */
    private static Expr refusal(Expr text, SqlType type, boolean orNull) {
        return orNull
                ? Exprs.NULL
                : Exprs.when(
                        Exprs.isNotNull(text),
                        Exprs.literal("<<not " + type.fieldType().word() + ">>"),
                        Exprs.NULL);
    }

    private static Expr matches(Expr text, String pattern) {
        return Exprs.call(Functions.MATCHES, text, Exprs.literal(pattern));
    }
}
