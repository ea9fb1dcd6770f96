package dev.assay.sql.parse;

import dev.assay.data.Value;
import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads the grammar's leaves: names, literals and types. */
final class Words {
    private static final int MOST_DIGITS = 300;
    private static final int DECIMAL_DIGITS = 38;

    private Words() {}

    static String name(ParserRuleContext context) {
        return unquote(context.getText());
    }

    static String alias(GrammarParser.@Nullable AliasContext alias, String otherwise) {
        return alias == null ? otherwise : name(alias.name() == null ? alias.word() : alias.name());
    }

    static String unquote(String text) {
        String mark = text.substring(0, 1);
        return "'\"`".contains(mark) ? text.substring(1, text.length() - 1).replace(mark + mark, mark) : text;
    }

    static Value literal(GrammarParser.LiteralContext context) {
        return switch (context.getStart().getType()) {
            case GrammarLexer.NUMBER -> number(context.getText().replaceFirst("(?i)(L|B?D)$", ""));
            case GrammarLexer.STRING -> Value.of(unquote(context.getText()));
            case GrammarLexer.NULL -> Value.MISSING;
            default -> new Value.Bool(context.TRUE() != null);
        };
    }

    static long count(Token token) {
        if (!token.getText().matches("\\d{1,9}")) {
            throw new SqlSyntaxException("The SQL needs a whole number below a billion at column "
                    + (token.getCharPositionInLine() + 1) + ".");
        }
        return Long.parseLong(token.getText());
    }

    static Expr negate(Expr operand) {
        return operand instanceof Expr.Literal literal && literal.value() instanceof Value.Num num
                ? Exprs.literal(Value.of(num.number().negate()))
                : Exprs.call("negate", operand);
    }

    static Expr cast(Expr operand, GrammarParser.TypeContext type, boolean orNull) {
        Expr cast = new Expr.Cast(operand, type(type.IDENTIFIER().getText()), orNull);
        if (Types.typeOf(cast) != SqlType.DECIMAL || type.NUMBER().isEmpty()) {
            return cast;
        }
        long digits = count(type.NUMBER(0).getSymbol());
        long scale = type.NUMBER().size() > 1 ? count(type.NUMBER(1).getSymbol()) : 0;
        if (digits > DECIMAL_DIGITS || scale > digits) {
            throw new SqlSyntaxException("A DECIMAL has at most 38 digits, and no more decimals than digits.");
        }
        Expr rounded = Exprs.call("round", cast, Exprs.literal(scale));
        Expr bound = Exprs.literal(Value.of(BigDecimal.TEN.pow((int) (digits - scale))));
        return orNull && digits < DECIMAL_DIGITS
                ? Exprs.when(Exprs.binary(Exprs.call("abs", rounded), Operator.LESS, bound), rounded, Exprs.NULL)
                : rounded;
    }

    private static Value number(String text) {
        return Optional.of(text)
                .filter(digits -> digits.length() <= MOST_DIGITS)
                .flatMap(Cells::number)
                .filter(number -> number.text().length() <= MOST_DIGITS)
                .orElseThrow(() -> new SqlSyntaxException("The SQL holds a number of more than 300 digits."));
    }

    static SqlType type(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "int", "integer", "bigint", "long", "smallint", "short", "tinyint", "byte" -> SqlType.INTEGER;
            case "decimal", "dec", "numeric", "number" -> SqlType.DECIMAL;
            case "double", "float", "real" -> SqlType.DOUBLE;
            case "string", "varchar", "char", "text" -> SqlType.TEXT;
            case "boolean", "bool" -> SqlType.BOOLEAN;
            case "date" -> SqlType.DATE;
            case "timestamp", "timestamp_ntz", "timestamp_ltz", "datetime" -> SqlType.TIMESTAMP;
            default ->
                throw new SqlSyntaxException("There is no type " + name
                        + ". Use INT, BIGINT, DECIMAL, DOUBLE, STRING, BOOLEAN, DATE or TIMESTAMP.");
        };
    }
}
