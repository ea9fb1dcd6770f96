package dev.assay.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What impact metrics add to a scan, and whether failing rows need Java's heap. */
final class ImpactCost implements Scenario {
    private static final String METRICS = "impact_metrics: [{name: Revenue, guided: {measure: total, field: amount}},"
            + " {name: Customers, guided: {measure: distinct, field: customer_id}}]";
    private static final String SMALL_HEAP = "-Xmx32m";

    @Override
    public String name() {
        return "impact";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        Path data = rig.orders(rig.scaled(20_000_000), "parquet");
        String suite = Rig.suite(data);
        String withMetrics = suite.replaceAll("- ((?:not_null|unique): \\w+)\n", "- {$1}\n")
                .replaceAll(
                        "(- \\{(?:not_null|unique|expected_values|matches_pattern|between|satisfies):.*)}\n",
                        "$1, " + METRICS + "}\n");
        List<Timing> times = rig.withTries(rig.tries() * 3)
                .race(
                        rig.assay(rig.project(name(), withMetrics), "scan"),
                        rig.assay(rig.project(name() + "-none", suite), "scan"));
        List<Timing> heaps = rig.race(inSmallHeap(rig, data, "max"), inSmallHeap(rig, data, "min"));
        return List.of(
                Figure.slowDown("Two impact metrics on each row rule", times.get(0), "without", times.get(1), 1.35),
                Figure.atMost(
                        "Java heap that is enough when every row fails",
                        "all fail " + heaps.get(0) + "; none fails " + heaps.get(1),
                        32,
                        " MB",
                        32));
    }

    /** Running out of heap is exit 3, which stops the benchmark. */
    private Contender inSmallHeap(Rig rig, Path data, String bound) throws IOException {
        String yaml = "datasets:\n  orders:\n    path: " + Rig.literal(data) + "\n    checks: [{between: quantity, "
                + bound + ": 0, " + METRICS + "}]\n";
        return rig.assay(rig.project(name() + "-" + bound, yaml), "scan").with("ASSAY_JAVA_OPTS", SMALL_HEAP);
    }
}
