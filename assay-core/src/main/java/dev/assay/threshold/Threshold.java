package dev.assay.threshold;

import java.util.List;

/** A pure function from a measurement and its history to a verdict. PLACEHOLDER(history) */
public interface Threshold {
    Judgement judge(Reading reading, Series history);

    boolean usesHistory();

    /** Each tier as a sentence: "Pass when ...". */
    List<String> sentences(Subject subject);
}
