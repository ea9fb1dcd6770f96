package dev.assay.scan;

import dev.assay.data.Value;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Table;
import dev.assay.incremental.Batch;
import dev.assay.measure.Failure;
import dev.assay.plan.Answer;
import dev.assay.plan.Conditions;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.Check;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Types;
import dev.assay.text.Digest;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A failure that depends on other rows: a key that is shared, leads to several values, or is not in another dataset.
 *
 * @param key on the dataset's own table
 * @param testable true for the rows whose key is looked at
 * @param joins how to find the failed rows in the dataset's own engine; absent when the other dataset is out of its reach
 */
record KeyFault(Need.Offenders need, List<Expr> key, Expr testable, Optional<Joined> joins) {
    record Joined(List<Relation.KeySet> joins, Expr condition) {}

    record Listed(Expr condition, long rows) {}

    private static final int MOST_LISTED = 1000;
    private static final int MOST_LISTED_OF_PARTS = 50;

    /** Types whose values come back from an engine, and go into a literal, unchanged. */
    private static final Set<SqlType> LISTABLE =
            Set.of(SqlType.INTEGER, SqlType.DECIMAL, SqlType.TEXT, SqlType.DATE, SqlType.BOOLEAN);

    static KeyFault of(Failure failure, Frame frame, Scope scope, Expr testable, Datasets datasets) {
        if (failure instanceof Failure.Duplicate duplicate) {
            return withinDataset(duplicate.key(), Need.Offenders.SHARED, duplicate.batchOnly(), frame, scope, testable);
        }
        if (failure instanceof Failure.Conflict conflict) {
            return withinDataset(
                    conflict.key(), differ(conflict.value()), conflict.batchOnly(), frame, scope, testable);
        }
        return lookup((Failure.Lookup) failure, frame, scope, testable, datasets);
    }

    /** The rows of the keys at fault that the count found; absent unless they are all, or at least {@code wanted}. */
    Optional<Listed> listed(Planner planner, long wanted) {
        if (need.scope().isGrouped() || !key.stream().map(Types::typeOf).allMatch(LISTABLE::contains)) {
            return Optional.empty();
        }
        Answer answer = planner.answer(need);
        List<List<Value>> keys = answer.keys().stream().map(Answer.Key::parts).toList();
        long rows = answer.keys().stream().mapToLong(Answer.Key::rows).sum();
        return rows < Math.min(wanted, answer.value().asCount())
                ? Optional.empty()
                : Optional.of(new Listed(Exprs.and(testable, isAmong(keys)), rows));
    }

    private Expr isAmong(List<List<Value>> keys) {
        boolean firstPartsPresent =
                !keys.isEmpty() && keys.stream().noneMatch(parts -> parts.get(0).isMissing());
        Expr first = firstPartsPresent
                ? new Expr.In(
                        key.get(0),
                        keys.stream()
                                .map(parts -> Exprs.literal(parts.get(0)))
                                .distinct()
                                .toList())
                : Exprs.TRUE;
        return firstPartsPresent && key.size() == 1
                ? first
                : Exprs.and(
                        first,
                        Exprs.any(keys.stream()
                                .map(parts -> Conditions.hold(key, parts))
                                .toList()));
    }

    private static KeyFault withinDataset(
            List<Expr> key, Expr atFault, boolean batchOnly, Frame frame, Scope scope, Expr testable) {
        Scope compared = batchOnly ? scope : frame.inWhole();
        Expr size =
                Exprs.countIf(batchOnly ? Exprs.TRUE : frame.extent().batch().rowRuleRows());
        Need.Offenders need = new Need.Offenders(
                compared,
                key,
                List.of(),
                batchOnly ? testable : Exprs.and(testable, inBatch(key, frame)),
                atFault,
                size,
                keysWanted(frame, key));
        String alias = alias(frame);
        List<Expr> found = Conditions.outputsOf(need.keys(), alias);
        int groups = scope.groups().size();
        Expr on = Exprs.and(
                Conditions.equal(scope.groups(), found, true),
                Conditions.equal(key, found.subList(groups, found.size()), key.size() > 1));
        Expr condition = Exprs.and(testable, Exprs.isNotNull(found.get(found.size() - 1)));
        return new KeyFault(
                need,
                key,
                testable,
                Optional.of(new Joined(List.of(new Relation.KeySet(need.keys(), alias, on)), condition)));
    }

