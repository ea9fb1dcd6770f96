package dev.assay.scan;

import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.impact.FailedRows;
import dev.assay.impact.RowSample;
import dev.assay.measure.Failure;
import dev.assay.measure.Mistyped;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.threshold.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row rule, bound to its dataset. */
final class RowCheck implements BoundCheck {
    private final Frame frame;
    private final Probe.RowTest test;
    private final Datasets datasets;
    private final Scope scope;
    private final Mistyped mistyped;
    private final Expr skipped;
    private final Expr failsByItself;
    private final @Nullable KeyFault keyFault;

    RowCheck(Frame frame, Probe.RowTest test, Datasets datasets) {
        this.frame = frame;
        this.test = test;
        this.datasets = datasets;
        this.scope = frame.inBatch(frame.extent().batch().rowRuleRows());
        List<Expr> read = Stream.concat(Stream.of(test.missing()), test.failure().parts().stream())
                .toList();
        this.mistyped = Mistyped.in(read, scope.table()).and(frame.inFilter());
        Expr unreadable = mistyped.onRow();
        Expr present = Exprs.not(test.missing());
        Expr outright = Exprs.or(unreadable, test.missingFails() ? test.missing() : Exprs.FALSE);
        this.skipped = test.missingFails() ? Exprs.FALSE : Exprs.and(test.missing(), Exprs.not(unreadable));
        if (test.failure() instanceof Failure.When when) {
            this.failsByItself = Exprs.or(outright, Exprs.and(present, when.condition()));
            this.keyFault = null;
        } else {
            this.failsByItself = outright;
            this.keyFault =
                    KeyFault.of(test.failure(), frame, scope, Exprs.and(present, Exprs.not(unreadable)), datasets);
        }
    }

    @Override
    public Frame frame() {
        return frame;
    }

    @Override
    public Scope scope() {
        return scope;
    }

    /** Whether a row is judged without regard to any other. */
    boolean standsAlone() {
        return keyFault == null;
    }

    @Override
    public List<Need> needs() {
        List<Need> needs =
                new ArrayList<>(List.of(scope.count(Exprs.TRUE), scope.count(skipped), scope.count(failsByItself)));
        needs.addAll(mistyped.needs(scope));
        if (keyFault != null) {
            needs.add(keyFault.need());
        }
        return needs;
    }

    @Override
    public Observation observe(Planner planner, List<Value> group) {
        long rows = planner.answer(scope.count(Exprs.TRUE)).in(group).asCount();
        long untested = planner.answer(scope.count(skipped)).in(group).asCount();
        long failed = planner.answer(scope.count(failsByItself)).in(group).asCount()
                + (keyFault == null
                        ? 0
                        : planner.answer(keyFault.need()).in(group).asCount());
        RowCounts counts = new RowCounts(rows - untested, failed, untested);
        Optional<String> unreadable = mistyped.describe(scope, group, planner, datasets.masks()::hides);
        String fault = test.fault() + (unreadable.isPresent() ? ", or a value that cannot be read" : "");
        return new Observation.Counted(
                counts,
                Stream.of(
                                Optional.of(RowSentences.counted(counts, fault)),
                                unreadable,
                                Optional.ofNullable(frame.extent().batch().note()))
                        .flatMap(Optional::stream)
                        .collect(Collectors.joining(" ")));
    }

    /** Whether {@link #failedRows()} is a predicate on the dataset's own table, and not on a copy of it. */
    boolean failsInPlace() {
        return keyFault == null || keyFault.joins().isPresent();
    }

    /** Every failed row, without any query having run. */
    FailedRows failedRows() {
        if (keyFault == null) {
            return FailedRows.of(scope, failsByItself);
        }
        return keyFault.joins()
                .map(joined -> new FailedRows(scope, joined.joins(), Exprs.or(failsByItself, joined.condition())))
                .orElseGet(() -> ((RowCheck)
                                BoundCheck.of(frame.check(), frame.extent().local(datasets), datasets, Series.EMPTY))
                        .failedRows());
    }

    /** Every failed row. Where the count found all the keys at fault, they are listed, which saves seeking them again. */
    FailedRows failedRows(Planner planner) {
        return keyFault == null
                ? failedRows()
                : keyFault.listed(planner, Long.MAX_VALUE).map(this::orListed).orElseGet(this::failedRows);
    }

    /** At least this many of the failed rows, if there are so many, and how many that is in all. */
    RowSample sample(Planner planner, long failed, int wanted) {
        Optional<KeyFault.Listed> listed = keyFault == null ? Optional.empty() : keyFault.listed(planner, wanted);
        return listed.map(keys -> new RowSample(
                        orListed(keys),
                        planner.answer(scope.count(failsByItself)).value().asCount() + keys.rows()))
                .orElseGet(() -> new RowSample(failedRows(), failed));
    }

    private FailedRows orListed(KeyFault.Listed keys) {
        return FailedRows.of(scope, Exprs.or(failsByItself, keys.condition()));
    }
}
