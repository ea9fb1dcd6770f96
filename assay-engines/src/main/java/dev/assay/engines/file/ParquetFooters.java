package dev.assay.engines.file;

import dev.assay.data.Value;
import dev.assay.engine.DataFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;

/** The counts that Parquet files keep in their footers. Each footer is asked once. */
final class ParquetFooters {
    private final Workbench workbench;
    private final Function<List<DataFile>, String> mark;
    private final Map<String, Long> rows = new HashMap<>();
    private final Map<String, Map<String, Long>> nulls = new HashMap<>();

    ParquetFooters(Workbench workbench, Function<List<DataFile>, String> mark) {
        this.workbench = workbench;
        this.mark = mark;
    }

    long rows(List<DataFile> files) {
        List<DataFile> unknown =
                files.stream().filter(file -> !rows.containsKey(key(file))).toList();
        if (!unknown.isEmpty()) {
            workbench
                    .rows("SELECT file_name, num_rows FROM " + read("parquet_file_metadata", unknown))
                    .forEach(row -> rows.put(row.get(0).text(), row.get(1).asCount()));
        }
        return files.stream()
                .mapToLong(file -> Objects.requireNonNull(rows.get(key(file))))
                .sum();
    }

    void loadNulls(List<DataFile> files) {
        List<DataFile> unknown =
                files.stream().filter(file -> !nulls.containsKey(key(file))).toList();
        if (unknown.isEmpty()) {
            return;
        }
        rows(unknown);
        List<List<Value>> counts = workbench.rows(
                "SELECT file_name, path_in_schema, sum(stats_null_count) FROM " + read("parquet_metadata", unknown)
                        + " GROUP BY ALL HAVING count(stats_null_count) = count(*) AND count(DISTINCT column_id) = 1"
                        + " AND bool_and(stats_null_count BETWEEN 0 AND row_group_num_rows)");
        unknown.forEach(file -> nulls.put(key(file), new HashMap<>()));
        counts.forEach(row -> Objects.requireNonNull(nulls.get(row.get(0).text()))
                .put(row.get(1).text(), row.get(2).asCount()));
    }

    /** Absent unless every row group of the file has the count. */
    OptionalLong nulls(DataFile file, String column) {
        Long count = nulls.getOrDefault(key(file), Map.of()).get(column);
        return count != null
                ? OptionalLong.of(count)
                : rows(List.of(file)) == 0 ? OptionalLong.of(0) : OptionalLong.empty();
    }

    private String read(String function, List<DataFile> files) {
        return mark.apply(files) + function + "("
                + Sql.paths(files.stream().map(DataFile::path).toList()) + ")";
    }

    private static String key(DataFile file) {
        return file.path().toString();
    }
}
