package dev.assay.threshold;

import dev.assay.text.Unit;

/** What a threshold judges, for its sentences: "the total number of rows". */
public record Subject(String phrase, Unit unit) {}
