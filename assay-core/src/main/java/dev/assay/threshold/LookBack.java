package dev.assay.threshold;

import dev.assay.data.Word;
import dev.assay.text.Numbers;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The window of measurements whose mean is a relative threshold's baseline. */
public record LookBack(int count, Span span) {
    public static final LookBack DEFAULT = new LookBack(24, Span.HOURS);

    private static final Pattern FORM = Pattern.compile("([1-9][0-9]{0,5}) *(hour|day|run)s?");

    public enum Span implements Word {
        HOURS,
        DAYS,
        RUNS
    }

    /** Reads {@code 24 hours}, {@code 7 days} or {@code 1 run}. */
    public static Optional<LookBack> parse(String text) {
        Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        return parts.matches()
                ? Word.parse(Span.class, parts.group(2) + "s")
                        .map(span -> new LookBack(Integer.parseInt(parts.group(1)), span))
                : Optional.empty();
    }

    /** Days are the project's calendar days, so that a daily job keeps its window when the clocks change. */
    List<Ratio> read(Series history, Reading reading, boolean successfulOnly, Share share) {
        return switch (span) {
            case RUNS -> Amounts.latest(history, count, successfulOnly, share);
            case HOURS -> Amounts.of(history.since(reading.at().minus(Duration.ofHours(count)), successfulOnly), share);
            case DAYS ->
                Amounts.of(
                        history.since(
                                reading.at()
                                        .atZone(reading.zone())
                                        .minusDays(count)
                                        .toInstant(),
                                successfulOnly),
                        share);
        };
    }

    /** "the last 24 hours", "the last day". */
    String phrase() {
        String plural = span.word();
        return "the last "
                + (count == 1 ? plural.substring(0, plural.length() - 1) : Numbers.count(count) + " " + plural);
    }
}
