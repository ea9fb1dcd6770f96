package dev.assay.scan;

import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.measure.Observation;
import dev.assay.project.Check;
import dev.assay.result.CheckResult;
import dev.assay.threshold.Judgement;
import dev.assay.threshold.Reading;
import dev.assay.threshold.Series;
import dev.assay.threshold.Threshold;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what a check observed into its result. */
public record Judge(Instant at, ZoneId zone) {
    private static final String ACCEPTED = "This was accepted as the new normal.";

    public CheckResult judge(Finding finding, Series history) {
        Observation observation = finding.observation();
        if (observation instanceof Observation.Withheld withheld) {
            Judgement full = judge(new Finding(finding.check(), finding.partition(), withheld.seen()), history)
                    .judgement();
            String verdict =
                    switch (full.outcome()) {
                        case PASS -> full.learning() ? "The check is still learning." : "It is as expected.";
                        case WARN -> "It is outside its soft limits.";
                        case FAIL -> "It is not as expected.";
                        case NOT_ASSERTED, ERROR -> "It could not be judged.";
                    };
            Judgement bare = new Judgement(full.outcome(), verdict, null, null, null, full.learning(), false);
            return result(finding, Value.MISSING, null, bare, withheld.sentence());
        }
        if (observation instanceof Observation.Measured measured
                && !measured.value().isMissing()) {
            return result(
                    finding,
                    measured.value(),
                    null,
                    ask(finding.check(), measured.value(), null, history),
                    measured.sentence());
        }
        if (observation instanceof Observation.Counted counted
                && counted.counts().tested() > 0) {
            Value value = Value.of(counted.counts().passingPercent());
            return result(
                    finding,
                    value,
                    counted.counts(),
                    ask(finding.check(), value, counted.counts(), history),
                    counted.sentence());
        }
        if (observation instanceof Observation.Verdict verdict) {
            Judgement own = new Judgement(
                    verdict.outcome(),
                    "",
                    null,
                    null,
                    null,
                    verdict.basis() == Observation.Verdict.Basis.NO_HISTORY,
                    verdict.basis() == Observation.Verdict.Basis.HISTORY);
            return result(
                    finding,
                    verdict.value(),
                    null,
                    wasAccepted(own, verdict.value(), history) ? Judgement.of(Outcome.PASS, ACCEPTED) : own,
                    verdict.sentence());
        }
        RowCounts counts = observation instanceof Observation.Counted counted ? counted.counts() : null;
        return result(finding, Value.MISSING, counts, Judgement.of(Outcome.NOT_ASSERTED, ""), observation.sentence());
    }

    private Judgement ask(Check check, Value value, @Nullable RowCounts counts, Series history) {
        try {
            Threshold threshold = Objects.requireNonNull(check.threshold());
            Reading reading = new Reading(value, counts, check.rule().subject(), at, zone);
            Judgement judgement = threshold.judge(reading, history);
            // Without history, only the fixed limits speak.
            return wasAccepted(judgement, value, history)
                    ? Judgement.of(threshold.judge(reading, Series.EMPTY).outcome(), ACCEPTED)
                    : judgement;
        } catch (CheckError error) {
            return Judgement.of(Outcome.ERROR, error.getMessage());
        }
    }

    /** A job that is retried after its value was accepted must not fail on that value again. */
    private static boolean wasAccepted(Judgement judgement, Value value, Series history) {
        return judgement.acceptable()
                && history.acceptedTry().filter(value::equals).isPresent();
    }

    private static CheckResult result(
            Finding finding, Value value, @Nullable RowCounts counts, Judgement judgement, String sentence) {
        Check check = finding.check();
        Outcome verdict = judgement.outcome() == Outcome.NOT_ASSERTED ? check.onEmpty() : judgement.outcome();
        Outcome outcome = verdict == Outcome.FAIL ? check.severity() : verdict;
        boolean isError = outcome == Outcome.ERROR;
        String hint = judgement.acceptable() && outcome.isAlarm()
                ? "If this is the new normal, run: assay accept " + shellWord(check.item()) + " "
                        + shellWord(check.name())
                : "";
        String message = Stream.of(isError ? sentence : withFilter(sentence, check), judgement.explanation(), hint)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
        return new CheckResult(
                CheckResult.Heading.of(check),
                finding.partition(),
                outcome,
                isError ? Value.MISSING : value,
                counts,
                judgement,
                BigDecimal.ZERO,
                message,
                List.of(),
                null);
    }

    private static String withFilter(String sentences, Check check) {
        if (check.filter() == null) {
            return sentences;
        }
        int end = endOfFirstSentence(sentences);
        String rest = end < sentences.length() ? sentences.substring(end) : ".";
        return sentences.substring(0, end) + " (applied to records where "
                + check.filter().text() + ")" + rest;
    }

    /** A full stop inside a quoted value ends nothing. */
    private static int endOfFirstSentence(String text) {
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            quoted ^= text.charAt(i) == '\'' || text.charAt(i) == '`';
            if (text.charAt(i) == '.' && (i == text.length() - 1 || (!quoted && text.charAt(i + 1) == ' '))) {
                return i;
            }
        }
        return text.length();
    }

    private static String shellWord(String word) {
        return word.matches("\\w[\\w.-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
