package dev.assay.store.jdbc;

import dev.assay.error.InvalidInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Copies every table of a SQLite store to another store of the same version. */
final class StoreCopy {
    private static final int BATCH = 2_000;

    private record Column(String name, boolean text) {}

    private StoreCopy() {}

    static Map<String, Long> copy(Sql from, Sql into) {
        List<String> tables = from.list(
                "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> ? ORDER BY name",
                Cells::text, Migrations.VERSION_TABLE);
        for (String table : tables) {
            if (into.first("SELECT 1 FROM " + table + " LIMIT 1", Cells::number).isPresent()) {
                throw InvalidInput.conflict(
                        "",
                        "The store in PostgreSQL is not empty, and two histories cannot be merged. Copy into a new database or schema. Nothing was changed.");
            }
        }
        Map<String, Long> copied = new LinkedHashMap<>();
        for (String table : tables) {
            copyTable(table, from, into);
            into.execute("ANALYZE " + table);
            copied.put(table, into.number("SELECT count(*) FROM " + table));
        }
        return copied;
    }

    private static void copyTable(String table, Sql from, Sql into) {
        List<Column> columns = from.list(
                "SELECT name, type FROM pragma_table_info(?)",
                cells -> new Column(cells.text(), cells.text().equals("TEXT")),
                table);
        String names = columns.stream().map(Column::name).collect(Collectors.joining(", "));
        String insert = "INSERT INTO " + table + " (" + names + ") VALUES " + Sql.marks(columns.size());
        List<List<@Nullable Object>> rows = new ArrayList<>();
        from.each("SELECT " + names + " FROM " + table, cells -> {
            List<@Nullable Object> row = new ArrayList<>();
            for (Column column : columns) {
                row.add(column.text() ? cells.textOrNull() : cells.numberOrNull());
            }
            rows.add(row);
            if (rows.size() == BATCH) {
                into.batch(insert, rows, List::toArray);
                rows.clear();
            }
        });
        into.batch(insert, rows, List::toArray);
    }
}
