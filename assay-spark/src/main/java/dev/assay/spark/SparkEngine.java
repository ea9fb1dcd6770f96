package dev.assay.spark;

import dev.assay.data.Value;
import dev.assay.engine.Engine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Login;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Cells;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.TypedField;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Pushes queries down to Spark, in a session of its own. */
final class SparkEngine implements Engine {
    private static final long MOST_COLLECTED_ROWS = 20_000;

    /** What the dialect counts on, whatever the cluster's defaults are. */
    private static final Map<String, String> SETTINGS = Map.of(
            "spark.sql.ansi.enabled", "true",
            "spark.sql.decimalOperations.allowPrecisionLoss", "false",
            "spark.sql.legacy.decimal.retainFractionDigitsOnTruncate", "true",
            "spark.sql.parser.escapedStringLiterals", "false",
            "spark.sql.variable.substitute", "false",
            "spark.sql.datetime.java8API.enabled", "true",
            "spark.sql.csv.parser.columnPruning.enabled", "false");

    private record SparkTable(Engine engine, Schema schema, Relation.Source source, boolean stored) implements Table {
        /** Spark has no count at hand, and what it stores is seldom small. */
        @Override
        public OptionalLong storedRows() {
            return stored ? OptionalLong.of(Long.MAX_VALUE) : OptionalLong.empty();
        }

        @Override
        public Access access() {
            return Access.REMOTE;
        }
    }

    private final SparkSession session;
    private final Map<String, String> givenViews;
    private final boolean remote;
    private final SparkRunner runner;
    private final Renderer renderer;
    private int views;

    private SparkEngine(Login login, SparkSession session, Map<String, String> givenViews, EngineSettings settings) {
        this.session = session;
        this.givenViews = givenViews;
        remote = !session.getClass().getName().contains(".classic.");
        runner = new SparkRunner(session, login);
        renderer = new Renderer(new SparkDialect(), settings.zone());
    }

    static Engine open(Login login, EngineSettings settings) {
        SparkEngine engine;
        try {
            if (login.url().equals("spark")) {
                Surroundings around = Surroundings.find();
                engine = new SparkEngine(login, around.copy(), around.views(), settings);
            } else {
                engine = new SparkEngine(login, ConnectSessions.open(login.url()), Map.of(), settings);
            }
        } catch (IllegalArgumentException wrong) {
            throw CheckError.source(
                    "The url of source " + login.name() + " is not of the form sc://host:port/;key=value.", null);
        } catch (NoClassDefFoundError absent) {
            throw CheckError.source(
                    "Source " + login.name()
                            + " needs the Spark Connect client. Under spark-submit, use the url 'spark'.",
                    absent);
        }
        try {
            engine.configure(settings.zone());
            return engine;
        } catch (CheckError failure) {
            engine.close();
            throw CheckError.source(failure.getMessage(), null);
        }
    }

    @Override
    public Table open(String dataset, Origin origin) {
        try {
            return runner.run(null, () -> {
                if (origin instanceof Origin.FileSet files) {
                    return files(dataset, new SparkFiles(session, files));
                }
                Dataset<Row> rows = origin instanceof Origin.TableName table
                        ? session.table(givenViews.getOrDefault(table.name(), table.name()))
                        // In brackets it can only be a query. On its own, Spark would run a DROP TABLE at once.
                        : session.sql("SELECT * FROM " + ((Origin.NativeQuery) origin).asTable());
                return table(
                        dataset,
                        new SparkFields(renderer, dataset).of(rows.schema()),
                        List.of(),
                        view(rows),
                        isStored(origin));
            });
        } catch (CheckError error) {
            throw error.kind() == CheckError.Kind.SOURCE
                    ? error
                    : CheckError.source("Dataset " + dataset + " cannot be read. " + error.getMessage(), null);
        }
    }

