package dev.assay.item;

import dev.assay.data.Value;
import dev.assay.document.Documents;
import dev.assay.document.Faults;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Scalars;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the metrics that a user hands over. What is wrong is refused with {@link InvalidInput}, all at once. */
public final class MetricValues {
    private MetricValues() {}

    /** A JSON object of names to numbers, text or booleans. The names of a nested object are joined to its own by a dot. */
    public static Map<String, Value> fromJson(Place object) {
        Map<String, Value> values = new LinkedHashMap<>();
        flatten(object, "", values);
        return values;
    }

    /** The metrics of a JSON file, if there is one, with those given as {@code NAME=VALUE} over them. */
    public static Map<String, Value> read(@Nullable Path file, List<String> assignments) {
        Faults faults = new Faults();
        Map<String, Value> values = file == null ? new LinkedHashMap<>() : fromFile(file);
        Set<String> given = new HashSet<>();
        for (String assignment : assignments) {
            String[] sides = assignment.split("=", 2);
            if (sides.length < 2 || sides[0].isBlank() || sides[1].isBlank()) {
                faults.add(Fault.invalid("", "'" + assignment + "' is not NAME=VALUE, as in auc=0.91."));
            } else if (!given.add(sides[0].strip())) {
                faults.add(Fault.invalid("", "The metric '" + sides[0].strip() + "' is given twice."));
            } else {
                values.put(sides[0].strip(), value(sides[1].strip()));
            }
        }
        faults.throwIfAny();
        return values;
    }

    private static Map<String, Value> fromFile(Path file) {
        String text = Documents.readText(file);
        try {
            Faults faults = new Faults();
            Map<String, Value> values = fromJson(Place.root(Documents.parseJson(text), "The file", faults));
            faults.throwIfAny();
            return values;
        } catch (InvalidInput wrong) {
            throw new InvalidInput(wrong.faults().stream()
                    .map(fault -> Fault.invalid(fault.key(), file + ": " + fault.message()))
                    .toList());
        }
    }

    private static void flatten(Place object, String prefix, Map<String, Value> values) {
        for (Node.Entry entry : object.block().entries()) {
            Place place = object.child(entry.key(), entry.value());
            String name = prefix + entry.key();
            if (entry.value() instanceof Node.Mapping) {
                flatten(place, name + ".", values);
            } else if (entry.key().isBlank()) {
                place.fault("A metric needs a name.");
            } else if (!(entry.value() instanceof Node.Scalar scalar)) {
                place.fault(place.expected("a number or text").getMessage());
            } else if (values.put(
                            name,
                            scalar.kind() == Node.Kind.TEXT
                                    ? special(scalar.text()).orElse(Value.of(scalar.text()))
                                    : Scalars.value(scalar))
                    != null) {
                place.fault("The metric '" + name + "' is given twice.");
            }
        }
    }

    /** {@code .91} is a number, but {@code 007} stays as written. */
    private static Value value(String text) {
        Node.Scalar scalar = Scalars.plain(text, null);
        Optional<Value> fraction = text.contains(".") ? Scalars.number(text).map(Value::of) : Optional.empty();
        return special(text).or(() -> fraction).orElse(Scalars.value(scalar));
    }

    /** What training code prints for a number that went wrong. */
    private static Optional<Value> special(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "nan" -> Optional.of(Value.MISSING);
            case "inf", "infinity" -> Optional.of(Value.of("Infinity"));
            case "-inf", "-infinity" -> Optional.of(Value.of("-Infinity"));
            default -> Optional.empty();
        };
    }
}
