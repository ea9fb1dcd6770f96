package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import dev.assay.error.CheckError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.StreamSupport;

/** The cells of a dataset's text files, as one relation of text columns. */
final class TextRows {
    static final String FILE_COLUMN = "file_name";

    /** Where one file has each field: in a column of its own, or in the name of a folder. */
    private record Placement(Map<Integer, Integer> columns, Map<Integer, Optional<String>> partitions) {}

    private record Group(TextPart.Layout layout, Map<Integer, Integer> columns) {}

    private final FileOptions options;
    private final Workbench workbench;
    private final FieldNames names = new FieldNames();
    private final Map<DataFile, TextPart> parts = new LinkedHashMap<>();
    private final Map<DataFile, Placement> placements = new HashMap<>();
    private final Map<Integer, Set<TextPart.Kind>> kinds = new HashMap<>();

    TextRows(List<DataFile> files, FileOptions options, Workbench workbench) {
        this.options = options;
        this.workbench = workbench;
        for (TextPart part : prepare(files, false)) {
            parts.put(part.file(), part);
            placements.put(part.file(), place(part));
        }
    }

    FieldNames names() {
        return names;
    }

    Set<TextPart.Kind> kinds(int field) {
        return kinds.getOrDefault(field, Set.of());
    }

    Spelling spelling() {
        return new Spelling(
                options,
                Collections.max(parts.values().stream().map(TextPart::marks).toList()));
    }

    TextPart part(DataFile file) {
        return Objects.requireNonNull(parts.get(file));
    }

    boolean has(DataFile file, int field) {
        Placement placement = placement(file);
        return placement.columns.containsKey(field) || placement.partitions.containsKey(field);
    }

    /** Those of the files that DuckDB reads where they lie. */
    List<DataFile> uncopied(List<DataFile> files) {
        return files.stream().filter(file -> !part(file).layout().copy()).toList();
    }

    /** From now on the files are read from clean copies. Their fields stay the same. */
    void copy(List<DataFile> files) {
        prepare(files, true).forEach(part -> parts.put(part.file(), part));
    }

    String select(List<DataFile> files) {
        Map<Group, List<DataFile>> groups = new LinkedHashMap<>();
        for (DataFile file : files) {
            groups.computeIfAbsent(new Group(part(file).layout(), placement(file).columns), key -> new ArrayList<>())
                    .add(file);
        }
        if (groups.isEmpty()) {
            return outputs(field -> "CAST(NULL AS VARCHAR)", "''") + " WHERE false";
        }
        List<String> selects = new ArrayList<>();
        groups.forEach((group, members) -> selects.add(select(group, members)));
        return Sql.unionAll(selects);
    }

    private String select(Group group, List<DataFile> files) {
        Spelling spelling = new Spelling(options, TextPart.Marks.POINT);
        IntFunction<String> cell = field -> {
            Integer column = group.columns.get(field);
            return column != null
                    ? spelling.withoutNullValues(group.layout.cell(column))
                    : Sql.perFile(files.stream()
                            .map(file -> placement(file).partitions.getOrDefault(field, Optional.empty()))
                            .toList());
        };
        String name =
                Sql.perFile(files.stream().map(file -> Optional.of(file.name())).toList());
        return outputs(cell, name) + " FROM "
                + group.layout.read(
                        files.stream().map(file -> part(file).path()).toList());
    }

    private String outputs(IntFunction<String> cell, String fileName) {
        StringBuilder select = new StringBuilder("SELECT ");
        for (int field = 0; field < names.size(); field++) {
            select.append(cell.apply(field))
                    .append(" AS ")
                    .append(names.alias(field))
                    .append(", ");
        }
        return select + fileName + " AS " + FILE_COLUMN;
    }

    private Placement placement(DataFile file) {
        return Objects.requireNonNull(placements.get(file));
    }

    private Placement place(TextPart part) {
        List<List<String>> paths = new ArrayList<>(
                part.headings().values().stream().map(TextPart.Heading::path).toList());
        Map<String, Optional<String>> folders = FieldNames.partitionsBeside(part.file(), paths);
        folders.keySet().forEach(key -> paths.add(List.of(key)));
        Iterator<Integer> fields = names.add(paths).iterator();
        Placement placement = new Placement(new HashMap<>(), new HashMap<>());
        part.headings().forEach((column, heading) -> {
            int field = fields.next();
            placement.columns.put(field, column);
            kinds.computeIfAbsent(field, key -> EnumSet.noneOf(TextPart.Kind.class))
                    .addAll(heading.kinds());
        });
        folders.values().forEach(value -> placement.partitions.put(fields.next(), value));
        return placement;
    }

    /** Side by side. Of several faults, the first file's is thrown, so that the message is the same each time. */
    private List<TextPart> prepare(List<DataFile> files, boolean copy) {
        Map<DataFile, CheckError> faults = new ConcurrentHashMap<>();
        List<TextPart> prepared = StreamSupport.stream(files.spliterator(), files.size() > 1)
                .<TextPart>mapMulti((file, found) -> {
                    try {
                        found.accept(prepare(file, copy));
                    } catch (CheckError fault) {
                        faults.put(file, fault);
                    }
                })
                .toList();
        for (DataFile file : files) {
            CheckError fault = faults.get(file);
            if (fault != null) {
                throw fault;
            }
        }
        return prepared;
    }

    private TextPart prepare(DataFile file, boolean copy) {
        try {
            return switch (Formats.of(file, options)) {
                case JSON, JSONL -> new JsonFile(file, options).copy(workbench);
                case XLSX -> new SheetFile(file, options).copy(workbench);
                default ->
                    copy ? new CsvFile(file, options).copy(workbench) : new CsvFile(file, options).prepare(workbench);
            };
        } catch (IOException failure) {
            throw FileErrors.unreadable(file.name(), failure);
        } finally {
            Listing.requireUnchanged(List.of(file));
        }
    }
}
