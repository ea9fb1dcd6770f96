package dev.assay.store.jdbc;

import static dev.assay.data.Outcome.*;
import static dev.assay.store.jdbc.Results.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.assay.anomaly.Anomalies;
import dev.assay.anomaly.Anomaly;
import dev.assay.anomaly.AnomalyFilter;
import dev.assay.anomaly.Resolver;
import dev.assay.data.Impact;
import dev.assay.data.Value;
import dev.assay.result.Assessment;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.store.AnomalyLog;
import dev.assay.store.Paging;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** How anomalies arise, recur and end, in every store. */
interface AnomalyContract {
    TestStore place();

    private List<String> open() {
        return place().open().stream()
                .map(anomaly -> anomaly.type().word() + " "
                        + anomaly.failedChecks().stream()
                                .map(Anomaly.FailedCheck::label)
                                .collect(Collectors.joining(",")))
                .toList();
    }

    private static CheckResult costing(String name, long value, Impact impact, String... tags) {
        ImpactValue metric = new ImpactValue(
                "cost", name, BigDecimal.valueOf(value), "$" + value, true, "Above its limit of $1", null);
        return rows("ids", 1)
                .withEvidence(List.of(), new Assessment(impact, name + " decided.", List.of(tags), List.of(metric)));
    }

    private static Anomalies.Change to(Anomaly.Status status) {
        return new Anomalies.Change(status, null, null, null);
    }

    @Test
    default void aCheckThatTheStoreDoesNotKnowLeavesItsOpenAnomaliesBehind() {
        place().full(1, rows("a", 1), rows("b", 2));
        place().full(2, rows("a", 1), rows("b"));

        assertThat(place().<List<AnomalyLog.Tracked>>read(
                                transaction -> transaction.anomalies().openWithoutCheck()))
                .extracting(tracked -> tracked.anomaly().checks())
                .containsExactly(List.of("a"), List.of("a"));
    }

    @Test
    default void aRecurrenceKeepsWhatWasFoundAndCanOnlyRaiseImpactAndAddTags() {
        place().full(1, costing("Old", 5, Impact.HIGH, "finance"));
        place().full(2, costing("New", 9, Impact.CRITICAL, "board"));
        Anomaly anomaly =
                place().full(3, costing("New", 2, Impact.LOW)).anomalies().get(0);

        assertThat(place().open()).containsExactly(anomaly);
        assertThat(anomaly)
                .extracting(
                        Anomaly::occurrences,
                        Anomaly::impact,
                        Anomaly::reason,
                        Anomaly::tags,
                        Anomaly::firstSeen,
                        Anomaly::lastSeen)
                .containsExactly(3, Impact.CRITICAL, "New decided.", List.of("finance", "board"), hour(1), hour(3));
        assertThat(anomaly.description()).isEqualTo("ids: 1 rows fail.\nImpact\n- Old: $5 (Above its limit of $1)");
        assertThat(place().anomalies().detail(anomaly.id()).occurrences())
                .extracting(each -> each.failedChecks().get(0).metrics().get(0).display())
                .containsExactly("$2", "$9", "$5");
    }

    @Test
    default void aRerunIsNoFurtherOccurrence() {
        place().full(1, rows("ids", 1));
        place().full(1, rows("ids", 1));

        assertThat(place().open()).extracting(Anomaly::occurrences).containsExactly(1, 1);
    }

    @Test
    default void aRowIsOneAnomalyThatEndsWhenAllItsChecksHavePassed() {
        place().full(1, rows("a", 1, 1), rows("b", 1));
        assertThat(open()).containsExactly("shape b", "shape a", "record a,b");

        place().full(2, rows("a"), rows("b", 1));
        assertThat(open()).containsExactly("shape b", "record a,b");
        place().narrowed(3, rows("a", 1));
        place().narrowed(4, rows("b"));
        assertThat(open()).containsExactly("shape a", "record a,b");
        place().narrowed(5, rows("a"));
        assertThat(open()).isEmpty();
    }

    @Test
    default void anIncrementalPassResolvesAllButRowRules() {
        place().incremental(1, rows("ids", 1), measure("sum", FAIL, 1));
        place().incremental(2, rows("ids"), measure("sum", PASS, 1));

        assertThat(open()).containsExactly("shape ids", "record ids");
    }

    @Test
    default void aNarrowedScanResolvesOnlyWhatItRan() {
        place().full(1, in(region("EU"), rows("ids", 1)), in(region("US"), rows("ids", 2)), measure("sum", FAIL, 1));

        place().narrowed(2, in(region("EU"), rows("ids")), in(region("EU"), measure("sum", PASS, 1)));
        assertThat(open()).containsExactly("shape sum", "shape ids [region=US]", "record ids [region=US]");
        place().full(3, in(region("EU"), rows("ids")), measure("sum", FAIL, 1));
        assertThat(open()).containsExactly("shape sum");
    }

    @Test
    default void nothingIsResolvedByAnErrorAnEmptyResultOrAScanOfAnEarlierTime() {
        place().full(5, measure("a", FAIL, 1), in(region("EU"), measure("b", FAIL, 1)));
        place().full(6, measure("a", NOT_ASSERTED, Value.MISSING), error("b"));
        place().full(1, measure("a", PASS, 1), measure("b", PASS, 1));

        assertThat(open()).containsExactly("error b", "shape b [region=EU]", "shape a");
    }

