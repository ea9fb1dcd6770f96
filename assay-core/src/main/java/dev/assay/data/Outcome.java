package dev.assay.data;

/** What became of a check, from best to worst. */
public enum Outcome implements Word {
    NOT_ASSERTED,
    PASS,
    WARN,
    ERROR,
    FAIL;

    public Outcome worse(Outcome other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public boolean isAlarm() {
        return this == WARN || this == FAIL;
    }

    public boolean isJudged() {
        return this == PASS || isAlarm();
    }
}
