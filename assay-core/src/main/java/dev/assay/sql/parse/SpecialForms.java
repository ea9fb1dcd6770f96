package dev.assay.sql.parse;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlSyntaxException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Syntax that stands for something plainer: rows in brackets, and functions with keywords between their arguments. */
final class SpecialForms {
    /** Neither can be the name of a function. They stand in the tree only until what surrounds them is built. */
    private static final String ROW = "(row)";

    private static final String NEEDLE_IN = "(in)";
    private static final Pattern TRIM = Pattern.compile("(?is)(both|leading|trailing)?('.*')?");

    private SpecialForms() {}

    static Expr row(List<Expr> values) {
        return values.size() == 1 ? values.get(0) : new Expr.Call(ROW, values);
    }

    /** {@code a IN b}, which belongs in {@code position}. */
    static Expr needleIn(Expr needle, Expr haystack) {
        return Exprs.call(NEEDLE_IN, needle, haystack);
    }

    static Expr in(Expr operand, List<Expr> values) {
        return parts(operand, ROW).isEmpty()
                ? new Expr.In(operand, values)
                : Exprs.any(values.stream()
                        .map(value -> compare(operand, Operator.EQUAL, value))
                        .toList());
    }

    static Expr compare(Expr left, Operator operator, Expr right) {
        List<Expr> lefts = parts(left, ROW);
        List<Expr> rights = parts(right, ROW);
        if (lefts.isEmpty()
                || lefts.size() != rights.size()
                || operator != Operator.EQUAL && operator != Operator.NOT_EQUAL) {
            return new Expr.Binary(operator, left, right);
        }
        Expr equal = Exprs.all(IntStream.range(0, lefts.size())
                .mapToObj(i -> Exprs.binary(lefts.get(i), Operator.EQUAL, rights.get(i)))
                .toList());
        return operator == Operator.EQUAL ? equal : Exprs.not(equal);
    }

    /** The plain arguments of {@code position(a IN b)} and {@code count(DISTINCT (a, b))}; a row counts whatever it lacks. */
    static List<Expr> arguments(String function, List<Expr> written) {
        Expr only = written.size() == 1 ? written.get(0) : Exprs.NULL;
        if (function.equals("position") && !parts(only, NEEDLE_IN).isEmpty()) {
            return parts(only, NEEDLE_IN);
        } else if (function.equals("count") && !parts(only, ROW).isEmpty()) {
            return List.of(new Expr.Call(
                    "concat",
                    parts(only, ROW).stream()
                            .map(part -> Exprs.call(
                                    "coalesce",
                                    Exprs.call("concat", Exprs.call("length", part), Exprs.literal(":"), part),
                                    Exprs.literal("-")))
                            .toList()));
        }
        return written;
    }

    /** {@code trim(LEADING '0' FROM text)}, from what stands before FROM. */
    static Expr trim(String before, Expr text) {
        Matcher form = TRIM.matcher(before);
        if (!form.matches()) {
            throw new SqlSyntaxException(
                    "Write trim(LEADING '0' FROM text), with BOTH, LEADING or TRAILING and a literal.");
        }
        String characters = form.group(2) == null ? " " : Words.unquote(form.group(2));
        String run = characters.codePoints().mapToObj("\\x{%X}"::formatted).collect(Collectors.joining("", "[", "]+"));
        String pattern = "leading".equalsIgnoreCase(form.group(1))
                ? "^" + run
                : "trailing".equalsIgnoreCase(form.group(1)) ? run + "$" : "^" + run + "|" + run + "$";
        return characters.isEmpty()
                ? Exprs.call("concat", text)
                : Exprs.call("regexp_replace", text, Exprs.literal(pattern), Exprs.literal(""));
    }

    /** Refuses a form that nothing around it took up. */
    static void refuseStray(Expr node) {
        if (!parts(node, ROW).isEmpty()) {
            throw new SqlSyntaxException(
                    "Several values in brackets can only be equal to, or IN a list of, as many others. Against a sub-query, use EXISTS.");
        } else if (!parts(node, NEEDLE_IN).isEmpty()) {
            throw new SqlSyntaxException("IN takes a list or a sub-query in brackets.");
        }
    }

    private static List<Expr> parts(Expr expr, String form) {
        return expr instanceof Expr.Call call && call.function().equals(form) ? call.arguments() : List.of();
    }
}
