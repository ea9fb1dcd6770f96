package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Query;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One query, and the needs that it answers. */
record Step(List<? extends Need> needs, Query query, Function<List<List<Value>>, List<Answer>> decoder) {
    Scope scope() {
        return needs.get(0).scope();
    }

    /** The answers, in the order of the needs. */
    List<Answer> run() {
        Scope scope = scope();
        long mostRows = needs.get(0) instanceof Need.Selected ? 1 : Long.MAX_VALUE;
        List<List<Value>> rows = new ArrayList<>();
        scope.table().engine().stream(query, scope.limit(), row -> {
            rows.add(row);
            if (rows.size() > mostRows) {
                throw new CheckError("The query returned several rows. It must return one row with one value.");
            }
        });
        if (scope.isGrouped() && rows.size() > scope.mostGroups()) {
            // Of kind SOURCE, since splitting the query would only meet the same groups again.
            throw CheckError.source(
                    "partition_by makes more than " + Numbers.count(scope.mostGroups())
                            + " groups, which is the limit. Group by a field with fewer values, or add a filter.",
                    null);
        }
        return decoder.apply(rows);
    }
}
