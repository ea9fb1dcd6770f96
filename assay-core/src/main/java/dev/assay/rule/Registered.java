package dev.assay.rule;

import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import dev.assay.threshold.ThresholdReader;
import java.util.Optional;

/** A rule that {@link Rules} lists. */
interface Registered extends Rule {
    RuleType type();

    @Override
    default String name() {
        return type().name();
    }

    @Override
    default Kind kind() {
        return type().kind();
    }

    @Override
    default Subject subject() {
        return kind() == Kind.ROW
                ? new Subject("the share of rows that pass", Unit.PERCENT)
                : new Subject("the value", Unit.PLAIN);
    }

    /** Whether its measurement could be a value of a masked field. */
    default boolean showsMasked(Scope scope) {
        return false;
    }

    /** Reads the threshold of this use of the rule; absent if the rule gives its own verdict. */
    default Optional<ThresholdReader> thresholds() {
        return type().thresholds().get();
    }
}
