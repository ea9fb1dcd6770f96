package dev.assay.server.pages.view;

import dev.assay.data.Row;
import dev.assay.result.CheckResult;
import dev.assay.result.KeptRow;
import java.util.List;

/** Rows of data as a table. */
public record RowTable(List<String> fields, List<Row> rows) {
    public static RowTable of(List<Row> rows) {
        return new RowTable(
                rows.stream()
                        .flatMap(row -> row.cells().keySet().stream())
                        .distinct()
                        .toList(),
                rows);
    }

    public static RowTable kept(CheckResult result) {
        return of(result.rows().stream().map(KeptRow::row).toList());
    }

    public boolean isNumeric(String field) {
        return rows.stream().anyMatch(row -> row.get(field).asNumber().isPresent());
    }
}
