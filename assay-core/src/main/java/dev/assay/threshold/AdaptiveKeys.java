package dev.assay.threshold;

import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The key {@code adaptive}: {@code true}, {@code false} or a map. */
final class AdaptiveKeys {
    private static final Key<Adaptive.Sensitivity> SENSITIVITY = Key.withDefault(
            "sensitivity",
            Types.word(Adaptive.Sensitivity.class),
            "medium",
            "A higher sensitivity expects a narrower range.");
    private static final Key<Adaptive.Direction> DIRECTION = Key.withDefault(
            "direction",
            Types.word(Adaptive.Direction.class),
            "both",
            "Which departures from the expected range fail.");
    private static final Type<Adaptive> MAP = Types.block(
            List.of(SENSITIVITY, DIRECTION), block -> new Adaptive(block.value(SENSITIVITY), block.value(DIRECTION)));

    static final Key<Optional<Adaptive>> KEY = Key.optional(
            "adaptive",
            new Type<>(new Shape.AnyOf(List.of(Shape.Simple.BOOLEAN, MAP.shape())), AdaptiveKeys::read),
            "Fails outside the range that the check's history leads one to expect.");

    private AdaptiveKeys() {}

    private static Optional<Adaptive> read(Place place) {
        if (place.node() instanceof Node.Mapping) {
            return Optional.ofNullable(MAP.read(place));
        }
        return switch (place.text().orElse("").toLowerCase(Locale.ROOT)) {
            case "true" -> Optional.of(Adaptive.DEFAULT);
            case "false" -> Optional.empty();
            default -> throw place.expected("true, or a map such as {sensitivity: high, direction: down}");
        };
    }
}
