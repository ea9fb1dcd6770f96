package dev.assay.data;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Orders values of one field: numbers and times by size, others by their text, and missing ones last. */
public final class ValueOrder {
    public static final Comparator<Value> VALUES = ValueOrder::compare;

    public static final Comparator<List<Value>> LISTS =
            (left, right) -> Arrays.compare(left.toArray(Value[]::new), right.toArray(Value[]::new), VALUES);

    private ValueOrder() {}

    private static int compare(Value left, Value right) {
        if (left instanceof Value.Num a && right instanceof Value.Num b) {
            return a.number().compareTo(b.number());
        }
        if (left instanceof Value.Timestamp a && right instanceof Value.Timestamp b) {
            return a.time().compareTo(b.time());
        }
        int byKind = Integer.compare(rank(left), rank(right));
        return byKind != 0
                ? byKind
                : Arrays.compare(
                        left.text().codePoints().toArray(),
                        right.text().codePoints().toArray());
    }

    private static int rank(Value value) {
        return value instanceof Value.Num ? 0 : value instanceof Value.Timestamp ? 1 : value.isMissing() ? 3 : 2;
    }
}
