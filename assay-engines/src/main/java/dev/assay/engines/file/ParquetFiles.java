package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.engine.DataFile;
import dev.assay.engine.Engine;
import dev.assay.engine.FileOptions;
import dev.assay.engine.Table;
import dev.assay.engines.jdbc.EngineErrors;
import dev.assay.sql.Column;
import dev.assay.sql.Field;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A dataset of Parquet files, joined by the names of their fields. */
final class ParquetFiles {
    private final String dataset;
    private final Workbench workbench;
    private final FieldNames names = new FieldNames();
    private final Map<DataFile, Map<Integer, ParquetSchemas.Node>> columns = new HashMap<>();
    private final Map<DataFile, Map<Integer, Optional<String>>> partitions = new HashMap<>();
    private final Map<Integer, DuckType> types = new HashMap<>();
    private final Map<List<DataFile>, String> marks = new HashMap<>();
    private final Map<String, Integer> bareColumns = new HashMap<>();
    private final Map<Integer, FieldType> readFromText = new HashMap<>();
    private final Set<Integer> tooWide = new HashSet<>();
    private final ParquetFooters footers;
    private final Schema schema;

    ParquetFiles(String dataset, Listing listing, FileOptions options, Workbench workbench) {
        this.dataset = dataset;
        this.workbench = workbench;
        footers = new ParquetFooters(workbench, this::mark);
        Map<List<Integer>, Map<List<ParquetSchemas.Node>, Map<Integer, ParquetSchemas.Node>>> shared = new HashMap<>();
        ParquetSchemas.of(listing.files(), workbench, mark(listing.files())).forEach((file, nodes) -> {
            List<List<String>> paths = new ArrayList<>(
                    nodes.stream().map(ParquetSchemas.Node::path).toList());
            Map<String, Optional<String>> folders = FieldNames.partitionsBeside(file, paths);
            folders.keySet().forEach(key -> paths.add(List.of(key)));
            List<Integer> positions = names.add(paths);
            columns.put(
                    file,
                    shared.computeIfAbsent(positions, key -> new HashMap<>())
                            .computeIfAbsent(nodes, key -> place(nodes, positions)));
            Map<Integer, Optional<String>> values = new HashMap<>();
            folders.values().forEach(value -> values.put(positions.get(nodes.size() + values.size()), value));
            partitions.put(file, values);
        });
        schema = schema(listing.files(), options);
    }

    Schema schema() {
        return schema;
    }

    Engine engine() {
        return workbench.engine();
    }

    /** What follows FROM, for some files and fields. Binding hundreds of unread fields would outlast the query. */
    String relation(List<DataFile> some, Set<String> fields) {
        List<Integer> positions = IntStream.range(0, names.size())
                .filter(position -> fields.contains(names.name(position)))
                .boxed()
                .toList();
        return "(" + marks.computeIfAbsent(some, this::mark)
                + select(some, positions, fields.contains(Table.FILE_FIELD)) + ")";
    }

    Map<String, FieldType> fieldsOf(DataFile file) {
        Map<String, FieldType> fields = new LinkedHashMap<>();
        for (int position = 0; position < names.size(); position++) {
            ParquetSchemas.Node node = columnsOf(file).get(position);
            if (!names.isNested(position) && (node != null || partitionsOf(file).containsKey(position))) {
                FieldType stored =
                        (node == null ? type(position) : node.type()).sqlType().fieldType();
                fields.put(names.name(position), readFromText.getOrDefault(position, stored));
            }
        }
        return fields;
    }

    long rows(List<DataFile> some) {
        return footers.rows(some);
    }

    /** Footers count NULLs but not NaNs, so only a column that is read as it is stored can be proven. */
    OptionalLong missing(List<DataFile> some, Column column) {
        Integer position = bareColumns.get(column.sql());
        if (position == null || !column.dataset().equals(dataset)) {
            return OptionalLong.empty();
        }
        footers.loadNulls(some);
        long missing = 0;
        for (DataFile file : some) {
            ParquetSchemas.Node node = columnsOf(file).get(position);
            OptionalLong here = node != null
                    ? footers.nulls(file, node.path().get(0))
                    : partitionsOf(file).containsKey(position)
                            ? OptionalLong.empty()
                            : OptionalLong.of(footers.rows(List.of(file)));
            if (here.isEmpty() || node != null && node.type().sqlType() == SqlType.DOUBLE) {
                return OptionalLong.empty();
            }
            missing += here.getAsLong();
        }
        return OptionalLong.of(missing);
    }

