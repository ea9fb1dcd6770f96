package dev.assay.engines.file;

import dev.assay.data.Value;
import dev.assay.engine.DataFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads from their footers which fields Parquet files have. Files that are alike share one list. */
final class ParquetSchemas {
    /**
     * A column, or a part of a structure.
     *
     * @param sql reads it by position, since DuckDB does not tell names apart by case
     */
    record Node(List<String> path, String sql, DuckType type) {}

    private final Iterator<List<Value>> elements;
    private final List<Node> nodes = new ArrayList<>();

    private ParquetSchemas(Iterator<List<Value>> elements) {
        this.elements = elements;
    }

    static Map<DataFile, List<Node>> of(List<DataFile> files, Workbench workbench, String mark) {
        Map<String, String> fingerprints = new HashMap<>();
        if (files.size() > 1) {
            String fingerprint =
                    "md5(string_agg(concat_ws(chr(1), name, type, duckdb_type), chr(2) ORDER BY column_id))";
            workbench
                    .rows("SELECT file_name, " + fingerprint + " FROM " + mark + schemaOf(files)
                            + " GROUP BY file_name")
                    .forEach(row ->
                            fingerprints.put(row.get(0).text(), row.get(1).text()));
        }
        Map<String, List<Node>> known = new HashMap<>();
        Map<DataFile, List<Node>> schemas = new LinkedHashMap<>();
        for (DataFile file : files) {
            String path = file.path().toString();
            schemas.put(file, known.computeIfAbsent(fingerprints.getOrDefault(path, path), key -> {
                String sql = "SELECT name, num_children, duckdb_type, type FROM " + mark + schemaOf(List.of(file))
                        + " ORDER BY column_id";
                ParquetSchemas reader = new ParquetSchemas(workbench.rows(sql).iterator());
                reader.children(reader.elements.next().get(1).asCount(), new Node(List.of(), "", DuckType.TEXT), true);
                return List.copyOf(reader.nodes);
            }));
        }
        return schemas;
    }

    private static String schemaOf(List<DataFile> files) {
        return "parquet_schema(" + Sql.paths(files.stream().map(DataFile::path).toList()) + ")";
    }

    /** The elements come depth first. What lies in a list or map is no field. */
    private void children(long count, Node parent, boolean fields) {
        for (long i = 0; i < count; i++) {
            List<Value> element = elements.next();
            String sql =
                    parent.path.isEmpty() ? "#" + (i + 1) : "struct_extract_at(" + parent.sql + ", " + (i + 1) + ")";
            List<String> path = with(parent.path, element.get(0).text());
            // Spark and Hive keep moments in this old type, in UTC. DuckDB takes them for times without a zone.
            Node node = element.get(3).text().equals("INT96")
                    ? new Node(path, "timezone('UTC', " + sql + ")", new DuckType("TIMESTAMP WITH TIME ZONE"))
                    : new Node(path, sql, new DuckType(element.get(2).text()));
            if (fields) {
                nodes.add(node);
            }
            children(element.get(1).asCount(), node, fields && node.type.isStruct());
        }
    }

    private static List<String> with(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }
}
