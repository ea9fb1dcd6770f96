package dev.assay.sql;

import dev.assay.data.Value;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes names and values the way users' SQL reads them. */
public final class SqlText {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Set<String> RESERVED =
            Set.of(("all and as between by case cast cross current_date current_timestamp distinct div else"
                            + " end except exists false from full group having ilike in inner intersect interval is join left like limit natural not null"
                            + " offset on or order outer regexp right rlike select then true try_cast union using when where with")
                    .split(" "));

    private SqlText() {}

    /** The name, in backticks only where it needs them. */
    public static String name(String name) {
        return PLAIN.matcher(name).matches() && !RESERVED.contains(name.toLowerCase(Locale.ROOT)) ? name : quoted(name);
    }

    /** The name in backticks. */
    public static String quoted(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** A statistic as users write it, such as {@code status['A'].$uniquePercent}. */
    public static String statistic(Expr.Statistic statistic) {
        String field = statistic.field();
        Value key = statistic.key();
        return (field == null ? "" : name(field) + (key == null ? "" : "[" + literal(key) + "]") + ".") + "$"
                + statistic.name();
    }

    public static String literal(Value value) {
        if (value.isMissing()) {
            return "NULL";
        }
        if (value instanceof Value.Num || value instanceof Value.Bool) {
            return value.text();
        }
        String prefix = value instanceof Value.Date ? "DATE " : value instanceof Value.Timestamp ? "TIMESTAMP " : "";
        return prefix + "'" + value.text().replace("'", "''") + "'";
    }
}
