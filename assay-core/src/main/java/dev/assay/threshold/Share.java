package dev.assay.threshold;

import dev.assay.data.Word;
import dev.assay.text.Unit;

/** Which of a row rule's rows a threshold follows. */
public enum Share implements Word {
    PASSING("the share of rows that pass"),
    FAILING("the share of rows that fail");

    private final String phrase;

    Share(String phrase) {
        this.phrase = phrase;
    }

    public Subject subject() {
        return new Subject(phrase, Unit.PERCENT);
    }
}
