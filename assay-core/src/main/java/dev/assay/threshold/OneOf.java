package dev.assay.threshold;

import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.sql.TimeOfDay;
import dev.assay.text.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The value must be listed. */
public record OneOf(List<Choice> choices) implements Threshold {
    /** Text must equal it as written, so that {@code 1.10} finds that version; a number or time of day, by value. */
    public record Choice(String written, @Nullable BigDecimal number) {
        boolean matches(Value value) {
            return written.equals(value.text())
                    || TimeOfDay.parse(written).filter(value.text()::equals).isPresent()
                    || (number != null
                            && Amounts.number(value)
                                    .filter(other -> other.compareTo(number) == 0)
                                    .isPresent());
        }
    }

    @Override
    public Judgement judge(Reading reading, Series history) {
        if (choices.stream().anyMatch(choice -> choice.matches(reading.value()))) {
            return Judgement.of(Outcome.PASS, "");
        }
        Unit unit = reading.subject().unit();
        List<BigDecimal> numbers =
                choices.stream().map(Choice::number).filter(Objects::nonNull).toList();
        String lead = reading.value()
                .asNumber()
                .map(Ratio::of)
                .filter(value -> Wording.blurs(value, unit, numbers))
                .map(value -> "At " + Wording.beside(value, unit, numbers) + ", that")
                .orElse("That");
        return Judgement.of(Outcome.FAIL, lead + " is not " + listed() + ".");
    }

    @Override
    public boolean usesHistory() {
        return false;
    }

    @Override
    public List<Tier> tiers(Subject subject) {
        return List.of(
                new Tier(Outcome.PASS, subject.phrase() + " is " + listed()),
                new Tier(Outcome.FAIL, subject.phrase() + " is anything else"));
    }

    private String listed() {
        return (choices.size() == 1 ? "" : "one of ")
                + choices.stream().map(Choice::written).collect(Collectors.joining(", "));
    }
}
