package dev.assay.store.jdbc;

import static dev.assay.data.Outcome.*;
import static dev.assay.store.jdbc.Results.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.Strategy;
import dev.assay.result.CheckResult;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.store.ItemLog;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.ScanEntry;
import dev.assay.store.SeriesKey;
import dev.assay.store.Transaction;
import dev.assay.threshold.Point;
import dev.assay.threshold.Series;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every store does with scans, results and measurements. */
interface ScanContract {
    TestStore place();

    private List<Long> points(Function<Series, List<Point>> read, int before) {
        return read
                .apply(place().store().series("orders", "sum", Strategy.FULL, Partition.WHOLE, hour(before)))
                .stream()
                .map(point -> point.value().asCount())
                .toList();
    }

    private List<String> status() {
        return place().read(transaction -> transaction.results().latest("orders")).stream()
                .map(latest ->
                        latest.result().check() + latest.result().partition().label() + " "
                                + latest.result().outcome().word())
                .toList();
    }

    @Test
    default void aScanIsReadBackExactlyAsItWasRecorded() {
        CheckResult result = elaborate();
        ScanResult recorded = place().full(1, result, error("broken"), rows("ids", 1, 2));

        Optional<ScanResult> read =
                place().open(true).read(transaction -> transaction.scans().result(recorded.id()));

        assertThat(read).contains(recorded);
        assertThat(read.orElseThrow().results().get(0).rows().get(0).row().key())
                .isEqualTo(result.rows().get(0).row().key());
        assertThat(place().history(result.check()))
                .containsExactly(Measurement.of(result, Strategy.FULL, hour(1), recorded.id())
                        .orElseThrow());
        assertThat(place().history("broken")).isEmpty();
    }

    @Test
    default void aScansItemsArePagedWorstFirst() {
        List<ItemResult> items = Stream.of(PASS, FAIL, WARN)
                .map(outcome -> new ItemResult(
                        outcome.word(), null, null, true, List.of(measure("a", outcome, 1), measure("b", PASS, 2))))
                .toList();
        long id = place().record(new ScanResult(null, START, Strategy.FULL, Duration.ZERO, items, List.of()), null)
                .id();

        place().store().change(transaction -> {
            assertThat(transaction.scans().items(id, null, new Paging(1, 2)))
                    .isEqualTo(new Page<>(items.subList(1, 3), 3, 1, 2));
            assertThat(transaction.scans().items(id, "warn", Paging.ALL).items())
                    .containsExactly(items.get(2));
        });
    }

    @Test
    default void aSeriesHoldsOnlyEarlierPointsOfItsOwnStrategyAndPartition() {
        place().full(1, measure("sum", PASS, 10), in(region("EU"), measure("sum", PASS, 1)));
        place().full(2, measure("sum", FAIL, 20));
        place().incremental(3, measure("sum", PASS, 2));
        place().full(4, measure("sum", PASS, 40));
        place().full(5, measure("sum", PASS, 50));

        assertThat(points(series -> series.latest(9, false), 5)).containsExactly(10L, 20L, 40L);
        assertThat(points(series -> series.latest(2, true), 5)).containsExactly(10L, 40L);
        assertThat(points(series -> series.since(hour(2), false), 5)).containsExactly(20L, 40L);
        assertThat(points(series -> series.since(Instant.MIN, true), 9)).containsExactly(10L, 40L, 50L);
    }

    @Test
    default void anAcceptedMeasurementStartsLaterBaselinesAndOutlivesARerunOfItsValue() {
        place().full(1, measure("sum", PASS, 10));
        place().full(2, measure("sum", FAIL, 90));
        place().store()
                .change(transaction -> transaction
                        .measurements()
                        .accept(new SeriesKey("orders", "sum", Strategy.FULL, Partition.WHOLE), hour(2)));

        assertThat(points(series -> series.latest(9, true), 3)).containsExactly(90L);
        assertThat(points(series -> series.latest(9, true), 2)).containsExactly(10L);
        place().full(2, measure("sum", FAIL, 90));
        assertThat(points(series -> series.latest(9, true), 3)).containsExactly(90L);
        place().full(2, measure("sum", FAIL, 91));
        assertThat(points(series -> series.latest(9, true), 3)).containsExactly(10L);
    }

    @Test
    default void aRerunReplacesTheMeasurementsOfTheChecksThatItRan() {
        place().full(
                        1,
                        measure("a", PASS, 1),
                        measure("b", PASS, 2),
                        in(region("EU"), measure("c", PASS, 3)),
                        in(region("US"), measure("c", PASS, 4)));

        place().narrowed(1, measure("a", PASS, 5), in(region("EU"), measure("c", PASS, 6)));
        assertThat(place().history(null))
                .extracting(each -> each.value().asCount())
                .containsExactly(5L, 2L, 6L, 4L);

        place().full(1, measure("a", PASS, 7), error("b"), in(region("EU"), measure("c", PASS, 8)));
        assertThat(place().history(null))
                .extracting(each -> each.value().asCount())
                .containsExactly(7L, 8L);
        assertThat(place().<List<ItemLog.Score>>read(
                                transaction -> transaction.items().scores("orders", 9)))
                .hasSize(1);
    }