    /** Only keys that a new row has can count. Saying so lets the engine skip the row groups that hold none of them. */
    private static Expr inBatch(List<Expr> key, Frame frame) {
        Batch batch = frame.extent().batch();
        if (key.size() > 1
                || batch.rowRuleRows().equals(Exprs.TRUE)
                || batch.table().access() != Table.Access.COLUMNAR) {
            return Exprs.TRUE;
        }
        return new Expr.InQuery(
                key.get(0), Query.Select.of(key, batch.table().source().narrowed(batch.rowRuleRows())));
    }

    private static KeyFault lookup(Failure.Lookup lookup, Frame frame, Scope scope, Expr testable, Datasets datasets) {
        Table other = datasets.table(lookup.dataset());
        Query.Select otherKeys = distinctKeys(lookup.otherKey(), other.source().narrowed(lookup.otherFilter()));
        boolean sameEngine = other.engine().equals(scope.table().engine());
        if (!sameEngine && !(other.engine() instanceof EmbeddedEngine)) {
            Table copy = datasets.copy(lookup.dataset() + " keys", other, otherKeys, scope.limit());
            otherKeys = Query.Select.of(Conditions.columnsOf(copy), copy.source());
        }
        if (sameEngine || scope.table().engine() instanceof EmbeddedEngine) {
            Joined joined = join(lookup.key(), otherKeys, lookup.failsIfFound(), alias(frame));
            Expr failing = Exprs.and(testable, joined.condition());
            Need.Offenders need = new Need.Offenders(
                    scope,
                    lookup.key(),
                    joined.joins(),
                    failing,
                    Exprs.TRUE,
                    Exprs.COUNT_ROWS,
                    keysWanted(frame, lookup.key()));
            return new KeyFault(need, lookup.key(), testable, Optional.of(new Joined(joined.joins(), failing)));
        }
        // Only keys travel: each of this dataset's once, with its number of rows.
        Need.Offenders everyKey =
                new Need.Offenders(scope, lookup.key(), List.of(), testable, Exprs.TRUE, Exprs.COUNT_ROWS, 0);
        Table own = datasets.copy(frame.check().item() + " keys", scope.table(), everyKey.keys(), scope.limit());
        List<Expr> columns = Conditions.columnsOf(own);
        List<Expr> key = columns.subList(scope.groups().size(), columns.size() - 1);
        Joined joined = join(key, otherKeys, lookup.failsIfFound(), alias(frame));
        Scope copied = new Scope(
                own, Exprs.TRUE, columns.subList(0, scope.groups().size()), scope.mostGroups(), scope.limit());
        Expr size = Exprs.aggregate("sum", columns.get(columns.size() - 1));
        Need.Offenders need = new Need.Offenders(
                copied, key, joined.joins(), joined.condition(), Exprs.TRUE, size, keysWanted(frame, key));
        return new KeyFault(need, lookup.key(), testable, Optional.empty());
    }

    /** Each key once, and then a count, which is never NULL and so tells a match from none. */
    private static Query.Select distinctKeys(List<Expr> key, Relation.Source rows) {
        return Query.Select.of(
                        Stream.concat(key.stream(), Stream.of(Exprs.COUNT_ROWS)).toList(), rows)
                .groupBy(key);
    }

    private static Joined join(List<Expr> key, Query.Select otherKeys, boolean failsIfFound, String alias) {
        List<Expr> other = Conditions.outputsOf(otherKeys, alias);
        Expr absent = Exprs.isNull(other.get(other.size() - 1));
        return new Joined(
                List.of(new Relation.KeySet(otherKeys, alias, Conditions.equal(key, other, key.size() > 1))),
                failsIfFound ? Exprs.not(absent) : absent);
    }

    private static Expr differ(Expr value) {
        SqlType type = Types.typeOf(value);
        return type.isNumeric() || type.isTime() || type == SqlType.TEXT
                ? Exprs.binary(Exprs.aggregate("min", value), Operator.NOT_EQUAL, Exprs.aggregate("max", value))
                : Exprs.binary(
                        new Expr.Aggregate("count", List.of(value), true, null), Operator.GREATER, Exprs.literal(1));
    }

    /** Keys of several parts are listed with OR, which is slow to plan. */
    private static int keysWanted(Frame frame, List<Expr> key) {
        Check.Cost cost = frame.check().cost();
        boolean needed = cost.previewLimit() > 0 || !cost.metrics().isEmpty();
        return needed ? Math.max(cost.previewLimit(), key.size() == 1 ? MOST_LISTED : MOST_LISTED_OF_PARTS) : 0;
    }

    /** An export joins the keys of several checks in one query, so each check has an alias of its own. */
    private static String alias(Frame frame) {
        return "k" + Digest.of(frame.check().name()).substring(0, 10);
    }
}
