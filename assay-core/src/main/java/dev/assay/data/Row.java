package dev.assay.data;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One row's values by field name, in the dataset's order. */
public record Row(Map<String, Value> cells) {
    public Row {
        cells = Collections.unmodifiableMap(new LinkedHashMap<>(cells));
    }

    public static Row of(List<String> names, List<Value> values) {
        Map<String, Value> cells = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            cells.put(names.get(i), values.get(i));
        }
        return new Row(cells);
    }

    public Value get(String field) {
        return cells.getOrDefault(field, Value.MISSING);
    }

    /** Text that is equal exactly for rows of equal names and values. It is stored, so its form must not change. */
    public String key() {
        StringBuilder key = new StringBuilder();
        cells.forEach((name, value) -> key.append(name.length())
                .append(':')
                .append(name)
                .append(value.isMissing() ? "-" : "=" + value.text().length() + ":" + value.text()));
        return key.toString();
    }
}
