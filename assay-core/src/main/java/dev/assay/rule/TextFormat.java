package dev.assay.rule;

import dev.assay.data.Word;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;

/** The well-known forms of text. Their patterns use only what every engine's dialect of patterns has. */
public enum TextFormat implements Word {
    EMAIL("an email address", Parts.ATOM + "(\\." + Parts.ATOM + ")*@(" + Parts.LABEL + "\\.)+" + Parts.TOP_LEVEL),
    URL(
            "a URL",
            "[A-Za-z][A-Za-z0-9+.-]*://([^\\x00-\\x20/?#@]+@)?(" + Parts.LABEL + "(\\." + Parts.LABEL
                    + ")*\\.?|\\[[0-9A-Fa-f:.]+\\])(:[0-9]{1,5})?([/?#][^\\x00-\\x20\\x7F<>\"]*)?"),
    UUID("a UUID", "[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}"),
    IPV4("an IPv4 address", Parts.OCTET + "(\\." + Parts.OCTET + "){3}"),
    CREDIT_CARD("a card number", "[0-9]([ -]?[0-9]){11,18}");

    private static final int LONGEST_CARD = 19;

    private static final class Parts {
        /** Letters beyond ASCII may stand in names; the no-break and zero-width spaces that come with pasting may not. */
        static final String LETTERS = "A-Za-z\\x{C0}-\\x{1FFF}\\x{3040}-\\x{D7FF}";

        static final String ATOM = "[" + LETTERS + "0-9!#$%&'*+/=?^_`{|}~-]+";
        static final String LABEL = "[" + LETTERS + "0-9]([" + LETTERS + "0-9_-]*[" + LETTERS + "0-9])?";
        static final String TOP_LEVEL = "[" + LETTERS + "][" + LETTERS + "0-9-]*[" + LETTERS + "0-9]";
        static final String OCTET = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";
    }

    private final String noun;
    private final String pattern;

    TextFormat(String noun, String pattern) {
        this.noun = noun;
        this.pattern = pattern;
    }

    public String noun() {
        return noun;
    }

    /** True where the text is well formed; NULL where it is missing. */
    public Expr accepts(Expr text) {
        Expr matches = Readings.matches(text, pattern);
        return this == CREDIT_CARD ? Exprs.and(matches, hasCheckDigit(text)) : matches;
    }

    /** Luhn's sum. A digit's worth is its place in a string, so that no text, however wrong, makes a cast fail. */
    private static Expr hasCheckDigit(Expr text) {
        Expr bare = Exprs.call(
                "replace",
                Exprs.call("replace", text, Exprs.literal(" "), Exprs.literal("")),
                Exprs.literal("-"),
                Exprs.literal(""));
        Expr digits = Exprs.call("lpad", bare, Exprs.literal(LONGEST_CARD), Exprs.literal("0"));
        Expr sum = Exprs.literal(0);
        for (int place = 1; place <= LONGEST_CARD; place++) {
            boolean doubled = (LONGEST_CARD - place) % 2 == 1;
            Expr digit = Exprs.call("substring", digits, Exprs.literal(place), Exprs.literal(1));
            sum = Exprs.binary(
                    sum, Operator.PLUS, Exprs.call("instr", Exprs.literal(doubled ? "516273849" : "123456789"), digit));
        }
        return Exprs.binary(Exprs.binary(sum, Operator.MODULO, Exprs.literal(10)), Operator.EQUAL, Exprs.literal(0));
    }
}
