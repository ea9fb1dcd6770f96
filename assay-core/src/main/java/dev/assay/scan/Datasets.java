package dev.assay.scan;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Engine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.error.InvalidInput;
import dev.assay.measure.Mistyped;
import dev.assay.plan.FileStates;
import dev.assay.plan.NarrowedTable;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.Check;
import dev.assay.project.Dataset;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.sql.Binder;
import dev.assay.sql.Catalog;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Schema;
import dev.assay.sql.Trees;
import dev.assay.sql.Usage;
import dev.assay.text.Nearest;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The project's datasets as of one time, each opened once, with the engine sessions that hold them. */
public final class Datasets implements AutoCloseable {
    /** A user's query, bound in the one engine that holds all the tables it reads. */
    public record Placed(Query query, List<Table> tables) {}

    /** A dataset as checks see it. It is stale once a schema that it was bound to has been settled otherwise. */
    private record View(Table table, Map<Table, Schema> boundTo) {
        boolean isCurrent() {
            return boundTo.entrySet().stream()
                    .allMatch(bound -> bound.getKey().schema().equals(bound.getValue()));
        }
    }

    private final Project project;
    private final Map<String, String> environment;
    private final Instant at;
    private final Sessions sessions;
    private final Masks masks = new Masks();
    private final Map<String, Table> stored = new HashMap<>();
    private final Map<String, View> views = new HashMap<>();
    private final Map<Table, Table> localCopies = new HashMap<>();
    private final Set<String> opening = new HashSet<>();
    private final Set<String> asked = new LinkedHashSet<>();
    private boolean copiesRows = true;

    public Datasets(Project project, Map<String, String> environment, Instant at) {
        this.project = project;
        this.environment = environment;
        this.at = at;
        this.sessions = new Sessions(new EngineSettings(project.zone(), project.folder()), environment);
    }

    /** The dataset, narrowed by its own filter. Ask again after a {@code Reread}. */
    public Table table(String name) {
        Dataset dataset = dataset(name);
        View view = views.get(dataset.name());
        if (view == null || !view.isCurrent()) {
            view = build(dataset);
            views.put(dataset.name(), view);
        }
        view.boundTo().keySet().forEach(table -> asked.add(table.schema().dataset()));
        return view.table();
    }

    public EmbeddedEngine embedded() {
        return sessions.embedded();
    }

    /** Binds queries over datasets that are all in one engine. */
    public Binder binder() {
        return binder(this::table, at);
    }

    /** Binds expressions that will run on this table; their sub-queries read datasets in its engine. */
    public Binder binder(Table home, Instant now) {
        return binder(name -> beside(table(name), home), now);
    }

    /** Binds a query. Tables of several engines are first brought into the embedded one. */
    public Placed place(Query query, Map<String, Table> replaced, Instant now) {
        Map<String, Table> tables = new LinkedHashMap<>();
        for (String name : Usage.of(query).datasets()) {
            tables.put(name, named(name, replaced.keySet()).map(replaced::get).orElseGet(() -> table(name)));
        }
        if (tables.values().stream().map(Table::engine).distinct().count() > 1) {
            tables.replaceAll((name, table) -> local(table));
        }
        return new Placed(
                binder(name -> Objects.requireNonNull(tables.get(name)), now).query(query),
                List.copyOf(tables.values()));
    }

    /** The table in the embedded engine, copied there if it is elsewhere. */
    public Table local(Table table) {
        if (table.engine() instanceof EmbeddedEngine) {
            return table;
        }
        return localCopies.computeIfAbsent(
                table,
                remote -> copy(
                        remote.schema().dataset(),
                        remote,
                        Query.Select.named(
                                remote.schema().fields().stream()
                                        .map(field ->
                                                new Query.Output(Exprs.read(field, Field.Reading.SHOWN), field.name()))
                                        .toList(),
                                remote.source()),
                        null));
    }

    /** Streams the answer of a query on this table into the embedded engine. */
    public Table copy(String name, Table from, Query.Select query, @Nullable Duration limit) {
        return NotatedTable.of(embedded().copy(name, from.engine(), copiesRows ? query : query.limit(0), limit), query);
    }

    /** Which values of the dataset must stay hidden. */
    public boolean isMasked(String dataset, Field field) {
        table(dataset);
        return masks.hides(dataset(dataset).name(), field.name());
    }

    /** Knows the masks of the datasets that have been opened. */
    public Masks masks() {
        return masks;
    }

    public Instant at() {
        return at;
    }

    public ZoneId zone() {
        return project.zone();
    }

    /** Keeps the embedded engine to the project's files, behind the parser. Call it before any dataset is opened. */
    public void confine() {
        List<Origin.FileSet> files = new ArrayList<>();
        for (Item item : project.items()) {
            if (item instanceof Dataset dataset
                    && dataset.source() == null
                    && dataset.rows() instanceof Dataset.AtPath path) {
                try {
                    files.add(fileSet(path));
                } catch (InvalidInput unset) {
                    // An unset variable is refused only if that dataset is needed.
                }
            }
        }
        sessions.confineTo(files);
    }

