package dev.assay.store;

import dev.assay.data.Partition;
import dev.assay.data.Strategy;

/** Names one series. */
public record SeriesKey(String item, String check, Strategy strategy, Partition partition) {}
