package dev.assay.project;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.engine.FileOptions;
import dev.assay.rule.Scope;
import dev.assay.rule.SqlReader;
import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.UserSql;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a dataset, without its checks. */
final class DatasetReader {
    static final Key<Setting> PATH = Key.optional(
            "path",
            Setting.TYPE
                    .unless(path -> path.template().isBlank(), "must not be empty.")
                    .unless(path -> path.template().contains("\0"), "holds a character that no path can."),
            "A file, glob or folder, relative to this file.");

    private static final Key<String> SOURCE = Key.optional(
            "source", Types.TEXT, "The database or cluster that holds the rows, by its name under `sources`.");
    private static final Key<Setting> TABLE =
            Key.optional("table", PATH.type(), "A table or view of the source, as `name` or `schema.name`.");
    private static final Key<String> QUERY = Key.optional(
            "query", SqlReader.TEXT, "A SELECT over other datasets; with a `source`, one in that database's own SQL.");
    private static final Key<String> FILES = Key.withDefault(
            "files",
            Types.choice(List.of("all", "latest")),
            "all",
            "Whether to read every file, or only the last by name.");
    private static final Key<String> FILTER =
            Key.optional("filter", SqlReader.TEXT, "A SQL condition that narrows the rows of all its checks.");
    private static final Key<String> INCREMENTAL = Key.optional(
            "incremental", Types.FIELD, "A field that rises with each insert or update, for incremental scans.");
    private static final Key<List<String>> MASK = Key.withDefault(
            "mask",
            Types.listOf(Types.FIELD),
            "[]",
            "Fields whose values are hidden wherever Assay stores, shows or sends one.");

    static final List<Key<?>> KEYS = Stream.concat(
                    Stream.<Key<?>>of(PATH, SOURCE, TABLE, QUERY, FILES, FILTER, INCREMENTAL, MASK),
                    FileOptionKeys.ALL.stream())
            .toList();

    private static final int LONGEST_QUERY = 100_000;

    private DatasetReader() {}

    /** Null once a fault has been reported. {@code sourceNames} include those of sources that are themselves wrong. */
    static @Nullable Dataset read(Block block, Scope scope, Map<String, Source> sources, Set<String> sourceNames) {
        String sourceName = block.get(SOURCE);
        if (sourceName != null && !sourceNames.contains(sourceName)) {
            block.fault(
                    SOURCE,
                    "There is no source '" + sourceName + "' under 'sources'." + block.hint(sourceName, sourceNames));
        }
        Dataset.Rows rows = rows(block, scope);
        UserSql<Expr> filter = block.get(FILTER.as(scope.sql().condition()));
        String incremental = block.get(INCREMENTAL);
        List<String> mask = block.value(MASK);
        BigDecimal minScore = block.get(ItemKeys.MIN_SCORE);
        return rows == null
                ? null
                : new Dataset(
                        scope.item(),
                        sourceName == null ? null : sources.get(sourceName),
                        rows,
                        filter,
                        incremental,
                        mask,
                        minScore,
                        List.of());
    }

    private static Dataset.@Nullable Rows rows(Block block, Scope scope) {
        List<String> given = Stream.<Key<?>>of(PATH, TABLE, QUERY)
                .filter(block::has)
                .map(Key::name)
                .toList();
        if (given.size() != 1) {
            if (given.isEmpty() && block.isMapping()) {
                block.fault("The dataset '" + scope.item() + "' needs a 'path', a 'table' or a 'query'.");
            } else if (!given.isEmpty()) {
                block.fault(
                        given.get(1),
                        "A dataset has one of 'path', 'table' and 'query', but this has both '" + given.get(0)
                                + "' and '" + given.get(1) + "'.");
            }
            return null;
        }
        if (block.has(PATH)) {
            Setting path = block.get(PATH);
            boolean latestOnly = block.value(FILES).equals("latest");
            FileOptions options = FileOptionKeys.read(block);
            return path == null
                    ? null
                    : new Dataset.AtPath(ProjectFiles.folderOf(path.location()), path, latestOnly, options);
        }
        Stream.concat(Stream.<Key<?>>of(FILES), FileOptionKeys.ALL.stream())
                .filter(block::has)
                .forEach(key -> block.fault(key, "'" + key.name() + "' is for a dataset with a 'path'. Remove it."));
        if (block.has(TABLE)) {
            if (!block.has(SOURCE)) {
                block.fault(TABLE, "'table' needs a 'source' that names its database.");
            }
            Setting table = block.get(TABLE);
            return table == null ? null : new Dataset.InTable(table);
        }
        if (block.has(SOURCE)) {
            String sql = block.get(QUERY.as(SqlReader.TEXT.unless(
                    text -> text.length() > LONGEST_QUERY, "is longer than 100 KB, which is the limit.")));
            return sql == null ? null : new Dataset.FromSourceQuery(sql.strip());
        }
        UserSql<Query> query = block.get(QUERY.as(scope.sql().query()));
        return query == null ? null : new Dataset.Computed(query);
    }
}
