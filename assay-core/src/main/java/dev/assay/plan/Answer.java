package dev.assay.plan;

import dev.assay.data.Value;
import java.util.List;
import java.util.Map;

/**
 * The values of one need.
 *
 * @param byGroup without groups, the one value stands under the empty list
 * @param keys the first keys at fault, in order, of a {@link Need.Offenders}
 */
public record Answer(Map<List<Value>, Value> byGroup, List<Key> keys) {
    public record Key(List<Value> parts, long rows) {}

    static Answer of(Value value) {
        return new Answer(Map.of(List.of(), value), List.of());
    }

    public Value in(List<Value> group) {
        return byGroup.getOrDefault(group, Value.MISSING);
    }

    public Value value() {
        return in(List.of());
    }
}
