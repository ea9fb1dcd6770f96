package dev.assay.sql.parse;

import dev.assay.data.Value;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import dev.assay.sql.Operator;
import dev.assay.sql.Patterns;
import dev.assay.sql.Signature;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.SqlText;
import dev.assay.sql.TimeUnits;
import dev.assay.sql.Trust;
import dev.assay.text.Nearest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds a call against the function table: its name, the number of its arguments, and those that must be literals. */
final class CallBuilder {
    private static final Set<String> WITH_UNIT =
            Set.of("datediff", "date_diff", "timestampdiff", "dateadd", "date_add", "timestampadd");

    private static final Set<String> CASTS = Set.of("int", "bigint", "double", "string", "boolean", "timestamp");

    private final Trust trust;

    CallBuilder(Trust trust) {
        this.trust = trust;
    }

    Expr call(String written, List<Expr> arguments) {
        return call(written, arguments, false, null, false);
    }

    Expr call(String written, List<Expr> arguments, boolean distinct, @Nullable Expr filter, boolean windowed) {
        String name = written.toLowerCase(Locale.ROOT);
        if (name.equals("extract") && arguments.size() == 2) {
            return call("date_part", List.of(unit(arguments.get(0)), arguments.get(1)));
        } else if (WITH_UNIT.contains(name) && arguments.size() == 3) {
            Expr unit = Exprs.literal(
                    TimeUnits.canonical(text(unit(arguments.get(0))).orElse("")));
            return name.endsWith("diff")
                    ? Exprs.call("timestampdiff", unit, arguments.get(1), arguments.get(2))
                    : Exprs.binary(arguments.get(2), Operator.PLUS, Exprs.call("interval", arguments.get(1), unit));
        } else if (CASTS.contains(name) && arguments.size() == 1) {
            return new Expr.Cast(arguments.get(0), Words.type(name), false);
        } else if (name.equals("btrim") && arguments.size() == 2) {
            return SpecialForms.trim(
                    Exprs.constant(arguments.get(1)).map(SqlText::literal).orElse("?"), arguments.get(0));
        } else if (!Functions.isPublic(name)) {
            String foreign = foreign(name);
            return distinct || filter != null
                    ? new Expr.Aggregate(foreign, arguments, distinct, filter)
                    : new Expr.Call(foreign, arguments);
        }
        Signature function = Functions.find(name).orElseThrow();
        checkArity(name, function, arguments.size());
        checkLiterals(function.name(), arguments);
        if (name.equals("approx_count_distinct")) {
            // A check never judges an estimate.
            return new Expr.Aggregate("count", arguments, true, filter);
        } else if (function.kind() == Signature.Kind.AGGREGATE) {
            return new Expr.Aggregate(function.name(), arguments, distinct, filter);
        } else if (distinct || filter != null) {
            throw new SqlSyntaxException(name + " is not an aggregate, so it takes no DISTINCT or FILTER.");
        } else if (windowed != (function.kind() == Signature.Kind.WINDOW)) {
            throw new SqlSyntaxException(name + (windowed ? " takes no OVER." : " needs OVER (...) after it."));
        }
        return new Expr.Call(function.name(), arguments);
    }

    /** In upper case, a name cannot be taken for one of Assay's internal functions. */
    private String foreign(String name) {
        if (name.equals("isnan") || name.equals("nanvl")) {
            throw new SqlSyntaxException("NaN is a missing value, so use IS NULL or coalesce.");
        } else if (trust == Trust.HTTP || !name.matches("[a-z_][a-z0-9_]*")) {
            throw new SqlSyntaxException(
                    "The function " + name + " is not in Assay's list; only the project file may use others."
                            + Nearest.hint(name, Functions.names()));
        }
        return Functions.find(name).isPresent() ? name.toUpperCase(Locale.ROOT) : name;
    }

    private static void checkArity(String name, Signature function, int given) {
        if (!function.accepts(given)) {
            int most = function.parameters().length();
            String range = function.repeats()
                    ? "at least " + function.required()
                    : function.required() == most ? "" + most : function.required() + " to " + most;
            throw new SqlSyntaxException(
                    name + " takes " + range + (most == 1 ? " argument" : " arguments") + ", not " + given + ".");
        }
    }

    private static void checkLiterals(String name, List<Expr> arguments) {
        if (name.equals("rlike") || name.startsWith("regexp_")) {
            text(arguments.get(1)).ifPresent(Patterns::compile);
        } else if (name.equals("date_trunc") || name.equals("trunc")) {
            text(arguments.get(name.equals("trunc") ? 1 : 0)).ifPresent(TimeUnits::canonical);
        } else if (name.equals("date_part")) {
            text(arguments.get(0)).ifPresent(TimeUnits::extractor);
        }
    }

    private static Expr unit(Expr word) {
        return word instanceof Expr.Name name ? Exprs.literal(String.join(".", name.parts())) : word;
    }

    private static Optional<String> text(Expr expr) {
        return Exprs.constant(expr).map(Value::text);
    }
}
