package dev.assay.sql.parse;

import dev.assay.data.Value;
import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.SqlType;
import dev.assay.sql.TimeUnits;
import dev.assay.sql.Trust;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds unbound expressions from the grammar's operators and primaries. */
final class ExprBuilder extends GrammarBaseVisitor<Expr> {
    private final CallBuilder calls;
    private final QueryBuilder queries;

    ExprBuilder(Trust trust) {
        calls = new CallBuilder(trust);
        queries = new QueryBuilder(this);
    }

    Expr expression(GrammarParser.ExpressionContext context) {
        List<Expr> alternatives = new ArrayList<>();
        for (GrammarParser.ConjunctionContext conjunction : context.conjunction()) {
            List<Expr> parts = new ArrayList<>();
            for (GrammarParser.NegationContext part : conjunction.negation()) {
                parts.add(negation(part));
            }
            alternatives.add(chain(Operator.AND, parts));
        }
        return chain(Operator.OR, alternatives);
    }

    List<Expr> expressions(GrammarParser.@Nullable ExpressionsContext context) {
        List<Expr> exprs = new ArrayList<>();
        if (context != null) {
            for (GrammarParser.ExpressionContext each : context.expression()) {
                exprs.add(expression(each));
            }
        }
        return exprs;
    }

    @Nullable
    Expr optional(GrammarParser.@Nullable ExpressionContext context) {
        return context == null ? null : expression(context);
    }

    private static Expr chain(Operator operator, List<Expr> parts) {
        return Exprs.balanced(parts, (left, right) -> new Expr.Binary(operator, left, right));
    }

    private Expr negation(GrammarParser.NegationContext context) {
        Expr result = sum(context.sum());
        for (GrammarParser.TestContext test : context.test()) {
            result = test.NOT() == null ? test(result, test) : Exprs.not(test(result, test));
        }
        for (int i = 0; i < context.nots.size(); i++) {
            result = new Expr.Not(result);
        }
        return result;
    }

    private Expr test(Expr left, GrammarParser.TestContext test) {
        if (test.operator != null) {
            return SpecialForms.compare(left, operator(test.operator), sum(test.sum(0)));
        } else if (test.BETWEEN() != null) {
            return new Expr.Binary(
                    Operator.AND,
                    new Expr.Binary(Operator.GREATER_OR_EQUAL, left, sum(test.sum(0))),
                    new Expr.Binary(Operator.LESS_OR_EQUAL, left, sum(test.sum(1))));
        } else if (test.atom() != null) {
            return SpecialForms.needleIn(left, test.atom().accept(this));
        } else if (test.match != null && patterns(test) != null) {
            List<Expr> matches = expressions(patterns(test)).stream()
                    .map(pattern -> calls.call(test.match.getText(), List.of(left, pattern)))
                    .toList();
            // NOT belongs to each pattern, and the caller negates the whole.
            return chain((test.ALL() != null) == (test.NOT() == null) ? Operator.AND : Operator.OR, matches);
        } else if (test.IN() != null) {
            return test.subquery() == null
                    ? SpecialForms.in(left, expressions(test.expressions()))
                    : new Expr.InQuery(left, queries.subquery(test.subquery()));
        } else if (test.match != null) {
            List<Expr> arguments = new ArrayList<>(List.of(left, sum(test.sum(0))));
            if (test.STRING() != null) {
                arguments.add(Exprs.literal(Words.unquote(test.STRING().getText())));
            }
            return calls.call(test.match.getText(), arguments);
        } else if (test.DISTINCT() != null) {
            return new Expr.Not(new Expr.Binary(Operator.SAME, left, sum(test.sum(0))));
        }
        return test.NULL() != null
                ? new Expr.IsNull(left)
                : new Expr.Binary(Operator.SAME, left, test.TRUE() != null ? Exprs.TRUE : Exprs.FALSE);
    }

    /** The list of LIKE ALL, or of LIKE ANY, which the grammar takes for a call. */
    private static GrammarParser.@Nullable ExpressionsContext patterns(GrammarParser.TestContext test) {
        if (test.ALL() != null) {
            return test.expressions();
        }
        return test.sum(0).product(0).factor(0).primary().atom() instanceof GrammarParser.CallContext call
                        && call.function().getText().equalsIgnoreCase("any")
                        && call.getSourceInterval()
                                .equals(test.getChild(test.getChildCount() - 1).getSourceInterval())
                ? call.expressions()
                : null;
    }

    private Expr sum(GrammarParser.SumContext context) {
        List<GrammarParser.ProductContext> parts = context.product();
        List<Expr> joined = new ArrayList<>(List.of(product(parts.get(0))));
        for (int i = 1; i < parts.size(); i++) {
            Token operator = context.operators.get(i - 1);
            if (operator.getText().equals("||")) {
                joined.add(product(parts.get(i)));
            } else {
                joined = new ArrayList<>(
                        List.of(new Expr.Binary(operator(operator), concat(joined), product(parts.get(i)))));
            }
        }
        return concat(joined);
    }

    private static Expr concat(List<Expr> parts) {
        return parts.size() == 1 ? parts.get(0) : new Expr.Call("concat", parts);
    }

    private Expr product(GrammarParser.ProductContext context) {
        List<GrammarParser.FactorContext> parts = context.factor();
        Expr result = factor(parts.get(0));
        for (int i = 1; i < parts.size(); i++) {
            Token operator = context.operators.get(i - 1);
            Expr right = factor(parts.get(i));
            result = operator.getType() == GrammarLexer.DIV
                    ? Exprs.call("div", result, right)
                    : new Expr.Binary(operator(operator), result, right);
        }
        return result;
    }

