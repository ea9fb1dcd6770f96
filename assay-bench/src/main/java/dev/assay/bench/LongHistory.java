package dev.assay.bench;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.Strategy;
import dev.assay.data.Value;
import dev.assay.scan.Workspace;
import dev.assay.store.Measurement;
import dev.assay.store.SeriesKey;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A scan whose store holds a million measurements, beside one whose store holds none. */
final class LongHistory implements Scenario {
    private static final int CHECKS = 20;
    private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

    @Override
    public String name() {
        return "long-history";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        Path data = rig.orders(10_000, "parquet");
        String yaml = IntStream.range(0, CHECKS)
                .mapToObj(check -> "      - {aggregate: sum(quantity + " + check + "), name: c" + check
                        + (check % 4 == 0
                                ? ", adaptive: true}\n"
                                : ", relative: {direction: changes_by, success: 10}}\n"))
                .collect(Collectors.joining(
                        "", "datasets:\n  orders:\n    path: " + Rig.literal(data) + "\n    checks:\n", ""));
        long hours = rig.scaled(1_000_000 / CHECKS);
        List<Timing> times = rig.withTries(rig.tries() * 3)
                .race(scan(rig, name(), yaml, hours), scan(rig, name() + "-none", yaml, 0));
        return List.of(Figure.slowDown(
                CHECKS + " checks against hourly history, 5 of them adaptive, " + Numbers.count(hours * CHECKS)
                        + " measurements stored",
                times.get(0),
                "none stored",
                times.get(1),
                1.2));
    }

    /** Every try is at the same time, and so replaces the one before. */
    private static Contender scan(Rig rig, String name, String yaml, long hours) throws IOException {
        Path project = rig.project(name, yaml);
        try (Workspace workspace = Workspace.open(project, Map.of(), Map.of(), Clock.systemUTC())) {
            for (int check = 0; check < CHECKS; check++) {
                SeriesKey series = new SeriesKey("orders", "c" + check, Strategy.FULL, Partition.WHOLE);
                long usual = 105_000 + 10_000L * check;
                List<Measurement> points = LongStream.rangeClosed(1, hours)
                        .mapToObj(ago -> new Measurement(
                                series,
                                Unit.PLAIN,
                                NOW.minus(Duration.ofHours(ago)),
                                Value.of(usual + ago * 7919 % 2001 - 1000),
                                null,
                                Outcome.PASS,
                                true,
                                false,
                                null,
                                null,
                                null,
                                false,
                                null))
                        .toList();
                workspace
                        .store()
                        .change(transaction -> transaction.measurements().put(points));
            }
        }
        return rig.assay(project, "scan", "--at", NOW.toString()).after(() -> {});
    }
}
