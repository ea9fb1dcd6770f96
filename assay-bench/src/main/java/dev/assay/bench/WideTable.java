package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** 1,000 checks on 300 columns, of which a few fail. */
final class WideTable implements Scenario {
    /** {@code #} stands for the number of a group of three columns. */
    private record Test(String check, String sql) {}

    private static final String COLUMNS = """
            CASE WHEN # % 10 = 0 AND r(i, #, 5000) = 0 THEN NULL ELSE r(i, # + 100, 100000) END AS n#,
            (r(i, # + 200, 100000) / 100)::DECIMAL(12, 2) AS d#,
            'K' || r(i, # + 300, 5) AS s#""";

    private static final List<Test> TESTS = List.of(
            new Test("{not_null: n#}", "count_if(n# IS NULL)"),
            new Test("{not_null: d#}", "count_if(d# IS NULL)"),
            new Test("{not_null: s#}", "count_if(s# IS NULL)"),
            new Test("{between: n#, min: 0, max: 100000}", "count_if(n# NOT BETWEEN 0 AND 100000)"),
            new Test("{between: d#, min: 0, max: 1000}", "count_if(d# NOT BETWEEN 0 AND 1000)"),
            new Test(
                    "{expected_values: s#, values: [K0, K1, K2, K3, K4]}",
                    "count_if(s# NOT IN ('K0', 'K1', 'K2', 'K3', 'K4'))"),
            new Test("{matches_pattern: s#, pattern: 'K[0-9]'}", "count_if(NOT regexp_full_match(s#, 'K[0-9]'))"),
            new Test("{length: s#, max: 2}", "count_if(length(s#) > 2)"),
            new Test("{aggregate: max(n#), max: 100000}", "max(n#)"),
            new Test("{aggregate: avg(d#), min: 0}", "avg(d#)"));

    @Override
    public String name() {
        return "wide";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(2_000_000);
        Path data =
                rig.data("wide.parquet", "SELECT " + forEachGroup(List.of(COLUMNS)) + " FROM range(" + rows + ") t(i)");
        String yaml = "datasets:\n  wide:\n    path: " + Rig.literal(data) + "\n    checks: ["
                + forEachGroup(TESTS.stream().map(Test::check).toList()) + "]\n";
        String sql = "SELECT " + forEachGroup(TESTS.stream().map(Test::sql).toList()) + " FROM orders;\n";
        List<Timing> times = rig.race(
                rig.assay(rig.project(name(), yaml), "scan"), rig.handWritten(name() + "-baseline", data, sql));
        return List.of(Figure.speedUp(
                "1,000 checks, 300 columns, " + Numbers.count(rows) + " rows",
                times.get(0),
                "hand-written",
                times.get(1),
                1.5));
    }

    private static String forEachGroup(List<String> templates) {
        return IntStream.range(0, 100)
                .boxed()
                .flatMap(group -> templates.stream().map(text -> text.replace("#", group.toString())))
                .collect(Collectors.joining(", "));
    }
}
