package dev.assay.scan;

import dev.assay.data.Value;
import dev.assay.data.ValueOrder;
import dev.assay.engine.Table;
import dev.assay.measure.Binding;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.plan.Need;
import dev.assay.plan.Planner;
import dev.assay.plan.Scope;
import dev.assay.project.Check;
import dev.assay.rule.DataRule;
import dev.assay.sql.Binder;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.threshold.Series;
import java.util.List;

/** A check that is ready to be measured on its dataset. */
sealed interface BoundCheck permits RowCheck, MeasureCheck {
    Frame frame();

    Scope scope();

    List<Need> needs();

    Observation observe(Planner planner, List<Value> group);

    /**
     * Binds a check whose rule is a {@link DataRule}.
     *
     * @throws CheckError if it does not fit the dataset
     */
    static BoundCheck of(Check check, Extent extent, Datasets datasets, Series history) {
        Frame frame = Frame.of(check, extent, datasets);
        Probe probe = ((DataRule) check.rule()).bind(new Binding() {
            @Override
            public Table table() {
                return extent.whole();
            }

            @Override
            public Table table(String dataset) {
                return datasets.table(dataset);
            }

            @Override
            public Binder binder() {
                return datasets.binder(extent.whole(), extent.at());
            }

            @Override
            public Series history() {
                return history;
            }

            @Override
            public boolean isMasked(Field field) {
                return datasets.masks().hides(check.item(), field.name());
            }
        });
        return probe instanceof Probe.RowTest test
                ? new RowCheck(frame, test, datasets)
                : new MeasureCheck(frame, (Probe.Measuring) probe, datasets);
    }

    /** The groups that have rows, in order; without groups, the one empty group. */
    default List<List<Value>> groups(Planner planner) {
        if (!scope().isGrouped()) {
            return List.of(List.of());
        }
        return planner.answer(scope().count(Exprs.TRUE)).byGroup().keySet().stream()
                .sorted(ValueOrder.LISTS)
                .toList();
    }
}
