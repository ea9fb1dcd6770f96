package dev.assay.store.jdbc;

import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.Row;
import dev.assay.data.RowCounts;
import dev.assay.data.Strategy;
import dev.assay.data.Value;
import dev.assay.error.Location;
import dev.assay.project.Check;
import dev.assay.result.Assessment;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.result.ItemResult;
import dev.assay.result.KeptRow;
import dev.assay.result.ScanResult;
import dev.assay.rule.Rule;
import dev.assay.text.Unit;
import dev.assay.threshold.Band;
import dev.assay.threshold.Judgement;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Results for tests to record, all of the item {@code orders} unless they say otherwise. */
final class Results {
    static final Instant START = Instant.parse("2027-01-01T00:00:00Z");

    private Results() {}

    static Instant hour(int hours) {
        return START.plus(Duration.ofHours(hours));
    }

    static Partition region(String name) {
        return new Partition(Row.of(List.of("region"), List.of(Value.of(name))));
    }

    /** A measure rule's result. */
    static CheckResult measure(String check, Outcome outcome, Value value) {
        Assessment assessment = outcome.isAlarm() || outcome == Outcome.ERROR ? assessed(Impact.HIGH) : null;
        return new CheckResult(
                heading(check, Rule.Kind.MEASURE),
                Partition.WHOLE,
                outcome,
                value,
                null,
                Judgement.of(outcome, ""),
                BigDecimal.ZERO,
                check + " is " + value.text() + ".",
                List.of(),
                assessment);
    }

    static CheckResult measure(String check, Outcome outcome, long value) {
        return measure(check, outcome, Value.of(value));
    }

    static CheckResult error(String check) {
        return measure(check, Outcome.ERROR, Value.MISSING);
    }

    /** A row rule's result, which fails if there are ids of failing rows. */
    static CheckResult rows(String check, long... ids) {
        RowCounts counts = new RowCounts(1000, ids.length, 0);
        Outcome outcome = ids.length == 0 ? Outcome.PASS : Outcome.FAIL;
        List<KeptRow> kept = Arrays.stream(ids)
                .mapToObj(id ->
                        new KeptRow(Row.of(List.of("id"), List.of(Value.of(id))), "row" + id, assessed(Impact.LOW)))
                .toList();
        return new CheckResult(
                heading(check, Rule.Kind.ROW),
                Partition.WHOLE,
                outcome,
                Value.of(counts.passingPercent()),
                counts,
                Judgement.of(outcome, ""),
                BigDecimal.ZERO,
                ids.length + " rows fail.",
                kept,
                ids.length == 0 ? null : assessed(Impact.MEDIUM));
    }

    static CheckResult in(Partition partition, CheckResult result) {
        return new CheckResult(
                result.heading(),
                partition,
                result.outcome(),
                result.value(),
                result.counts(),
                result.judgement(),
                result.deduction(),
                result.message(),
                result.rows(),
                result.assessment());
    }

    static Assessment assessed(Impact impact, String... tags) {
        return new Assessment(impact, "It is " + impact.word() + ".", List.of(tags), List.of());
    }

    static ScanResult scan(int hour, Strategy strategy, boolean complete, CheckResult... results) {
        ItemResult item = new ItemResult("orders", 1000L, BigDecimal.valueOf(hour), complete, List.of(results));
        return new ScanResult(null, hour(hour), strategy, Duration.ofMillis(12), List.of(item), List.of());
    }

    /** A result with every part filled, and with every type of value and awkward text. */
    static CheckResult elaborate() {
        List<Value> values = List.of(
                Value.of(new BigDecimal("12345678901234567890123456789012345678901234.000000000000000000001")),
                Value.of("007"),
                Value.of(""),
                Value.of("a\0b\uffff0 ~3: \uD83D\uDE00\n'\""),
                Value.MISSING,
                new Value.Bool(true),
                new Value.Date(LocalDate.of(2027, 1, 31)),
                new Value.Timestamp(OffsetDateTime.parse("2027-01-31T23:59:59.123456+05:30")),
                new Value.Nested("{\"a\":[1]}"));
        Row row = Row.of(
                IntStream.range(0, values.size())
                        .mapToObj(i -> "field " + (9 - i))
                        .toList(),
                values);
        Assessment assessment = new Assessment(
                Impact.CRITICAL,
                "Revenue decided.",
                List.of("finance"),
                List.of(
                        new ImpactValue(
                                "revenue",
                                "Revenue",
                                new BigDecimal("1234567.80"),
                                "$1.23M",
                                true,
                                "Above its limit of $1M",
                                null),
                        new ImpactValue("lost", "Lost", null, "Couldn't measure", false, null, "No field gone.")));
        String name = IntStream.range(0, 900)
                .mapToObj(i -> Integer.toHexString(i * 0x9E3779B1))
                .collect(Collectors.joining());
        return new CheckResult(
                new CheckResult.Heading(
                        "orders",
                        name,
                        "satisfies",
                        Rule.Kind.ROW,
                        Unit.PERCENT,
                        new Check.Labels("Why.", List.of("core"), "data-team"),
                        new Location(Path.of("/shop/assay.yaml"), 7)),
                new Partition(row),
                Outcome.WARN,
                values.get(0),
                new RowCounts(5_000_000_000L, 1, 2),
                new Judgement(
                        Outcome.FAIL,
                        "It fell.",
                        new BigDecimal("99.50"),
                        new BigDecimal("-1E-9"),
                        new Band(BigDecimal.ONE, null),
                        true,
                        true),
                new BigDecimal("0.25"),
                "One row\0 fails.",
                List.of(new KeptRow(row, "digest", assessment)),
                assessment);
    }

    private static CheckResult.Heading heading(String check, Rule.Kind kind) {
        return new CheckResult.Heading("orders", check, "rule", kind, Unit.PLAIN, Check.Labels.NONE, null);
    }
}