    @Test
    default void anErrorEndsWhenItsCheckRunsAgainWhateverTheVerdict() {
        place().full(1, error("a"), error("b"), error("c"));
        place().incremental(2, measure("a", FAIL, 1), in(region("EU"), rows("b")), error("c"));

        assertThat(open()).containsExactly("shape a", "error c");
    }

    @Test
    default void malformedRowsAreResolvedByAFullScanThatFindsNone() {
        place().full(1, rows(Resolver.WELL_FORMED, 1).withEvidence(List.of(), assessed(Impact.LOW)), rows("ids"));
        place().incremental(2, rows("ids"));
        assertThat(open()).containsExactly("shape well_formed");

        place().full(3, rows("ids"));
        assertThat(open()).isEmpty();
    }

    @Test
    default void triageLeavesATrailAndAClosedFindingComesBackAsANewAnomaly() {
        long id = place().full(1, measure("sum", FAIL, 1)).anomalies().get(0).id();
        Anomalies anomalies = place().anomalies();
        anomalies.change(
                id, new Anomalies.Change(Anomaly.Status.ACKNOWLEDGED, List.of("etl"), "data-team", "Looking."), "ci");
        assertThat(place().full(2, measure("sum", FAIL, 1)).anomalies())
                .extracting(Anomaly::id, Anomaly::status, Anomaly::assignee)
                .containsExactly(tuple(id, Anomaly.Status.ACKNOWLEDGED, "data-team"));

        anomalies.change(id, to(Anomaly.Status.DISCARDED), "admin");
        assertThat(place().full(3, measure("sum", FAIL, 1)).anomalies().get(0).id())
                .isNotEqualTo(id);
        assertThatThrownBy(() -> anomalies.change(id, to(Anomaly.Status.ACTIVE), "ci"))
                .hasMessageContaining("is open for the same finding");
        assertThat(anomalies.detail(id).trail())
                .extracting(event -> event.actor() + " " + event.text())
                .containsExactly("ci acknowledged", "ci etl", "ci data-team", "ci Looking.", "admin discarded");
    }

    @Test
    default void aReopenedAnomalyIsResolvedAgainByTheNextPass() {
        long id = place().full(1, measure("sum", FAIL, 1)).anomalies().get(0).id();
        place().full(2, measure("sum", PASS, 1));
        place().anomalies().change(id, to(Anomaly.Status.ACTIVE), "ci");
        place().full(3, measure("sum", PASS, 1));

        assertThat(place().anomalies().detail(id).trail())
                .extracting(event -> event.actor() + " " + event.text())
                .containsExactly("scan 2 resolved", "ci active", "scan 3 resolved");
    }

    @Test
    default void aBulkChangeWithOneUnknownIdChangesNothing() {
        long id = place().full(1, measure("sum", FAIL, 1)).anomalies().get(0).id();

        assertThatThrownBy(() -> place().anomalies().change(List.of(id, 99L), to(Anomaly.Status.INVALID), "ci"))
                .hasMessageContaining("no anomaly 99");
        assertThat(open()).containsExactly("shape sum");
    }

    @Test
    default void listsAreFilteredCountedAndWorstFirst() {
        place().full(1, costing("Cost", 5, Impact.CRITICAL, "finance"), rows("other", 1, 2), error("broken"));
        Function<AnomalyFilter, List<Long>> ids =
                filter -> place().anomalies().list(filter, Paging.ALL).items().stream()
                        .map(Anomaly::id)
                        .toList();
        place().anomalies().change(5, new Anomalies.Change(Anomaly.Status.INVALID, null, "qa", null), "ci");

        assertThat(ids.apply(AnomalyFilter.ALL)).containsExactly(1L, 3L, 2L, 5L, 4L);
        assertThat(ids.apply(AnomalyFilter.ALL.withItem("customers"))).isEmpty();
        assertThat(ids.apply(
                        new AnomalyFilter(Set.of(), Set.of(), Set.of(), List.of("finance", "x"), "orders", null, null)))
                .containsExactly(1L);
        assertThat(ids.apply(new AnomalyFilter(
                        Anomaly.Status.OPEN,
                        Set.of(Anomaly.Type.RECORD),
                        Set.of(Impact.LOW),
                        List.of(),
                        null,
                        "other",
                        null)))
                .containsExactly(4L);
        assertThat(ids.apply(new AnomalyFilter(
                        Set.of(Anomaly.Status.INVALID), Set.of(), Set.of(), List.of(), null, null, "qa")))
                .containsExactly(5L);
        assertThat(place().anomalies()
                        .list(AnomalyFilter.OPEN, new Paging(2, 3))
                        .total())
                .isEqualTo(4);
        place().store().change(transaction -> {
            assertThat(transaction.anomalies().tags()).containsExactly("finance");
            assertThat(transaction.anomalies().counts(AnomalyFilter.ALL))
                    .hasSize(5)
                    .contains(new AnomalyLog.Count(Anomaly.Status.INVALID, Impact.LOW, 1));
        });
    }
}