    /** Confines it if one of these checks was made over HTTP. */
    void confineFor(List<Check> checks) {
        if (checks.stream().anyMatch(check -> check.location() == null)) {
            confine();
        }
    }

    /** Stops the running query; may be called from another thread. */
    public void cancel() {
        sessions.cancel();
    }

    /** From now on, what would be copied between engines gives empty tables of the right shape. */
    void copyNoRows() {
        copiesRows = false;
    }

    /** The files and tables, by dataset, behind all that was asked for since the last call. */
    Map<String, Table> takeAsked() {
        Map<String, Table> tables = new LinkedHashMap<>();
        asked.forEach(name -> tables.put(name, Objects.requireNonNull(stored.get(name))));
        asked.clear();
        return tables;
    }

    @Override
    public void close() {
        sessions.close();
    }

    private View build(Dataset dataset) {
        if (!opening.add(dataset.name())) {
            throw new CheckError(
                    "Dataset " + dataset.name() + " is defined by way of itself. Check its query and filter.");
        }
        Set<String> askedBefore = new LinkedHashSet<>(asked);
        asked.clear();
        try {
            Table table =
                    dataset.rows() instanceof Dataset.Computed computed ? compute(dataset, computed) : open(dataset);
            masks.declare(dataset.name(), dataset.mask(), table.schema());
            if (dataset.filter() != null) {
                Expr filter = binder(table, at).condition(dataset.filter().tree(), table.schema());
                refuseMistyped(
                        Trees.columns(filter),
                        NarrowedTable.of(table, Mistyped.orUndecided(filter, table)),
                        "The filter of " + dataset.name());
                table = NarrowedTable.of(table, filter);
            }
            Map<Table, Schema> boundTo = new LinkedHashMap<>();
            asked.stream().map(stored::get).forEach(base -> boundTo.put(base, base.schema()));
            return new View(table, boundTo);
        } finally {
            asked.addAll(askedBefore);
            opening.remove(dataset.name());
        }
    }

    private Table open(Dataset dataset) {
        Table table = stored.computeIfAbsent(dataset.name(), name -> {
            Origin origin = dataset.rows() instanceof Dataset.AtPath path
                    ? fileSet(path)
                    : dataset.rows() instanceof Dataset.InTable named
                            ? new Origin.TableName(named.name().resolve(environment))
                            : new Origin.NativeQuery(((Dataset.FromSourceQuery) dataset.rows()).sql());
            return (dataset.source() == null ? embedded() : sessions.of(dataset.source())).open(name, origin);
        });
        asked.add(dataset.name());
        return table;
    }

    private Table compute(Dataset dataset, Dataset.Computed computed) {
        Placed placed = place(computed.query().tree(), Map.of(), at);
        placed.tables()
                .forEach(table ->
                        refuseMistyped(Trees.columns(placed.query()), table, "The query of " + dataset.name()));
        masks.inherit(dataset.name(), placed.query());
        Engine engine =
                placed.tables().isEmpty() ? embedded() : placed.tables().get(0).engine();
        return NotatedTable.of(engine.derive(dataset.name(), placed.query()), placed.query());
    }

    /** A dataset built on unreadable values would lack them in silence. */
    private void refuseMistyped(List<Column> read, Table table, String reader) {
        Planner planner = new Planner(Planner.Tuning.DEFAULT, FileStates.NONE, () -> {});
        Mistyped.among(read, table.source().dataset())
                .describe(Scope.of(table, Exprs.TRUE, null), List.of(), planner, masks::hides)
                .ifPresent(values -> {
                    throw new CheckError(reader + " cannot run: " + values
                            + " Mend the file, or set the field's type under 'types'.");
                });
    }

    private Origin.FileSet fileSet(Dataset.AtPath path) {
        return new Origin.FileSet(path.base(), path.path().resolve(environment), path.latestOnly(), path.options());
    }

    private Table beside(Table other, Table home) {
        if (other.engine().equals(home.engine()) || home.engine() instanceof EmbeddedEngine) {
            return other.engine().equals(home.engine()) ? other : local(other);
        }
        throw new CheckError("A sub-query on " + home.schema().dataset() + " cannot read "
                + other.schema().dataset()
                + ", which is in another source. Use exists_in, sql_metric or a computed dataset.");
    }

    private Binder binder(Function<String, Table> tables, Instant now) {
        Catalog catalog = name -> {
            Table table = tables.apply(name);
            return new Catalog.Entry(table.schema(), table.source());
        };
        return new Binder(catalog, project.vars(), now, project.zone());
    }

    private Dataset dataset(String name) {
        if (project.find(name).orElse(null) instanceof Dataset exact) {
            return exact;
        }
        List<String> names = project.items().stream()
                .filter(Dataset.class::isInstance)
                .map(Item::name)
                .toList();
        return (Dataset) project.item(named(name, names)
                .orElseThrow(() ->
                        new CheckError("The project has no dataset '" + name + "'." + Nearest.hint(name, names))));
    }

    private static Optional<String> named(String name, Collection<String> names) {
        return names.contains(name)
                ? Optional.of(name)
                : names.stream().filter(name::equalsIgnoreCase).findFirst();
    }
}
