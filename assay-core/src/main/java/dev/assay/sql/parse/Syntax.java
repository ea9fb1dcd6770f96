package dev.assay.sql.parse;

import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.Trust;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Runs the grammar over a text, within the limits on size and nesting. */
public final class Syntax {
    private static final int MOST_BYTES = 100 * 1024;
    private static final int DEEPEST_NESTING = 100;
    private static final int LONGEST_QUOTE = 40;

    private Syntax() {}

    public static Expr expression(String text, Trust trust) {
        Expr tree = new ExprBuilder(trust)
                .expression(parse(text, GrammarParser::wholeExpression).expression());
        new SizeGuard().expr(tree);
        return tree;
    }

    public static Query query(String text, Trust trust) {
        Query tree = new QueryBuilder(new ExprBuilder(trust))
                .query(parse(text, GrammarParser::wholeQuery).query());
        new SizeGuard().query(tree);
        return tree;
    }

    private static <T> T parse(String text, Function<GrammarParser, T> rule) {
        if (text.length() > MOST_BYTES || text.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new SqlSyntaxException("The SQL is longer than the limit of 100 KB.");
        }
        if (text.indexOf('\0') >= 0) {
            throw new SqlSyntaxException("The SQL holds a NUL character. Remove it.");
        }
        CommonTokenStream tokens = new CommonTokenStream(new GrammarLexer(CharStreams.fromString(text)));
        try {
            return rule.apply(new NestingParser(tokens, PredictionMode.SLL));
        } catch (ParseCancellationException perhapsValid) {
            tokens.seek(0);
        }
        try {
            return rule.apply(new NestingParser(tokens, PredictionMode.LL));
        } catch (ParseCancellationException invalid) {
            Token token =
                    invalid.getCause() instanceof RecognitionException cause ? cause.getOffendingToken() : tokens.LT(1);
            throw new SqlSyntaxException(
                    describe(token, token.getTokenIndex() == 0 ? null : tokens.get(token.getTokenIndex() - 1)));
        }
    }

    private static String describe(Token token, @Nullable Token before) {
        if (token.getType() == Token.EOF) {
            return before == null ? "The SQL is empty." : "The SQL ends too early, after " + quote(before) + ".";
        }
        String text = token.getText();
        String place = (token.getLine() > 1 ? "line " + token.getLine() + ", " : "") + "column "
                + (token.getCharPositionInLine() + 1);
        if (text.equals("'") || text.equals("\"") || text.equals("`") || token.getType() == GrammarLexer.UNCLOSED) {
            return "The SQL has a " + (text.length() > 1 ? "comment" : text) + " at " + place
                    + " that is never closed.";
        }
        return "The SQL has an unexpected " + quote(token) + " at " + place + "." + hint(token, before);
    }

    private static String hint(Token token, @Nullable Token before) {
        String text = token.getText();
        if (text.equals(";") || before != null && before.getText().equals(";")) {
            return " Write one expression or one SELECT.";
        } else if (text.equals("(") && before != null && before.getType() == GrammarLexer.IDENTIFIER) {
            return " FROM takes the project's datasets by name, and no table function.";
        } else if (token.getType() == GrammarLexer.OTHER_JOIN) {
            return " Use JOIN with ON, or EXISTS.";
        } else if (before == null) {
            return token.getType() == GrammarLexer.SELECT
                    ? " An expression is needed here; put a sub-query in brackets."
                    : "";
        }
        return Character.isLetterOrDigit(text.charAt(0)) && token.getType() != GrammarLexer.NUMBER
                ? " A field name that has spaces or is a keyword goes in backticks."
                : "";
    }

    private static String quote(Token token) {
        String text = token.getText();
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    private static final class NestingParser extends GrammarParser {
        private int depth;

        NestingParser(CommonTokenStream tokens, PredictionMode mode) {
            super(tokens);
            removeErrorListeners();
            setErrorHandler(new BailErrorStrategy());
            getInterpreter().setPredictionMode(mode);
        }

        @Override
        public void enterRule(ParserRuleContext context, int state, int rule) {
            if (nests(context) && depth++ > DEEPEST_NESTING) {
                throw new SqlSyntaxException("The SQL is nested deeper than the limit of 100 levels.");
            }
            super.enterRule(context, state, rule);
        }

        @Override
        public void exitRule() {
            depth -= nests(getContext()) ? 1 : 0;
            super.exitRule();
        }

        private static boolean nests(ParserRuleContext context) {
            return context.getRuleIndex() == RULE_expression || context.getRuleIndex() == RULE_query;
        }
    }
}
