package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Place;
import dev.assay.document.Shape;
import dev.assay.text.Unit;
import dev.assay.threshold.Threshold;
import dev.assay.threshold.ThresholdReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Describes a rule, and reads one use of it.
 *
 * @param help when a row or the table fails, or what the value is
 * @param example a whole check, in YAML's flow style
 * @param keys the rule's own; those of its threshold are {@link #thresholdKeys()}
 * @param fits the types of field that it is meant for; empty for any
 */
public record RuleType(
        String name,
        Rule.Kind kind,
        Operand operand,
        String help,
        String example,
        List<Key<?>> keys,
        List<FieldType> fits,
        Supplier<Optional<ThresholdReader>> thresholds,
        Function<Arguments, Rule> reader) {
    static RuleType row(String name, Operand operand, Function<Arguments, Rule> reader) {
        return new RuleType(
                name,
                Rule.Kind.ROW,
                operand,
                "",
                "",
                List.of(),
                List.of(),
                () -> Optional.of(ThresholdReader.forRows()),
                reader);
    }

    static RuleType measure(String name, Operand operand, Unit unit, Function<Arguments, Rule> reader) {
        return measure(name, operand, () -> ThresholdReader.forMeasure(unit), reader);
    }

    static RuleType measure(
            String name, Operand operand, Supplier<ThresholdReader> thresholds, Function<Arguments, Rule> reader) {
        return new RuleType(
                name,
                Rule.Kind.MEASURE,
                operand,
                "",
                "",
                List.of(),
                List.of(),
                () -> Optional.of(thresholds.get()),
                reader);
    }

    static RuleType table(String name, Operand operand, Function<Arguments, Rule> reader) {
        return new RuleType(name, Rule.Kind.TABLE, operand, "", "", List.of(), List.of(), Optional::empty, reader);
    }

    RuleType described(String newHelp, String newExample) {
        return new RuleType(name, kind, operand, newHelp, newExample, keys, fits, thresholds, reader);
    }

    RuleType taking(Key<?>... own) {
        return new RuleType(name, kind, operand, help, example, List.of(own), fits, thresholds, reader);
    }

    RuleType fitting(FieldType... types) {
        return new RuleType(name, kind, operand, help, example, keys, List.of(types), thresholds, reader);
    }

    public List<Key<?>> thresholdKeys() {
        List<Key<?>> all = thresholds.get().map(ThresholdReader::keys).orElse(List.of());
        return operand == Operand.METRIC
                ? all.stream().<Key<?>>map(RuleType::inAnyUnit).toList()
                : all;
    }

    /** A metric's limits may be sizes or durations; its name decides. */
    private static <T> Key<T> inAnyUnit(Key<T> key) {
        return key.type().shape() == Shape.Simple.NUMBER ? key.as(key.type().shaped(Shape.Simple.LIMIT)) : key;
    }

    /** Whether it needs rows, and so a dataset. */
    public boolean needsDataset() {
        return operand != Operand.METRIC && operand != Operand.FILE;
    }

    /** Whether only the project file may hold it. */
    public boolean isFileOnly() {
        return operand == Operand.FILE;
    }

    /** Null once a fault has been reported. */
    public @Nullable Rule read(Place subject, Block check, Scope scope) {
        Arguments arguments = new Arguments(this, subject, check, scope);
        try {
            return reader.apply(arguments);
        } catch (Arguments.Incomplete wrong) {
            keys.forEach(check::get);
            return null;
        }
    }

    /** The rule, or one that keeps its measurement to itself if that could be a value of a masked field. */
    public static Rule guarded(Rule rule, @Nullable Threshold threshold, Block check, Scope scope) {
        if (!(rule instanceof Registered registered
                && registered.showsMasked(scope)
                && rule instanceof DataRule measuring)) {
            return rule;
        }
        if (threshold != null && threshold.usesHistory()) {
            check.fault(
                    rule.name(),
                    "This check measures a value of a masked field, which is never stored, so it has no history to be judged against. Use fixed limits.");
        }
        return new Concealed(measuring, threshold);
    }

    /** The reader of the threshold, which may depend on how the rule is used. */
    public Optional<ThresholdReader> thresholdsOf(@Nullable Rule rule) {
        return rule instanceof Registered registered ? registered.thresholds() : thresholds.get();
    }
}
