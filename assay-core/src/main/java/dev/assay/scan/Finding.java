package dev.assay.scan;

import dev.assay.data.Partition;
import dev.assay.measure.Observation;
import dev.assay.project.Check;

/** What one check observed in one group, not yet judged. */
public record Finding(Check check, Partition partition, Observation observation) {}
