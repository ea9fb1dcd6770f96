package dev.assay.threshold;

import dev.assay.data.Outcome;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The percentage of tested rows that must pass, and a higher one below which the check warns. */
public record Coverage(BigDecimal percent, @Nullable BigDecimal softPercent) implements Threshold {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    public static final Coverage ALL_ROWS = new Coverage(HUNDRED, null);

    @Override
    public Judgement judge(Reading reading, Series history) {
        return Amounts.judge(reading, Share.PASSING, passing -> {
            Outcome outcome = range().breach(passing::compareTo)
                    .map(Limits.Breach::outcome)
                    .orElse(Outcome.PASS);
            return Judgement.of(outcome, explain(outcome, passing));
        });
    }

    private String explain(Outcome outcome, Ratio passing) {
        if (passing.compareTo(HUNDRED) == 0 || percent.compareTo(HUNDRED) == 0) {
            return "";
        }
        String share = Wording.beside(passing, Unit.PERCENT, range().given()) + " pass, ";
        if (outcome == Outcome.WARN && softPercent != null) {
            return share + "below the soft coverage of " + Wording.exact(softPercent, Unit.PERCENT) + ".";
        }
        return share + (outcome == Outcome.PASS ? "which meets" : "below") + " the required "
                + Wording.exact(percent, Unit.PERCENT) + ".";
    }

    @Override
    public boolean usesHistory() {
        return false;
    }

    @Override
    public List<Tier> tiers(Subject subject) {
        if (percent.compareTo(HUNDRED) == 0) {
            return List.of(new Tier(Outcome.PASS, "every tested row passes"), new Tier(Outcome.FAIL, "any row fails"));
        }
        return range().tiers(Share.PASSING.subject());
    }

    @Override
    public Optional<Limits> limits() {
        return Optional.of(range());
    }

    private Limits range() {
        return new Limits(percent, softPercent, null, null);
    }
}