    @Override
    public Table derive(String dataset, Query query) {
        List<String> names = Trees.outputNames(query);
        List<SqlType> types = Types.outputs(query);
        String sql = renderer.query(Trees.renamed(query, SparkFields::column));
        StructType stored = runner.run(null, () -> session.sql(sql).schema());
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String column = SparkFields.column(i);
            fields.add(
                    types.get(i) == SqlType.UNKNOWN
                            ? new SparkFields(renderer, dataset)
                                    .of(names.get(i), column, column, stored.fields()[i].dataType())
                            : new TypedField(renderer, dataset, names.get(i), column, types.get(i), column));
        }
        return table(dataset, fields, List.of(), "(" + sql + ") AS q", false);
    }

    @Override
    public String sql(Query query) {
        return renderer.answer(query);
    }

    /** A small answer is fetched in one job; any other a partition at a time. */
    @Override
    public void stream(Query query, @Nullable Duration limit, Consumer<List<Value>> rows) {
        String sql = sql(query);
        List<SqlType> types = Types.outputs(query);
        boolean small = query instanceof Query.Select select
                && (select.limit() != null && select.limit() <= MOST_COLLECTED_ROWS
                        || select.groupBy().isEmpty()
                                && select.outputs().stream().anyMatch(output -> Trees.hasAggregate(output.value())));
        runner.run(limit, () -> {
            Dataset<Row> answer = session.sql(sql);
            for (Iterator<Row> each = small ? answer.collectAsList().iterator() : answer.toLocalIterator();
                    each.hasNext(); ) {
                runner.checkStopped();
                rows.accept(values(each.next(), types));
            }
            return true;
        });
    }

    @Override
    public void cancel() {
        runner.cancel();
    }

    /** Closing a session within the driver would stop the whole application. */
    @Override
    public void close() {
        if (remote) {
            session.stop();
        }
    }

    private void configure(ZoneId zone) {
        runner.run(null, () -> {
            // Spark warns of each old setting that is set, even to its default.
            SETTINGS.forEach((key, value) -> {
                if (!session.conf().get(key).equals(value)) {
                    session.conf().set(key, value);
                }
            });
            session.conf().set("spark.sql.session.timeZone", zone.getId());
            return true;
        });
    }

    private Table files(String dataset, SparkFiles files) {
        Dataset<Row> rows = files.read();
        StructField[] columns = rows.schema().fields();
        StructType data = new StructType(Arrays.copyOf(columns, columns.length - 1));
        String view = view(rows);
        SparkFields fields = new SparkFields(renderer, dataset);
        String name = SparkFields.column(data.size());
        List<Field> hidden = List.of(fields.of(Table.FILE_FIELD, name, name, columns[data.size()].dataType()));
        List<Field> stored = fields.of(data);
        return table(
                dataset,
                new WrittenFields(renderer, dataset, files.options(), files.isText()).of(stored, session, view),
                hidden,
                view,
                !files.isText());
    }

    /** A view or a caller's Dataset may be costly to work out again. */
    private boolean isStored(Origin origin) {
        try {
            return origin instanceof Origin.TableName table
                    && !givenViews.containsKey(table.name())
                    && Set.of("MANAGED", "EXTERNAL")
                            .contains(String.valueOf(
                                    session.catalog().getTable(table.name()).tableType()));
        } catch (AnalysisException notInTheCatalog) {
            return false;
        }
    }

    /** Columns are named by position, since Spark does not tell names apart by case. */
    private String view(Dataset<Row> rows) {
        String view = "assay_rows_" + ++views;
        rows.toDF(IntStream.range(0, rows.schema().size())
                        .mapToObj(SparkFields::column)
                        .toArray(String[]::new))
                .createOrReplaceTempView(view);
        return view;
    }

    private Table table(String dataset, List<Field> fields, List<Field> hidden, String from, boolean stored) {
        return new SparkTable(this, new Schema(dataset, fields, hidden), Relation.Source.of(dataset, from), stored);
    }

    private List<Value> values(Row row, List<SqlType> types) {
        List<Value> values = new ArrayList<>(types.size());
        for (int i = 0; i < types.size(); i++) {
            Object cell = row.get(i);
            if (cell instanceof java.sql.Date date) {
                cell = date.toLocalDate();
            } else if (cell instanceof java.sql.Timestamp time) {
                cell = time.toInstant();
            }
            values.add(Cells.value(
                    cell == null || Cells.isPlain(cell) ? cell : cell.toString(), types.get(i), renderer.zone()));
        }
        return values;
    }
}
