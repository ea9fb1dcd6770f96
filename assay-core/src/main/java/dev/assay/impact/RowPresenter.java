package dev.assay.impact;

import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.project.Check;
import dev.assay.result.Assessment;
import dev.assay.result.ImpactValue;
import dev.assay.result.KeptRow;
import dev.assay.scan.Masks;
import dev.assay.sql.Column;
import dev.assay.sql.Field;
import dev.assay.text.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes kept rows of what the engine returned: masks them, names them and measures each alone. */
final class RowPresenter {
    private final Masks masks;
    private final boolean severalFiles;

    /** For each row as it is shown, the different rows behind it. */
    private final Map<Row, List<Row>> lookAlikes = new HashMap<>();

    RowPresenter(Masks masks, boolean severalFiles) {
        this.severalFiles = severalFiles;
        this.masks = masks;
    }

    /** The fields that a row shows: the dataset's, and its file if there are several. */
    private List<Field> shownFields(Table table) {
        Stream<Field> file =
                table.schema().hidden().stream().filter(field -> field.name().equals(Table.FILE_FIELD) && severalFiles);
        return Stream.concat(table.schema().fields().stream(), file).toList();
    }

    List<Column> columns(Table table, List<BoundMetric> metrics) {
        return Stream.concat(
                        shownFields(table).stream().map(field -> field.column(Field.Reading.SHOWN)),
                        metrics.stream().flatMap(metric -> metric.columns().stream()))
                .distinct()
                .toList();
    }

    List<KeptRow> present(
            Check check, Table table, List<BoundMetric> metrics, List<Column> columns, List<List<Value>> fetched) {
        List<Map<Column, Value>> rows = new ArrayList<>();
        for (List<Value> values : fetched) {
            Map<Column, Value> row = new HashMap<>();
            for (int i = 0; i < columns.size(); i++) {
                row.put(columns.get(i), values.get(i));
            }
            rows.add(row);
        }
        List<List<ImpactValue>> byMetric =
                metrics.stream().map(metric -> metric.overEach(rows)).toList();
        Map<String, Column> shown = new LinkedHashMap<>();
        shownFields(table).forEach(field -> shown.put(field.name(), field.column(Field.Reading.SHOWN)));
        List<KeptRow> kept = new ArrayList<>();
        for (Map<Column, Value> row : rows) {
            int index = kept.size();
            Map<String, Value> plain = new LinkedHashMap<>();
            shown.forEach((name, column) -> plain.put(name, row.getOrDefault(column, Value.MISSING)));
            Map<String, Value> masked = new LinkedHashMap<>(plain);
            masked.replaceAll(
                    (name, value) -> !value.isMissing() && masks.hides(check.item(), name) ? Masks.HIDDEN : value);
            Assessment assessment = ImpactLevels.ofRow(
                    check.cost(),
                    byMetric.stream().map(values -> values.get(index)).toList());
            kept.add(new KeptRow(new Row(masked), identity(masked, plain), assessment));
        }
        return kept;
    }

    /** A digest of a masked value could be reversed by trying values, so rows that look alike are numbered instead. */
    private String identity(Map<String, Value> masked, Map<String, Value> plain) {
        Row shown = comparable(masked);
        Row actual = comparable(plain);
        List<Row> alike = lookAlikes.computeIfAbsent(shown, row -> new ArrayList<>());
        if (!alike.contains(actual)) {
            alike.add(actual);
        }
        return Digest.of(alike.indexOf(actual) + "#" + shown.key());
    }

    /** A row stays the same row in another file, and with its fields in another order. */
    private static Row comparable(Map<String, Value> cells) {
        Map<String, Value> own = new TreeMap<>(cells);
        own.remove(Table.FILE_FIELD);
        return new Row(own);
    }
}
