package dev.assay.cli.terminal;

import dev.assay.data.Impact;
import dev.assay.data.Outcome;

/** How a piece of text is set where there is colour. Words must say the same without it. */
public enum Style {
    PLAIN(""),
    BOLD("1"),
    DIM("2"),
    RED("1;31"),
    GREEN("32"),
    YELLOW("1;33"),
    MAGENTA("1;35"),
    CYAN("36");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    public static Style of(Outcome outcome) {
        return switch (outcome) {
            case PASS -> GREEN;
            case WARN -> YELLOW;
            case FAIL -> RED;
            case ERROR -> MAGENTA;
            case NOT_ASSERTED -> DIM;
        };
    }

    public static Style of(Impact impact) {
        return switch (impact) {
            case LOW -> DIM;
            case MEDIUM -> YELLOW;
            case HIGH, CRITICAL -> RED;
        };
    }

    public Span on(String text) {
        return new Span(text, this);
    }

    String paint(String text) {
        return this == PLAIN || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
