package dev.assay.engines.duckdb;

import dev.assay.data.Value;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Engine;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.engines.file.FileTables;
import dev.assay.engines.file.Listing;
import dev.assay.engines.file.Sql;
import dev.assay.engines.file.TypedFields;
import dev.assay.engines.file.Workbench;
import dev.assay.engines.jdbc.DuckDbDialect;
import dev.assay.error.CheckError;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import dev.assay.sql.render.Renderer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The embedded engine. */
final class DuckDbEngine implements EmbeddedEngine, Workbench {
    private final Session session;
    private final Renderer renderer;
    private final Map<Origin.FileSet, Listing> listings = new HashMap<>();
    private int copies;

    DuckDbEngine(Session session) {
        this.session = session;
        renderer = new Renderer(new DuckDbDialect(), session.zone());
    }

    @Override
    public Table open(String dataset, Origin origin) {
        if (origin instanceof Origin.FileSet files) {
            return FileTables.open(dataset, listing(files), files.options(), this);
        }
        throw CheckError.source(
                dataset + " has no source, so it needs a path to files or a query over other datasets.", null);
    }

    @Override
    public Table derive(String dataset, Query query) {
        List<String> names = Trees.outputNames(query);
        List<String> aliases = aliases(names);
        String from = "(SELECT * FROM (" + renderer.query(query) + ") q(" + String.join(", ", aliases) + "))";
        List<String> stored = session.describe("FROM " + from);
        List<SqlType> types = Types.outputs(query);
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            fields.add(
                    types.get(i) == SqlType.UNKNOWN || types.get(i) == SqlType.DOUBLE
                            ? typedFields(dataset).stored(names.get(i), aliases.get(i), stored.get(i), List.of())
                            : typedFields(dataset).ready(names.get(i), aliases.get(i), types.get(i), aliases.get(i)));
        }
        // Each query on it works the rows out anew, as each query on a text file parses it anew.
        return new QueryTable(
                this, Table.Access.PARSED, new Schema(dataset, fields, List.of()), from, OptionalLong.empty());
    }

    @Override
    public Table copy(String name, Engine source, Query query, @Nullable Duration limit) {
        String table = "copy_" + ++copies;
        List<String> names = Trees.outputNames(query);
        List<String> aliases = aliases(names);
        List<SqlType> types = Types.outputs(query);
        List<String> columns = aliases;
        long rows;
        if (source.equals(this)) {
            session.write(
                    "CREATE TEMP TABLE " + table + " AS SELECT * FROM (" + renderer.query(query) + ") q("
                            + String.join(", ", aliases) + ")",
                    limit);
            rows = session.rows("SELECT count(*) FROM " + table).get(0).get(0).asCount();
        } else {
            Transfer transfer = new Transfer(session, table, aliases, types);
            rows = transfer.from(source, query, limit);
            columns = transfer.typedColumns();
        }
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            fields.add(typedFields(name).ready(names.get(i), aliases.get(i), types.get(i), columns.get(i)));
        }
        return new QueryTable(
                this, Table.Access.COLUMNAR, new Schema(name, fields, List.of()), table, OptionalLong.of(rows));
    }

    @Override
    public long export(Query query, Path file, ExportFormat format) {
        return new Export(session, renderer.query(query), Trees.outputNames(query), Types.outputs(query))
                .to(file, format);
    }

    @Override
    public void confineTo(List<Origin.FileSet> origins) {
        List<Path> paths = new ArrayList<>();
        for (Origin.FileSet origin : origins) {
            try {
                listing(origin).files().forEach(file -> paths.add(file.path()));
            } catch (CheckError unlisted) {
                // It opens no file, and says why when its dataset is opened.
            }
        }
        session.confineTo(paths);
    }

    @Override
    public String sql(Query query) {
        return renderer.answer(query);
    }

    @Override
    public void stream(Query query, @Nullable Duration limit, Consumer<List<Value>> rows) {
        session.stream(sql(query), Types.outputs(query), limit, rows);
    }

    @Override
    public void cancel() {
        session.cancel();
    }

    @Override
    public void close() {
        session.close();
    }

    @Override
    public Engine engine() {
        return this;
    }

    @Override
    public List<List<Value>> rows(String sql) {
        return session.rows(sql);
    }

    @Override
    public TypedFields typedFields(String dataset) {
        return new TypedFields(renderer, dataset);
    }

    @Override
    public Path temporaryFile() {
        return session.temporaryFile();
    }

    @Override
    public String mark(Watcher watcher) {
        return session.mark(watcher);
    }

    private Listing listing(Origin.FileSet origin) {
        return listings.computeIfAbsent(origin, Listing::of);
    }

    static List<String> aliases(List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> Sql.alias(names.get(i), i))
                .toList();
    }

    private record QueryTable(Engine engine, Access access, Schema schema, String from, OptionalLong provenRows)
            implements Table {
        @Override
        public Relation.Source source() {
            return Relation.Source.of(schema.dataset(), from);
        }
    }
}