    private Expr factor(GrammarParser.FactorContext context) {
        Expr result = context.primary().accept(this);
        for (GrammarParser.TypeContext type : context.type()) {
            result = Words.cast(result, type, false);
        }
        boolean negative = false;
        for (Token sign : context.signs) {
            negative ^= sign.getText().equals("-");
        }
        return negative ? Words.negate(result) : result;
    }

    private static Operator operator(Token token) {
        return switch (token.getText()) {
            case "=", "==" -> Operator.EQUAL;
            case "!=", "<>" -> Operator.NOT_EQUAL;
            case "<=>" -> Operator.SAME;
            case "<" -> Operator.LESS;
            case "<=" -> Operator.LESS_OR_EQUAL;
            case ">" -> Operator.GREATER;
            case ">=" -> Operator.GREATER_OR_EQUAL;
            case "+" -> Operator.PLUS;
            case "-" -> Operator.MINUS;
            case "*" -> Operator.TIMES;
            case "/" -> Operator.DIVIDE;
            default -> Operator.MODULO;
        };
    }

    @Override
    public Expr visitConstant(GrammarParser.ConstantContext context) {
        return Exprs.literal(Words.literal(context.literal()));
    }

    @Override
    public Expr visitVariable(GrammarParser.VariableContext context) {
        return new Expr.Variable(Words.name(context.name()));
    }

    @Override
    public Expr visitPrimary(GrammarParser.PrimaryContext context) {
        if (context.atom() != null) {
            return context.atom().accept(this);
        }
        return context.subquery() == null
                ? SpecialForms.row(expressions(context.expressions()))
                : new Expr.Scalar(queries.subquery(context.subquery()));
    }

    @Override
    public Expr visitExists(GrammarParser.ExistsContext context) {
        return new Expr.Exists(queries.query(context.query()));
    }

    @Override
    public Expr visitChoice(GrammarParser.ChoiceContext context) {
        Expr subject = optional(context.subject);
        List<Expr.When> branches = new ArrayList<>();
        for (GrammarParser.WhenContext when : context.when()) {
            Expr test = expression(when.expression(0));
            branches.add(new Expr.When(
                    subject == null ? test : new Expr.Binary(Operator.EQUAL, subject, test),
                    expression(when.expression(1))));
        }
        return new Expr.Case(branches, context.otherwise == null ? Exprs.NULL : expression(context.otherwise));
    }

    @Override
    public Expr visitCast(GrammarParser.CastContext context) {
        return Words.cast(expression(context.expression()), context.type(), context.TRY_CAST() != null);
    }

    @Override
    public Expr visitInterval(GrammarParser.IntervalContext context) {
        String written = Words.unquote(context.amount.getText())
                + (context.IDENTIFIER() == null
                        ? ""
                        : " " + context.IDENTIFIER().getText());
        String[] words = written.strip().split("\\s+");
        Optional<Value> amount = words.length == 2 ? Cells.number(words[0]) : Optional.empty();
        if (amount.isEmpty()) {
            throw new SqlSyntaxException("An interval is one number and one unit, as in INTERVAL 3 DAYS.");
        }
        Expr size = Exprs.literal(amount.get());
        return Exprs.call(
                "interval",
                context.minus == null ? size : Words.negate(size),
                Exprs.literal(TimeUnits.canonical(words[1])));
    }

    @Override
    public Expr visitTypedLiteral(GrammarParser.TypedLiteralContext context) {
        String type = context.IDENTIFIER().getText().toUpperCase(Locale.ROOT);
        String text = Words.unquote(context.STRING().getText());
        if (type.equals("R")) {
            return Exprs.literal(text);
        } else if (!type.equals("DATE") && !type.equals("TIMESTAMP")) {
            throw new SqlSyntaxException(
                    "The SQL needs an operator between " + context.IDENTIFIER().getText() + " and the text after it.");
        } else if (Cells.time(text, ZoneOffset.UTC).isEmpty()) {
            throw new SqlSyntaxException(
                    "'" + text + "' is not a date or time. Write it as 2027-01-31 or 2027-01-31 08:30:00.");
        }
        return new Expr.Cast(Exprs.literal(text), SqlType.valueOf(type), false);
    }

    @Override
    public Expr visitCall(GrammarParser.CallContext context) {
        String name = context.function().getText().toLowerCase(Locale.ROOT);
        if (context.source != null && name.equals("trim")) {
            return SpecialForms.trim(context.expressions().getText(), expression(context.source));
        } else if (context.source != null
                && !List.of("extract", "substring", "substr").contains(name)) {
            throw new SqlSyntaxException("Separate the arguments of " + name + " with commas.");
        }
        List<Expr> arguments = new ArrayList<>(SpecialForms.arguments(name, expressions(context.expressions())));
        Stream.of(context.source, context.length)
                .filter(Objects::nonNull)
                .forEach(more -> arguments.add(expression(more)));
        if (context.star != null && !name.equalsIgnoreCase("count")) {
            throw new SqlSyntaxException("Only count takes *; give " + name + " a field.");
        }
        Expr call = calls.call(
                name, arguments, context.DISTINCT() != null, optional(context.filter), context.window() != null);
        return context.window() == null ? call : queries.window(call, context.window());
    }

    @Override
    public Expr visitPath(GrammarParser.PathContext context) {
        return Paths.build(context);
    }
}
