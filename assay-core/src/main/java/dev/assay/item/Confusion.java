package dev.assay.item;

import dev.assay.data.Value;
import dev.assay.document.Scalars;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** How often each class was the label, the prediction, and both. */
final class Confusion {
    private static final class Counts {
        long labelled;
        long predicted;
        long right;
    }

    private final Map<String, Counts> classes = new TreeMap<>();

    /** One name for the ways in which programs write a class: {@code 1}, {@code 1.0} and {@code True} are one. */
    static String classOf(String written) {
        Value value = Scalars.value(Scalars.plain(written.strip(), null));
        return value instanceof Value.Bool bool
                ? (bool.truth() ? "1" : "0")
                : value instanceof Value.Num ? value.text() : written.strip();
    }

    void add(String label, String prediction, long rows) {
        counts(label).labelled += rows;
        counts(prediction).predicted += rows;
        counts(label).right += label.equals(prediction) ? rows : 0;
    }

    Set<String> classes() {
        return classes.keySet();
    }

    long rows() {
        return classes.values().stream().mapToLong(counts -> counts.labelled).sum();
    }

    /** Whether the labels are whole numbers and some predictions are not, as when scores were given for classes. */
    boolean predictsFractions() {
        Predicate<String> fraction = name ->
                Scalars.number(name).filter(number -> number.scale() > 0).isPresent();
        return classes.keySet().stream().anyMatch(fraction)
                && classes.entrySet().stream()
                        .noneMatch(entry -> entry.getValue().labelled > 0 && fraction.test(entry.getKey()));
    }

    Value accuracy() {
        return Arithmetic.ratio(
                classes.values().stream().mapToLong(counts -> counts.right).sum(), rows());
    }

    /** Precision, recall and F1 of one class. */
    List<Value> scores(String positive) {
        Counts counts = classes.getOrDefault(positive, new Counts());
        return List.of(
                Arithmetic.ratio(counts.right, counts.predicted),
                Arithmetic.ratio(counts.right, counts.labelled),
                Arithmetic.ratio(2 * counts.right, counts.labelled + counts.predicted));
    }

    /** Their means over all classes, in which an undefined one counts as 0. */
    List<Value> macroScores() {
        List<List<Value>> each = classes.keySet().stream().map(this::scores).toList();
        return IntStream.range(0, 3)
                .mapToObj(i -> each.stream()
                        .map(scores -> scores.get(i).asNumber().orElse(BigDecimal.ZERO))
                        .reduce(BigDecimal.ZERO, BigDecimal::add))
                .map(sum -> Arithmetic.stable(Arithmetic.ratio(sum, BigDecimal.valueOf(each.size()))))
                .toList();
    }

    private Counts counts(String name) {
        return classes.computeIfAbsent(name, any -> new Counts());
    }
}