    private Map<Integer, ParquetSchemas.Node> place(List<ParquetSchemas.Node> nodes, List<Integer> positions) {
        Map<Integer, ParquetSchemas.Node> placed = new HashMap<>();
        for (int i = 0; i < nodes.size(); i++) {
            placed.put(positions.get(i), nodes.get(i));
            types.merge(positions.get(i), nodes.get(i).type(), DuckType::widened);
        }
        return placed;
    }

    /** The names of folders are text. So is a column that {@code types} gives another type, or that no decimal holds. */
    private Schema schema(List<DataFile> files, FileOptions options) {
        Map<Integer, FieldType> declared = names.declared(dataset, options.types());
        declared.entrySet()
                .removeIf(entry -> types.containsKey(entry.getKey())
                        && type(entry.getKey()).sqlType().fieldType() == entry.getValue());
        Set<Integer> stored = Set.copyOf(types.keySet());
        stored.stream().filter(position -> overflows(position, files)).forEach(tooWide::add);
        List<Integer> retyped = stored.stream()
                .filter(position -> declared.containsKey(position) || tooWide.contains(position))
                .toList();
        retyped.forEach(position -> types.put(position, DuckType.TEXT));
        Spelling spelling = new Spelling(options, TextPart.Marks.POINT);
        List<Field> fields = names.tree((position, children) -> {
            String alias = names.alias(position);
            if (stored.contains(position) && !retyped.contains(position)) {
                SqlType type = type(position).sqlType();
                if (!names.isNested(position) && type != SqlType.NESTED && type != SqlType.DOUBLE) {
                    bareColumns.put(alias, position);
                }
                return workbench
                        .typedFields(dataset)
                        .stored(names.name(position), alias, type(position).name(), children);
            }
            Tally tally = stored.contains(position)
                    ? Census.ofColumn(workbench, alias, relation(files, Set.of(names.name(position))), spelling)
                    : Census.ofSample(workbench, List.of(alias), folderNames(files, position), spelling)
                            .get(0);
            Field field = new TextField(
                    new TextField.Place(dataset, names.name(position), alias, Set.of(), declared.get(position)),
                    tally,
                    spelling,
                    null,
                    children);
            readFromText.put(position, field.type());
            return field;
        });
        return new Schema(
                dataset, fields, List.of(workbench.typedFields(dataset).fileName()));
    }

    /** Writers often declare all 38 digits and use few, so where the declared types do not fit, the values decide. */
    private boolean overflows(int position, List<DataFile> files) {
        DuckType type = type(position);
        if (type.sqlType() != SqlType.DECIMAL) {
            return false;
        }
        Map<ParquetSchemas.Node, List<DataFile>> wider = new LinkedHashMap<>();
        for (DataFile file : files) {
            ParquetSchemas.Node node = columnsOf(file).get(position);
            if (node != null && type.isNarrowerThan(node.type())) {
                wider.computeIfAbsent(node, key -> new ArrayList<>()).add(file);
            }
        }
        return wider.entrySet().stream()
                .anyMatch(group -> !workbench
                        .rows("SELECT 1 FROM (SELECT unnest([min(v), max(v)]) AS v FROM (" + mark(group.getValue())
                                + "SELECT " + group.getKey().sql() + " AS v" + from(group.getValue())
                                + ")) WHERE v IS NOT NULL AND " + Sql.tryCast("v", type.name()) + " IS NULL")
                        .isEmpty());
    }

    private static String from(List<DataFile> files) {
        return " FROM read_parquet("
                + Sql.paths(files.stream().map(DataFile::path).toList()) + ", hive_partitioning = false)";
    }

