package dev.assay.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.assay.data.Value;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.FileOptions;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.scan.Services;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However many values a field has, and so wherever they are worked on, the figures agree. */
class ProfilerTest {
    private static final ZoneId ZONE = ZoneId.of("Europe/Berlin");
    private static final Profiler.Limits LISTED = new Profiler.Limits(0, 1_000_000, 1_000_000);
    private static final Profiler.Limits GROUPED = new Profiler.Limits(0, 1, 1_000_000);
    private static final Profiler.Limits SAMPLED = new Profiler.Limits(0, 100, 5_000);

    @TempDir
    Path folder;

    private List<FieldProfile> profile(String file, Profiler.Limits limits) {
        try (EmbeddedEngine engine = Services.embeddedEngine().open(new EngineSettings(ZONE, folder))) {
            Table table = engine.open("t", new Origin.FileSet(folder, file, false, FileOptions.DEFAULTS));
            table.verify();
            return new Profiler(table, ZONE, limits, field -> false, new ProfileControl())
                    .profile("t", Instant.EPOCH, table.schema().fields())
                    .fields();
        }
    }

    private void write(String header, int rows, IntFunction<String> row) throws IOException {
        Files.writeString(
                folder.resolve("t.csv"),
                IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n")));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7, 60, 901})
    void theEngineAnswersAsTheListDoes(int rows) throws IOException {
        Random random = new Random(rows);
        write(
                "whole,decimal,text,day,time,long_id",
                rows,
                n -> String.join(
                        ",",
                        n % 11 == 5 ? "oops" + n % 2 : Integer.toString(random.nextInt(rows * 3) - rows),
                        n % 7 == 3
                                ? ""
                                : BigDecimal.valueOf(random.nextInt(5_000) - 1_000, random.nextInt(3))
                                        .toPlainString(),
                        "aZé😀-".substring(random.nextInt(3)) + random.nextInt(150),
                        LocalDate.of(2026, 1, 1)
                                .plusDays(random.nextInt(rows * 20))
                                .toString(),
                        LocalDateTime.of(2026, 10, 24, 12, 0, 1)
                                .plusMinutes(random.nextInt(rows * 30))
                                .toString(),
                        Long.toString(Long.MAX_VALUE - random.nextInt(1_000))));
        assertThat(profile("t.csv", GROUPED))
                .allMatch(field -> field.note() == null)
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> a.subtract(b).abs().doubleValue() < 1e-8, BigDecimal.class)
                .isEqualTo(profile("t.csv", LISTED));
    }

    @Test
    void infinityHasAPlaceInTheOrderButNotInAMean() throws Exception {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duckDb.createStatement()) {
            sql.execute(
                    "COPY (FROM (VALUES (1.5::DOUBLE, DATE '2027-01-01'), ('nan', NULL), ('inf', 'infinity')) t(n, d)) TO '"
                            + folder.resolve("t.parquet") + "'");
        }
        for (Profiler.Limits limits : List.of(LISTED, GROUPED)) {
            assertThat(profile("t.parquet", limits)).allSatisfy(field -> {
                assertThat(field.counts()).isEqualTo(new FieldProfile.Counts(1, 0, 0, 2L));
                assertThat(field.spread().min().text()).isIn("1.5", "2027-01-01");
                assertThat(field.spread().mean()).isNull();
            });
        }
    }

    @Test
    void estimatesAreCloseAndMarkedAndTheRestIsExact() throws IOException {
        write("id,text", 60_000, n -> n + "," + (n % 4 == 0 ? "common" : "T-" + n / 2));
        List<FieldProfile> exact = profile("t.csv", LISTED);
        List<FieldProfile> sampled = profile("t.csv", SAMPLED);

        FieldProfile id = sampled.get(0);
        assertThat(id.estimates())
                .containsExactlyInAnyOrder(Figure.DISTINCT, Figure.QUARTILES, Figure.TOP, Figure.BOTTOM);
        assertThat(id.counts()).isEqualTo(exact.get(0).counts());
        assertThat(id.spread().histogram()).isEqualTo(exact.get(0).spread().histogram());
        assertThat(id.spread().stddev()).isCloseTo(exact.get(0).spread().stddev(), within(new BigDecimal("1e-6")));
        assertThat(id.spread().quartiles().get(1).asNumber().orElseThrow().doubleValue())
                .isCloseTo(30_000, within(3_000.0));

        FieldProfile text = sampled.get(1);
        assertThat(text.spread()).isEqualTo(exact.get(1).spread());
        assertThat(text.counts().distinct()).isCloseTo(30_001, within(4_500L));
        assertThat(text.frequencies().top().get(0)).isEqualTo(new Frequency(Value.of("common"), 15_000));
        assertThat(text.frequencies().shapes().get(0).value()).isEqualTo(Value.of("A-99999"));
        assertThat(text.isEstimate(Figure.SHAPES)).isTrue();
    }
}
