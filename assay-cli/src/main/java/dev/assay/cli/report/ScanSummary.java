package dev.assay.cli.report;

import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.data.Strategy;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.result.ItemResult;
import dev.assay.result.ScanResult;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A scan in the order and the words that all reports share: what matters most comes first. */
public final class ScanSummary {
    private static final Comparator<CheckResult> WORST_FIRST = Comparator.comparing(CheckResult::outcome)
            .thenComparing(result -> result.assessment() == null
                    ? Impact.LOW
                    : result.assessment().level())
            .thenComparing(CheckResult::deduction)
            .reversed();
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private final ScanResult scan;
    private final List<CheckResult> results;

    /** One impact metric, with the result that it was measured for. */
    public record Cost(ImpactValue metric, CheckResult result) {}

    /** A result that needs attention. {@code alike} are the item's other checks that the same cause kept from running. */
    public record Problem(CheckResult result, List<CheckResult> alike) {
        public String title() {
            return ScanSummary.title(result)
                    + (alike.isEmpty() ? "" : " and " + Numbers.count(alike.size(), "more check"));
        }
    }

    public ScanSummary(ScanResult scan) {
        this.scan = scan;
        this.results = scan.results().stream().sorted(WORST_FIRST).toList();
    }

    public ScanResult scan() {
        return scan;
    }

    /** Failures, errors and warnings. */
    public List<Problem> problems() {
        Map<List<String>, List<CheckResult>> groups = new LinkedHashMap<>();
        for (CheckResult result : results) {
            if (result.outcome().compareTo(Outcome.WARN) >= 0) {
                List<String> cause = result.outcome() == Outcome.ERROR
                        ? List.of(result.item(), result.message())
                        : List.of(
                                result.item(),
                                result.check(),
                                result.partition().key());
                groups.computeIfAbsent(cause, key -> new ArrayList<>()).add(result);
            }
        }
        return groups.values().stream()
                .map(group -> new Problem(group.get(0), group.subList(1, group.size())))
                .toList();
    }

    /** The metrics that have a value, those outside their limits first, then the first metric of each check. */
    List<Cost> costs() {
        return results.stream()
                .flatMap(result -> result.impactMetrics().stream().map(metric -> new Cost(metric, result)))
                .filter(cost -> cost.metric().value() != null)
                .sorted(Comparator.comparing((Cost cost) -> !cost.metric().outOfRange())
                        .thenComparingInt(cost -> cost.result().impactMetrics().indexOf(cost.metric())))
                .toList();
    }

    List<CheckResult> with(Standing standing) {
        return results.stream()
                .filter(result -> Standing.of(result) == standing)
                .toList();
    }

    /** {@code 1 failed, 8 passed, 0 not judged, 2 learning}. */
    String tally() {
        return Arrays.stream(Standing.values())
                .filter(standing ->
                        standing.isAlwaysCounted() || !with(standing).isEmpty())
                .map(standing -> Numbers.count(with(standing).size()) + " " + standing.counted())
                .collect(Collectors.joining(", "));
    }

    String verdict() {
        return switch (scan.outcome()) {
            case FAIL -> "Failed";
            case ERROR -> "Incomplete";
            case WARN -> "Passed with warnings";
            case PASS -> "Passed";
            case NOT_ASSERTED -> "Nothing was judged";
        };
    }

    /** Which scan it was, when, and how long it took. */
    String circumstances() {
        String kind = scan.strategy() == Strategy.INCREMENTAL ? "Incremental scan" : "Scan";
        return kind + (scan.id() == null ? " (not recorded)" : " " + scan.id()) + " at " + time(scan.at()) + ", in "
                + Unit.SECONDS.format(
                        BigDecimal.valueOf(scan.took().toMillis(), 3).setScale(2, RoundingMode.UP));
    }

    public static String time(Instant time) {
        return TIME.format(time);
    }

    public static String title(CheckResult result) {
        return result.item() + " › " + name(result);
    }

    static String name(CheckResult result) {
        return result.check()
                + (result.partition().isWhole() ? "" : " [" + result.partition().label() + "]");
    }

    /** {@code Revenue at risk $1.23M, above its limit of $1M}. */
    public static String sentence(ImpactValue metric) {
        String note = metric.note();
        if (metric.error() != null) {
            return metric.name() + ": " + metric.display() + ". " + metric.error();
        }
        return metric.name() + " " + metric.display()
                + (note == null || note.isEmpty()
                        ? ""
                        : ", " + Character.toLowerCase(note.charAt(0)) + note.substring(1));
    }

    /** The impact, the points lost and the owner, as far as they apply. */
    static String facts(CheckResult result) {
        List<String> facts = new ArrayList<>();
        if (result.assessment() != null && result.outcome().isAlarm()) {
            facts.add(result.assessment().level().word() + " impact");
        }
        if (result.deduction().signum() > 0) {
            facts.add("−" + points(result.deduction())
                    + (result.deduction().compareTo(BigDecimal.ONE) == 0 ? " point" : " points"));
        }
        if (result.heading().labels().owner() != null) {
            facts.add("owner " + result.heading().labels().owner());
        }
        return String.join(" · ", facts);
    }

    static String rows(ItemResult item) {
        return item.rows() == null ? "–" : Numbers.count(item.rows());
    }

    static String score(ItemResult item) {
        return item.score() == null
                ? "–"
                : item.score().setScale(1, RoundingMode.DOWN).toPlainString();
    }

    /** What each check took off the score, most first, for at most this many checks. */
    static String deductions(ItemResult item, int most) {
        Map<String, BigDecimal> byCheck = new LinkedHashMap<>();
        item.results().stream()
                .filter(result -> result.deduction().signum() > 0)
                .forEach(result -> byCheck.merge(result.check(), result.deduction(), BigDecimal::add));
        return byCheck.entrySet().stream()
                        .sorted(Map.Entry.<String, BigDecimal>comparingByValue().reversed())
                        .limit(most)
                        .map(entry -> entry.getKey() + " −" + points(entry.getValue()))
                        .collect(Collectors.joining(", "))
                + (byCheck.size() > most ? " and " + Numbers.count(byCheck.size() - most) + " more" : "");
    }

    private static String points(BigDecimal points) {
        return points.compareTo(BigDecimal.ONE) < 0
                ? Numbers.exact(points.round(new MathContext(2)))
                : Numbers.rounded(points, 2);
    }
}
