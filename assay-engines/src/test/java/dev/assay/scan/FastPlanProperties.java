package dev.assay.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.ScanRequest;
import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.plan.Planner;
import dev.assay.result.CheckResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

/** Every fast plan gives the plain plan's results, kept rows included. */
class FastPlanProperties {
    private static final Planner.Tuning AS_IF_LARGE = new Planner.Tuning(true, 0);
    private static final ScanRequest UNRECORDED = ScanRequest.all().with(ScanRequest.Option.NO_RECORD);
    private static final String METRIC =
            ", preview_limit: 3, impact_metrics: [{name: m, guided: {measure: total, field: d}, limit: {max: 990}}]";

    private ScanFolder folder;

    @BeforeTry
    void create() {
        folder = ScanFolder.temporary();
    }

    @AfterTry
    void delete() {
        folder.delete();
    }

    @Property(tries = 9, seed = "11", shrinking = ShrinkingMode.OFF)
    void onParquet(@ForAll @IntRange(max = 8) int seed) {
        AwkwardTable table = new AwkwardTable(seed);
        folder.sql("COPY (" + table.rows(0, 7000) + ") TO '~/t.parquet' (ROW_GROUP_SIZE 2048)");
        folder.project("path: t.parquet", checks(table));

        assertLikePlain(UNRECORDED, AS_IF_LARGE, Planner.Tuning.DEFAULT);
    }

    @Property(tries = 3, seed = "17", shrinking = ShrinkingMode.OFF)
    void whereSomeOrAllStatisticsAreAbsent(@ForAll @IntRange(min = 1, max = 3) int oneIn) throws IOException {
        AwkwardTable table = new AwkwardTable(oneIn);
        folder.sql("COPY (" + table.rows(0, 7000) + ") TO '~/t.parquet' (ROW_GROUP_SIZE 2048)");
        folder.project("path: t.parquet", checks(table));
        List<CheckResult> withStatistics = folder.scan(UNRECORDED, AS_IF_LARGE).results();

        Random random = new Random(oneIn);
        ParquetFooter.hideStatistics(folder.folder().resolve("t.parquet"), () -> random.nextInt(oneIn) == 0);

        assertThat(
                        folder.sql(
                                "SELECT stats_null_count IS NULL AND stats_max_value IS NULL FROM parquet_metadata('~/t.parquet')"))
                .contains("true");
        assertThat(folder.scan(UNRECORDED, AS_IF_LARGE).results()).isEqualTo(withStatistics);
        assertLikePlain(UNRECORDED, AS_IF_LARGE);
    }

    @Property(tries = 12, seed = "15", shrinking = ShrinkingMode.OFF)
    void denseKeysWithAnyNumberOfRowsEach(
            @ForAll @IntRange(min = 1, max = 5) int mostRows, @ForAll @LongRange(min = -5000, max = 5000) long least) {
        folder.sql(
                "COPY (SELECT %d + i AS k FROM range(900) r(i), range(1, 6) c(copy) WHERE copy = 1 OR copy <= %d AND hash(i, copy) %% 40 = 0) TO '~/t.parquet'"
                        .formatted(least, mostRows));
        folder.project("path: t.parquet", List.of("{unique: k, preview_limit: 1000}"));

        assertLikePlain(UNRECORDED, AS_IF_LARGE);
    }

    @Property(tries = 2, seed = "12", shrinking = ShrinkingMode.OFF)
    void onText(@ForAll @IntRange(min = 6, max = 1000) int seed) {
        AwkwardTable table = new AwkwardTable(seed);
        folder.sql("COPY (" + table.rows(0, 7000) + ") TO '~/t.csv'");
        folder.project("path: t.csv", checks(table));

        assertLikePlain(UNRECORDED, AS_IF_LARGE);
    }

