package dev.assay.data;

import java.util.Map;
import java.util.stream.Collectors;

/** The group that a result belongs to under {@code partition_by}. */
public record Partition(Row values) {
    public static final Partition WHOLE = new Partition(new Row(Map.of()));

    public boolean isWhole() {
        return values.cells().isEmpty();
    }

    /** Names the group in the store; empty for the whole item. */
    public String key() {
        return values.key();
    }

    /** As people read it: {@code region=EMEA, day=(missing)}. */
    public String label() {
        return values.cells().entrySet().stream()
                .map(cell -> cell.getKey() + "="
                        + (cell.getValue().isMissing()
                                ? "(missing)"
                                : cell.getValue().text()))
                .collect(Collectors.joining(", "));
    }
}
