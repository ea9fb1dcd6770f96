package dev.assay.rule;

import dev.assay.measure.Binding;
import dev.assay.measure.Probe;

/** A rule that measures a dataset's rows or schema. The others judge an item's metrics. */
public interface DataRule extends Rule {
    /**
     * Says what to measure.
     *
     * @throws CheckError if the dataset lacks a field, or has it in a type that does not fit
     */
    Probe bind(Binding binding);
}
