package dev.assay.scan;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded table with what trips fast plans: NaN, runs of missing values, extreme keys and long text. */
record AwkwardTable(int seed) {
    private static final List<String> KEYS = List.of(
            "i",
            "i - 3000",
            "(i - 3000) * 7919",
            "CASE WHEN i % 2 = 0 THEN 9223372036854775807 - i ELSE -9223372036854775807 - 1 + i - 1 END",
            "(i % 2000)::SMALLINT",
            "'key ' || i",
            "9223372036854775807 - i // 2",
            "-9223372036854775807 - 1 + i // 3 + i % 2",
            "18446744073709551615::UBIGINT - (i - i % 7 // 6)::UBIGINT");
    private static final List<String> FILTERS =
            List.of("", "", ", filter: n > 40", ", filter: \"g = 'b' OR x < 0.5\"", ", partition_by: g");

    static final List<String> ROW_RULES = List.of(
            "not_null: n",
            "not_null: x",
            "not_null: [s, n]",
            "unique: k",
            "unique: k, nulls: fail",
            "unique: [k, g]",
            "determines: k, field: g",
            "between: n, min: 2, max: 97",
            "between: x, min: 0, max: 0.99",
            "between: d, max: 990",
            "expected_values: g, values: [a, b]",
            "matches_pattern: s, pattern: 'x+[0-8]'",
            "matches_pattern: g, pattern: '[ab]', nulls: fail",
            "length: s, max: 200",
            "satisfies: n * 10 >= d",
            "exists_in: n, dataset: t, fields: [i], ref_filter: i > 2");

    static final List<String> MEASURES = List.of(
            "row_count: null, min: 1",
            "aggregate: sum(d), min: 0",
            "aggregate: avg(n), min: 0",
            "aggregate: max(x), max: 1",
            "aggregate: min(s), one_of: [a]",
            "aggregate: max(n) - min(d), min: 0",
            "aggregate: median(d), min: 0",
            "aggregate: count(x), min: 0",
            "distinct_count: k, min: 1");

    /** The rows numbered {@code from} up to {@code to}, as a DuckDB query. */
    String rows(int from, int to) {
        return """
                SELECT id AS i, CASE WHEN hash(id, %1$d, 1) %% 700 = 0 THEN NULL ELSE %2$s END AS k, * EXCLUDE (id, i) FROM (
                  SELECT id, CASE WHEN hash(id, %1$d, 2) %% 400 = 0 THEN id // 2 ELSE id END AS i,
                    CASE WHEN id // 2048 = %3$d THEN NULL ELSE (hash(id, %1$d, 3) %% 100)::INTEGER END AS n,
                    CASE hash(id, %1$d, 4) %% 300 WHEN 0 THEN 'NaN'::DOUBLE WHEN 1 THEN NULL ELSE hash(id, %1$d, 5) %% 1000 / 1000 END AS x,
                    (hash(id, %1$d, 6) %% 100000 / 100)::DECIMAL(12, 2) AS d,
                    ['a', 'a', 'b', 'b', 'b', 'c', NULL][1 + (hash(id, %1$d, 7) %% 7)::INTEGER] AS g,
                    repeat('x', CASE WHEN hash(id, %1$d, 8) %% 500 = 0 THEN 400 ELSE 1 END) || hash(id, %1$d, 9) %% 10 AS s
                  FROM range(%4$d, %5$d) r(id))""".formatted(seed, KEYS.get(Math.floorMod(seed, KEYS.size())), Math.floorMod(seed, 4), from, to);
    }

    /** Each rule as a check named {@code c0}, {@code c1} and so on, some filtered or partitioned. */
    List<String> checks(List<String> rules, String keys) {
        Random random = new Random(seed);
        return IntStream.range(0, rules.size())
                .mapToObj(i ->
                        "{" + rules.get(i) + FILTERS.get(random.nextInt(FILTERS.size())) + keys + ", name: c" + i + "}")
                .toList();
    }
}