    @Test
    default void historyIsFilteredPagedAndCutToTheLatestOfEachSeries() {
        for (int hour = 1; hour <= 4; hour++) {
            place().full(hour, measure("a", PASS, hour), measure("b", PASS, 10L * hour));
        }
        MeasurementLog.Filter middle =
                new MeasurementLog.Filter("orders", null, Strategy.FULL, Partition.WHOLE, hour(2), hour(3));

        Page<Measurement> page =
                place().read(transaction -> transaction.measurements().page(middle, new Paging(2, 3)));
        Map<SeriesKey, List<Measurement>> latest = place().read(
                        transaction -> transaction.measurements().latest(MeasurementLog.Filter.of("orders", null), 2));

        assertThat(page.total()).isEqualTo(4);
        assertThat(page.items()).extracting(each -> each.value().asCount()).containsExactly(20L);
        assertThat(latest.values().stream().flatMap(List::stream))
                .extracting(each -> each.value().asCount())
                .containsExactly(3L, 4L, 30L, 40L);
    }

    @Test
    default void theStatusIsEachChecksLatestResultWithoutPartitionsThatAreGone() {
        place().full(2, measure("a", FAIL, 1), error("c"));
        place().narrowed(3, in(region("EU"), measure("c", PASS, 1)), in(region("US"), measure("c", FAIL, 1)));
        place().narrowed(1, measure("a", PASS, 1));
        assertThat(status()).containsExactly("a fail", "cregion=EU pass", "cregion=US fail");

        place().full(4, measure("a", WARN, 1), in(region("EU"), measure("c", PASS, 1)));
        assertThat(status()).containsExactly("a warn", "cregion=EU pass");
    }

    @Test
    default void theOverviewTakesItsScoreFromScansOfAllChecks() {
        place().full(1, measure("a", PASS, 1), rows("b"));
        place().full(2, measure("a", PASS, 1), rows("b", 7));
        ScanResult last = place().narrowed(3, measure("a", PASS, 1));

        ItemLog.Overview expected = new ItemLog.Overview(
                "orders",
                last.id(),
                hour(3),
                1000L,
                BigDecimal.valueOf(2),
                List.of(BigDecimal.ONE, BigDecimal.valueOf(2)),
                Map.of(PASS, 1, FAIL, 1),
                2);
        assertThat(place().<List<ItemLog.Overview>>read(
                                transaction -> transaction.items().overview()))
                .containsExactly(expected);
        assertThat(place().<Optional<ItemLog.Overview>>read(
                                transaction -> transaction.items().overview("orders")))
                .contains(expected);
    }

    @Test
    default void aReservedScanFinishesUnderItsIdUnlessItWasCancelled() {
        List<Long> ids = place().store()
                .write(transaction -> Stream.of("alive", "alive", "dead")
                        .map(runner -> transaction
                                .scans()
                                .reserve(List.of(), Strategy.FULL, START, ScanEntry.Trigger.by("ci"), runner, START))
                        .toList());
        place().store().change(transaction -> {
            transaction.scans().move(ids.get(1), ScanEntry.State.CANCELLED, null);
            assertThat(transaction.scans().runners()).containsExactlyInAnyOrder("alive", "dead");
            transaction.scans().abort("dead");
        });
        ScanResult scan = scan(1, Strategy.FULL, true, measure("a", WARN, 1));

        assertThatThrownBy(() -> place().record(scan, ids.get(1))).hasMessageContaining("cancelled");
        assertThat(place().record(scan, ids.get(0)).id()).isEqualTo(ids.get(0));
        place().store().change(transaction -> {
            assertThat(transaction.scans().move(ids.get(0), ScanEntry.State.CANCELLED, null))
                    .isFalse();
            assertThat(transaction.scans().list(null, Paging.ALL).items())
                    .extracting(ScanEntry::state)
                    .containsExactly(ScanEntry.State.ABORTED, ScanEntry.State.CANCELLED, ScanEntry.State.FINISHED);
            assertThat(transaction.scans().list("orders", Paging.ALL).items())
                    .extracting(ScanEntry::outcome, entry -> entry.trigger().by())
                    .containsExactly(tuple(WARN, "ci"));
        });
    }

    @Test
    default void pruningKeepsTheStatusOpenAnomaliesAndTheBaselineOfAFailingSeries() {
        place().full(1, measure("sum", PASS, 1), measure("healed", FAIL, 1));
        place().full(2, measure("sum", PASS, 2), measure("healed", PASS, 1));
        place().full(3, measure("sum", FAIL, 3), measure("healed", PASS, 1));

        Transaction.Pruned pruned = place().store().write(transaction -> transaction.prune(hour(9)));

        assertThat(pruned).isEqualTo(new Transaction.Pruned(5, 2, 1));
        assertThat(points(series -> series.latest(9, false), 9)).containsExactly(2L);
        assertThat(status()).containsExactly("sum fail", "healed pass");
        assertThat(place().open()).flatExtracting(Anomaly::checks).containsExactly("sum");
    }

    @Test
    default void thousandsOfPartitionsAreRecordedAndResolved() {
        Function<Outcome, CheckResult[]> all = outcome -> IntStream.range(0, 2_100)
                .mapToObj(i -> in(region("r" + i), measure("sum", outcome, i)))
                .toArray(CheckResult[]::new);
        place().full(1, all.apply(FAIL));

        assertThat(place().full(2, all.apply(FAIL)).anomalies())
                .hasSize(2_100)
                .allMatch(anomaly -> anomaly.occurrences() == 2);
        place().full(3, all.apply(PASS));
        assertThat(place().open()).isEmpty();
        assertThat(place().history("sum")).hasSize(6_300);
    }
}
