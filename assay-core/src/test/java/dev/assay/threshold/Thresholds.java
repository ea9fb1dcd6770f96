package dev.assay.threshold;

import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.document.Documents;
import dev.assay.document.Faults;
import dev.assay.document.Place;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads thresholds as a project file writes them, and plays series through them. */
final class Thresholds {
    static final Instant MONDAY = Instant.parse("2026-01-05T06:00:00Z");
    static final Subject ROWS = new Subject("the total number of rows", Unit.ROWS);
    static final Subject SUM = new Subject("the value of `sum(v)`", Unit.PLAIN);

    private Thresholds() {}

    static Threshold measure(String json) {
        return read(ThresholdReader.forMeasure(Unit.PLAIN), json);
    }

    static Threshold rows(String json) {
        return read(ThresholdReader.forRows(), json);
    }

    /** Single quotes stand for double ones. */
    static Threshold read(ThresholdReader reader, String json) {
        Faults faults = new Faults();
        Threshold threshold = reader.read(Place.root(Documents.parseJson(json.replace('\'', '"')), "The check", faults)
                .block(reader.keys()));
        faults.throwIfAny();
        return Objects.requireNonNull(threshold);
    }

    static Point point(Instant at, Object value) {
        if (value instanceof RowCounts counts) {
            return new Point(at, Value.of(counts.passingPercent()), counts, true);
        }
        return new Point(
                at, value instanceof Value given ? given : Value.of(new BigDecimal(value.toString())), null, true);
    }

    /** The verdicts on values that are an hour apart. */
    static List<Judgement> play(Threshold threshold, Subject subject, Object... values) {
        List<Point> points = IntStream.range(0, values.length)
                .mapToObj(i -> point(MONDAY.plus(Duration.ofHours(i)), values[i]))
                .toList();
        return Replay.of(threshold, subject, ZoneOffset.UTC, points);
    }

    static Judgement last(Threshold threshold, Object... values) {
        return play(threshold, SUM, values).get(values.length - 1);
    }

    static String outcomes(Threshold threshold, Object... values) {
        return play(threshold, SUM, values).stream()
                .map(verdict -> verdict.outcome().word())
                .collect(Collectors.joining(" "));
    }
}
