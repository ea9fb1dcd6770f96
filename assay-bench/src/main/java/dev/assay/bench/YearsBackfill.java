package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.util.List;

/** A backfill of 365 days, beside one scan of the same checks. */
final class YearsBackfill implements Scenario {
    private static final String PROJECT = """
            datasets:
              orders:
                path: ${ORDERS}
                incremental: ordered_at
                checks:
                  - {row_count: null, adaptive: true}
                  - {aggregate: sum(amount), adaptive: true}
                  - {aggregate: avg(quantity), relative: {direction: changes_by, success: 20, look_back: 7 days}}
                  - {not_null: customer_id, adaptive: true}
                  - {matches_pattern: email, pattern: '[^@ ]+@[^@ ]+\\.[a-z]+', relative: {direction: decreased_by, success: 1}}
            """;

    @Override
    public String name() {
        return "backfill";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(20_000_000);
        Path project = rig.project(name(), PROJECT.replace("${ORDERS}", Rig.literal(rig.orders(rows, "parquet"))));
        List<Timing> times = rig.race(
                rig.assay(
                        project,
                        "backfill",
                        "orders",
                        "--by",
                        "ordered_at",
                        "--every",
                        "day",
                        "--incremental",
                        "--at",
                        "2027-01-01"),
                rig.assay(project, "scan"));
        return List.of(Figure.slowDown(
                "5 checks, " + Numbers.count(rows) + " rows, incremental backfill of 365 days",
                times.get(0),
                "one scan",
                times.get(1),
                2));
    }
}