    private String folderNames(List<DataFile> files, int position) {
        List<String> values = files.stream()
                .flatMap(file -> partition(file, position).stream())
                .toList();
        return "(SELECT unnest(" + Sql.cast(Sql.texts(values), "VARCHAR[]") + ") AS " + names.alias(position) + ")";
    }

    private String select(List<DataFile> some, List<Integer> positions, boolean withFile) {
        Map<Map<Integer, ParquetSchemas.Node>, List<DataFile>> groups = new LinkedHashMap<>();
        some.forEach(file -> groups.computeIfAbsent(columnsOf(file), key -> new ArrayList<>())
                .add(file));
        List<String> selects = new ArrayList<>();
        groups.forEach((nodes, files) -> {
            // A column of this name hides the one that tells which file a row is from.
            if (nodes.values().stream().anyMatch(node -> node.path().get(0).equalsIgnoreCase("file_index"))) {
                files.forEach(file -> selects.add(select(nodes, List.of(file), positions, withFile)));
            } else {
                selects.add(select(nodes, files, positions, withFile));
            }
        });
        return selects.isEmpty() ? select(Map.of(), List.of(), positions, withFile) : Sql.unionAll(selects);
    }

    private String select(
            Map<Integer, ParquetSchemas.Node> nodes, List<DataFile> files, List<Integer> positions, boolean withFile) {
        StringBuilder select = new StringBuilder("SELECT ");
        positions.forEach(position -> select.append(cell(nodes.get(position), position, files))
                .append(" AS ")
                .append(names.alias(position))
                .append(", "));
        String fileName = withFile && !files.isEmpty()
                ? Sql.perFile(
                        files.stream().map(file -> Optional.of(file.name())).toList())
                : "''";
        return select + fileName + " AS " + TextRows.FILE_COLUMN + (files.isEmpty() ? " WHERE false" : from(files));
    }

    private String cell(ParquetSchemas.@Nullable Node node, int position, List<DataFile> files) {
        DuckType type = type(position);
        if (node == null) {
            return Sql.cast(
                    files.isEmpty()
                            ? "NULL"
                            : Sql.perFile(files.stream()
                                    .map(file -> partition(file, position))
                                    .toList()),
                    type.name());
        }
        if (tooWide.contains(position)) {
            // Without the zeros of each file's own scale, equal numbers are equal keys.
            return Sql.replaced(Sql.cast(node.sql(), "VARCHAR"), "\\.0+$|(\\.\\d*[1-9])0+$", "\\1");
        }
        return node.type().equals(type) ? node.sql() : Sql.cast(node.type().normalised(node.sql()), type.name());
    }

    private DuckType type(int position) {
        return types.getOrDefault(position, DuckType.TEXT);
    }

    private Optional<String> partition(DataFile file, int position) {
        return partitionsOf(file).getOrDefault(position, Optional.empty());
    }

    private Map<Integer, Optional<String>> partitionsOf(DataFile file) {
        return Objects.requireNonNull(partitions.get(file));
    }

    private Map<Integer, ParquetSchemas.Node> columnsOf(DataFile file) {
        return Objects.requireNonNull(columns.get(file));
    }

    private String mark(List<DataFile> some) {
        return workbench.mark(new Workbench.Watcher() {
            @Override
            public void succeeded(boolean whole) {
                Listing.requireUnchanged(some);
            }

            @Override
            public void failed(String message) {
                Listing.requireUnchanged(some);
                Optional<DataFile> named = some.stream()
                        .filter(file -> message.lines()
                                .limit(2)
                                .anyMatch(line -> !line.startsWith("LINE")
                                        && line.contains(file.path().toString())))
                        .findFirst();
                if (named.isPresent() || message.contains("TProtocolException")) {
                    String file = named.map(DataFile::name).orElse("A file of " + dataset);
                    String cause = EngineErrors.plain(
                            named.map(found -> message.replace(found.path().toString(), found.name()))
                                    .orElse(message));
                    throw FileErrors.of(
                            file + " cannot be read as Parquet. " + cause + " If it is of another kind, set format.");
                }
            }
        });
    }
}