    /** The file is long enough for several threads, which must not change the order of the rows set aside. */
    @Property(tries = 1, seed = "16")
    void fewFailingRowsOfALongTextFile(@ForAll @IntRange(max = 1000) int seed) {
        folder.sql("""
                COPY (SELECT i, nullif(hash(i, %1$d) %% 9000, 0) AS n, 'g' || i %% 3 AS g, repeat('x', 90) AS wide,
                    CASE WHEN hash(i, %1$d, 1) %% 5000 = 0 THEN 'odd' ELSE 'v' || i %% 6 END AS listed,
                    CASE WHEN i > 200000 THEN NULL ELSE 'a' END AS late, CASE WHEN i = 250000 THEN '2.5' ELSE '1' END AS unread
                  FROM range(300000) r(i)) TO '~/t.csv'""".formatted(seed));
        folder.project(
                "path: t.csv",
                List.of(
                        "{unique: i}",
                        "{not_null: n, preview_limit: 1000}",
                        "{not_null: n, partition_by: g, name: by_group}",
                        "{not_null: late, filter: i % 2 = 0}",
                        "{expected_values: listed, values: [v0, v1, v2, v3, v4, v5], preview_limit: 40}",
                        "{satisfies: i <> 250000, name: one}"));

        assertLikePlain(UNRECORDED, AS_IF_LARGE);
        try (Workspace workspace = folder.open()) {
            assertThat(new Scanner(workspace, AS_IF_LARGE)
                            .explain(List.of())
                            .get(0)
                            .queries()
                            .get(0))
                    .contains("THEN list_value(");
        }
    }

    @Property(tries = 2, seed = "13", shrinking = ShrinkingMode.OFF)
    void asFilesComeGoAndChange(@ForAll @IntRange(min = 6, max = 1000) int seed) throws IOException {
        AwkwardTable table = new AwkwardTable(seed);
        folder.write("in/.keep", "").project("path: in/*.parquet", checks(table));
        IntStream.range(0, 3)
                .forEach(part -> folder.sql(
                        "COPY (" + table.rows(part * 2048, part * 2048 + 2048) + ") TO '~/in/" + part + ".parquet'"));
        assertLikePlain(ScanRequest.all(), AS_IF_LARGE);

        Files.delete(folder.folder().resolve("in/0.parquet"));
        folder.sql("COPY (" + new AwkwardTable(seed + 6).rows(0, 500) + ") TO '~/in/1.parquet'");
        folder.sql("COPY (" + table.rows(0, 0) + ") TO '~/in/3.parquet'");
        assertLikePlain(ScanRequest.all(), AS_IF_LARGE);
    }

    @Property(tries = 1, seed = "14")
    void afterARewriteAtTheSameSizeAndTime(@ForAll @IntRange(min = 11, max = 98) int value) throws IOException {
        folder.write("in/.keep", "").project("path: in/*.parquet", List.of("{aggregate: sum(v), min: 0}"));
        String write = "COPY (SELECT %d AS v) TO '~/%s.parquet' (COMPRESSION uncompressed)";
        folder.sql(
                write.formatted(1, "in/a") + ";" + write.formatted(10, "in/b") + ";" + write.formatted(value, "next"));
        assertThat(folder.scan(ScanRequest.all(), AS_IF_LARGE).results().get(0).value())
                .isEqualTo(Value.of(11));
        assertThat(folder.folder().resolve(".assay/cache")).isNotEmptyDirectory();

        Path file = folder.folder().resolve("in/b.parquet");
        FileTime modified = Files.getLastModifiedTime(file);
        byte[] next = Files.readAllBytes(folder.folder().resolve("next.parquet"));
        assertThat(file).hasSize(next.length);
        Files.setLastModifiedTime(Files.write(file, next), modified);

        assertThat(folder.scan(ScanRequest.all(), AS_IF_LARGE).results().get(0).value())
                .isEqualTo(Value.of(1L + value));
    }

    private static List<String> checks(AwkwardTable table) {
        List<String> measures = table.checks(AwkwardTable.MEASURES, "").stream()
                .map(check -> check.replace("name: c", "name: m"))
                .toList();
        return Stream.concat(
                        table.checks(AwkwardTable.ROW_RULES, table.seed() % 2 == 0 ? METRIC : "").stream(),
                        measures.stream())
                .toList();
    }

    private void assertLikePlain(ScanRequest request, Planner.Tuning... tunings) {
        List<CheckResult> plain = folder.scan(UNRECORDED, Planner.Tuning.PLAIN).results();
        assertThat(plain)
                .filteredOn(result -> result.outcome() == Outcome.ERROR)
                .isEmpty();
        for (Planner.Tuning tuning : tunings) {
            List<CheckResult> fast = folder.scan(request, tuning).results();
            assertThat(fast).hasSameSizeAs(plain);
            IntStream.range(0, plain.size())
                    .forEach(i -> assertThat(fast.get(i)).isEqualTo(plain.get(i)));
        }
    }
}
