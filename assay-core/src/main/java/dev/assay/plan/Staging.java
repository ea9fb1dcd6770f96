package dev.assay.plan;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.Trees;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Parses a text table once for needs that would take several passes. What they need of each row, mostly a truth value,
 * goes into a narrow temporary table, and they are asked of that.
 */
final class Staging {
    private static final String NAME = "staged";

    private final EmbeddedEngine engine;
    private final Table table;
    private final List<Need> needs;
    private final Witnesses witnesses;
    private final Set<Expr> rowValues = new LinkedHashSet<>();

    private Staging(EmbeddedEngine engine, Table table, List<Need> needs, Witnesses witnesses) {
        this.engine = engine;
        this.table = table;
        this.needs = needs;
        this.witnesses = witnesses;
        needs.stream()
                .filter(need -> !witnesses.holdAllRowsOf(need))
                .forEach(need -> rewrite(need, table, value -> {
                    rowValues.add(value);
                    return value;
                }));
        if (!witnesses.conditions().isEmpty()) {
            rowValues.add(witnesses.row());
        }
    }

    static Optional<Staging> of(Table table, List<Need> needs, long largeRows) {
        if (table.access() != Table.Access.PARSED || !(table.engine() instanceof EmbeddedEngine engine)) {
            return Optional.empty();
        }
        List<Need> ofRows =
                needs.stream().filter(need -> !(need instanceof Need.Selected)).toList();
        if (ofRows.size() < 2
                || !ofRows.stream()
                        .flatMap(need -> need.expressions().stream())
                        .allMatch(Conditions::dependsOnRowsAlone)) {
            return Optional.empty();
        }
        Staging staging = new Staging(engine, table, needs, Witnesses.of(table, ofRows, largeRows));
        return staging.rowValues.isEmpty() ? Optional.empty() : Optional.of(staging);
    }

    Query query() {
        Set<Expr> filters = new LinkedHashSet<>();
        needs.forEach(need -> filters.add(need.scope().filter()));
        Query rows = Query.Select.of(List.copyOf(rowValues), table.source())
                .where(filters.size() == 1 ? filters.iterator().next() : Exprs.TRUE);
        return witnesses.conditions().isEmpty() ? rows : ListSearch.inPlace(rows);
    }

    /** Reads the table, and gives the same needs over the temporary one. */
    List<Need> load(@Nullable Duration limit) {
        return over(engine.copy(NAME, engine, query(), limit));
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
        Map<Expr, Expr> columns = new HashMap<>();
        Iterator<Expr> column = Conditions.columnsOf(staged).iterator();
        rowValues.forEach(value -> columns.put(value, column.next()));
        UnaryOperator<Expr> stored = value -> Objects.requireNonNull(columns.get(value));
        Table setAside =
                witnesses.conditions().isEmpty() ? table : witnesses.in(engine, staged, stored.apply(witnesses.row()));
        return needs.stream()
                .map(need -> need instanceof Need.Total total && setsAsideRowsOf(need)
                        ? new Need.Total(total.scope().over(setAside), total.condition(), total.aggregate())
                        : rewrite(need, staged, stored))
                .toList();
    }

    /** Whether the need's twin is over whole rows of the table, among which are all that it looks at. */
    boolean setsAsideRowsOf(Need need) {
        return witnesses.holdAllRowsOf(need);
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
