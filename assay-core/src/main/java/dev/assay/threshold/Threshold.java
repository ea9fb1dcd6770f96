package dev.assay.threshold;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A pure function from a measurement and its history to a verdict. */
public sealed interface Threshold permits Range, OneOf, Coverage, Change, Relative, Adaptive, Both {
    Judgement judge(Reading reading, Series history);

    boolean usesHistory();

    /** Each verdict that it can give and when, best first. */
    List<Tier> tiers(Subject subject);

    /** Each tier as a sentence, "Pass when ...", and then what the tiers are measured against. */
    default List<String> sentences(Subject subject) {
        return Stream.concat(tiers(subject).stream().map(Tier::sentence), notes().stream())
                .toList();
    }

    /** Sentences that say what the tiers are measured against. */
    default List<String> notes() {
        return List.of();
    }

    /** The fixed limits on the value itself, which a chart can draw. */
    default Optional<Limits> limits() {
        return Optional.empty();
    }
}
