package dev.assay.engines.database;

import dev.assay.data.Value;
import dev.assay.engine.Engine;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.engines.jdbc.JdbcRunner;
import dev.assay.error.CheckError;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import dev.assay.sql.render.Renderer;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Pushes queries down to a database over JDBC. */
final class DatabaseEngine implements Engine {
    private static final long MOST_UNSTREAMED_ROWS = 20_000;

    private record DatabaseTable(Engine engine, Schema schema, Relation.Source source, OptionalLong storedRows)
            implements Table {
        @Override
        public Access access() {
            return Access.REMOTE;
        }
    }

    private final Database database;
    private final Failures failures;
    private final Renderer renderer;
    private final JdbcRunner runner;
    private @Nullable CheckError lost;

    DatabaseEngine(Database database, ZoneId zone, Failures failures) {
        this.database = database;
        this.failures = failures;
        this.renderer = new Renderer(database.dialect(), zone);
        this.runner = new JdbcRunner(
                database.connection(),
                zone,
                failure -> failures.ofQuery(failure, database.dialect()),
                database::cancel);
    }

    @Override
    public Table open(String dataset, Origin origin) {
        if (origin instanceof Origin.FileSet) {
            throw CheckError.source(
                    "Dataset " + dataset + " is in a database, so it needs 'table' or 'query' in place of 'path'.",
                    null);
        }
        try {
            return origin instanceof Origin.TableName table
                    ? named(dataset, new TableNames(table.name(), database.dialect()))
                    : described(dataset, ((Origin.NativeQuery) origin).asTable(), OptionalLong.empty());
        } catch (CheckError error) {
            throw error.kind() == CheckError.Kind.SOURCE
                    ? error
                    : CheckError.source("Dataset " + dataset + " cannot be read. " + error.getMessage(), null);
        }
    }

    /** The outputs are renamed, as a database may cut names short or ignore their case. */
    @Override
    public Table derive(String dataset, Query query) {
        List<String> names = Trees.outputNames(query);
        List<SqlType> types = Types.outputs(query);
        String from = "(" + renderer.query(Trees.renamed(query, position -> "c" + position)) + ") AS q";
        List<StoredColumn> stored = columns(dataset, from, "*");
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            StoredColumn column = stored.get(i);
            StoredColumn named = column.renamed(names.get(i), column.id(), column.sql());
            fields.add(types.get(i) == SqlType.UNKNOWN ? database.field(named, this) : named.as(types.get(i)));
        }
        return table(dataset, from, fields, OptionalLong.empty());
    }

    @Override
    public String sql(Query query) {
        return renderer.answer(query);
    }

    /** PostgreSQL runs a query in parallel only if its answer is fetched in one piece. */
    @Override
    public void stream(Query query, @Nullable Duration limit, Consumer<List<Value>> rows) {
        String sql = sql(query);
        boolean small = query instanceof Query.Select select
                && (select.limit() != null && select.limit() <= MOST_UNSTREAMED_ROWS
                        || select.groupBy().isEmpty()
                                && select.outputs().stream().anyMatch(output -> Trees.hasAggregate(output.value())));
        run(limit, statement -> {
            if (small) {
                statement.setFetchSize(0);
            }
            database.prepare(statement, sql);
            runner.read(statement, sql, Types.outputs(query), rows);
            database.vet(statement);
            return true;
        });
    }

    @Override
    public void cancel() {
        runner.cancel();
    }

    @Override
    public void close() {
        try {
            database.connection().close();
        } catch (SQLException gone) {
            // Nothing was written, so nothing is lost.
        }
    }

    /** What {@code SELECT outputs FROM from} would give, without reading a row. */
    List<StoredColumn> columns(String dataset, String from, String outputs) {
        return run(null, statement -> {
            try (ResultSet result = statement.executeQuery("SELECT " + outputs + " FROM " + from + " LIMIT 0")) {
                ResultSetMetaData about = result.getMetaData();
                List<StoredColumn> columns = new ArrayList<>();
                for (int i = 1; i <= about.getColumnCount(); i++) {
                    String name = about.getColumnLabel(i);
                    columns.add(new StoredColumn(
                            renderer,
                            dataset,
                            from,
                            name,
                            "c" + i,
                            database.dialect().quote(name),
                            about.getColumnTypeName(i).toUpperCase(Locale.ROOT),
                            about.getPrecision(i),
                            about.getScale(i)));
                }
                return columns;
            }
        });
    }

    <T> T run(@Nullable Duration limit, JdbcRunner.Work<T> work) {
        if (lost != null) {
            throw lost;
        }
        try {
            return runner.run(limit, work);
        } catch (CheckError error) {
            try {
                database.recover();
            } catch (SQLException gone) {
                lost = error.kind() == CheckError.Kind.SOURCE ? error : failures.ofLosing(gone);
                throw lost;
            }
            throw error;
        }
    }

    private Table named(String dataset, TableNames names) {
        try {
            return stored(dataset, names.exact());
        } catch (CheckError error) {
            if (error.kind() == CheckError.Kind.SOURCE) {
                throw error;
            }
            List<List<String>> known = run(null, statement -> TableNames.list(database.connection()));
            return stored(
                    dataset,
                    names.alike(known).orElseThrow(() -> new CheckError(error.getMessage() + names.hint(known))));
        }
    }

    private Table stored(String dataset, String name) {
        return described(dataset, name, database.storedRows(name, this));
    }

    private Table described(String dataset, String from, OptionalLong storedRows) {
        return table(
                dataset,
                from,
                columns(dataset, from, "*").stream()
                        .map(column -> database.field(column, this))
                        .toList(),
                storedRows);
    }

    private Table table(String dataset, String from, List<Field> fields, OptionalLong storedRows) {
        return new DatabaseTable(
                this, new Schema(dataset, fields, List.of()), Relation.Source.of(dataset, from), storedRows);
    }
}
