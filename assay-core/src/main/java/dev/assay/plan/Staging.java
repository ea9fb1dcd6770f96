package dev.assay.plan;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Trees;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Parses a text table once for needs that would take several passes. What they need of each row, mostly a truth value,
 * goes into a narrow temporary table, and they are asked of that.
 */
final class Staging {
    private static final String NAME = "staged";
    private static final String TESTED = "s";

    private final EmbeddedEngine engine;
    private final Table table;
    private final List<Need> needs;
    private final Set<Expr> rowValues = new LinkedHashSet<>();
    private final Supplier<Optional<Witnesses>> offered;

    private Staging(EmbeddedEngine engine, Table table, List<Need> needs, Supplier<Optional<Witnesses>> offered) {
        this.engine = engine;
        this.table = table;
        this.needs = needs;
        this.offered = offered;
        needs.forEach(need -> rewrite(need, table, value -> {
            rowValues.add(value);
            return value;
        }));
    }

    static Optional<Staging> of(Table table, List<Need> needs, Supplier<Optional<Witnesses>> witnesses) {
        if (table.access() != Table.Access.PARSED || !(table.engine() instanceof EmbeddedEngine engine)) {
            return Optional.empty();
        }
        if (!needs.stream()
                .filter(need -> !(need instanceof Need.Selected))
                .flatMap(need -> need.expressions().stream())
                .allMatch(Conditions::dependsOnRowsAlone)) {
            return Optional.empty();
        }
        Staging staging = new Staging(engine, table, needs, witnesses);
        boolean worthIt =
                needs.stream().filter(need -> !(need instanceof Need.Selected)).count() > 1;
        return worthIt && !staging.rowValues.isEmpty() ? Optional.of(staging) : Optional.empty();
    }

    Query query() {
        return query(witnesses());
    }

    private Query query(Optional<Witnesses> witnesses) {
        return witnesses.map(this::withWitnesses).orElseGet(() -> select(List.copyOf(rowValues)));
    }

    /** They must stay in order, so no list may become a join. */
    private Optional<Witnesses> witnesses() {
        boolean shortLists = Stream.concat(
                        rowValues.stream(), Stream.of(table.source().where()))
                .allMatch(value -> ListSearch.comparisons(value) <= ListSearch.MOST_COMPARISONS);
        return shortLists ? offered.get() : Optional.empty();
    }

    private Query.Select select(List<Expr> values) {
        Set<Expr> filters = new LinkedHashSet<>();
        needs.forEach(need -> filters.add(need.scope().filter()));
        return Query.Select.of(values, table.source())
                .where(filters.size() == 1 ? filters.iterator().next() : Exprs.TRUE);
    }

    /** In two steps, so that no test is made twice. */
    private Query withWitnesses(Witnesses wanted) {
        Stream<Expr> cells = table.cells().stream().map(cell -> new Expr.Read(Relation.Source.SELF, cell));
        Query.Select tested = select(Stream.concat(rowValues.stream(), cells).toList());
        List<Expr> read = Conditions.outputsOf(tested, TESTED);
        UnaryOperator<Expr> column = among(read);
        Expr counted = Exprs.any(wanted.counts().stream()
                .map(count -> ((Need.Total) rewrite(count, table, column)).rows())
                .toList());
        List<Expr> outputs = new ArrayList<>(read.subList(0, rowValues.size()));
        outputs.add(Witnesses.row(counted, read.subList(rowValues.size(), read.size())));
        return ListSearch.inPlace(Query.Select.of(outputs, new Relation.Derived(tested, TESTED)));
    }

    /** Reads the table, and gives the same needs over the temporary one. */
    List<Need> load(@Nullable Duration limit, BiConsumer<Need, Table> witnessed) {
        Optional<Witnesses> witnesses = witnesses();
        Table staged = engine.copy(NAME, engine, query(witnesses), limit);
        witnesses.ifPresent(wanted -> {
            Table found = wanted.in(staged, Conditions.columnsOf(staged).get(rowValues.size()));
            wanted.counts().forEach(count -> witnessed.accept(count, found));
        });
        return over(staged);
    }

    /** Like {@link #load}, but the temporary table stays empty. */
    List<Need> shape() {
        return over(engine.copy(
                NAME,
                engine,
                Query.Select.of(List.copyOf(rowValues), table.source()).limit(0),
                null));
    }

    private List<Need> over(Table staged) {
        UnaryOperator<Expr> column = among(Conditions.columnsOf(staged));
        return needs.stream().map(need -> rewrite(need, staged, column)).toList();
    }

    /** Finds each row value among columns that start with all of them, in order. */
    private UnaryOperator<Expr> among(List<Expr> columns) {
        Map<Expr, Expr> places = new HashMap<>();
        Iterator<Expr> column = columns.iterator();
        rowValues.forEach(value -> places.put(value, column.next()));
        return value -> Objects.requireNonNull(places.get(value));
    }

    private static Need rewrite(Need need, Table target, UnaryOperator<Expr> column) {
        UnaryOperator<Expr> stage = expression -> replaceRowValues(expression, column);
        Scope old = need.scope();
        if (need instanceof Need.Selected) {
            return need;
        }
        Scope scope = new Scope(
                target,
                stage.apply(old.filter()),
                old.groups().stream().map(stage).toList(),
                old.mostGroups(),
                old.limit());
        if (need instanceof Need.Total total) {
            return new Need.Total(scope, stage.apply(total.condition()), stage.apply(total.aggregate()));
        }
        if (need instanceof Need.Distinct distinct) {
            return new Need.Distinct(scope, distinct.key().stream().map(stage).toList());
        }
        Need.Offenders offenders = (Need.Offenders) need;
        return new Need.Offenders(
                scope,
                offenders.key().stream().map(stage).toList(),
                offenders.joins().stream()
                        .map(join -> new Relation.KeySet(join.keys(), join.alias(), stage.apply(join.on())))
                        .toList(),
                stage.apply(offenders.where()),
                stage.apply(offenders.atFault()),
                stage.apply(offenders.size()),
                offenders.keysWanted());
    }

    /** Replaces each largest part that depends on the row alone. */
    private static Expr replaceRowValues(Expr expression, UnaryOperator<Expr> column) {
        List<Expr> parts = Trees.nodes(expression);
        if (parts.stream().noneMatch(Expr.Read.class::isInstance)) {
            return expression;
        }
        boolean ofRow = parts.stream().noneMatch(part -> part instanceof Expr.Aggregate || part instanceof Expr.Ref);
        return ofRow
                ? column.apply(expression)
                : Trees.mapChildren(expression, child -> replaceRowValues(child, column));
    }
}
