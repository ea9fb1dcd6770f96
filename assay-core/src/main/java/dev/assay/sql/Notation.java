package dev.assay.sql;

import dev.assay.error.CheckError;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a text stands for. Assay has no type for times of day or intervals, so they travel as text with this mark. */
public enum Notation {
    PLAIN,
    /** As {@link TimeOfDay} spells it. */
    TIME_OF_DAY,
    /** As its engine spells it, so that 10 days would come before 2 days. */
    INTERVAL;

    /** Functions outside the table that give back a value of their first argument. */
    private static final Set<String> PICKERS =
            Set.of("any_value", "first", "last", "mode", "min_by", "max_by", "arg_min", "arg_max");

    /** The mark follows a value through all that only picks it, and ends at what computes another from it. */
    public static Notation of(Expr bound) {
        if (bound instanceof Expr.Read read) {
            return read.column().notation();
        } else if (bound instanceof Expr.Ref ref) {
            return ref.notation();
        } else if (bound instanceof Expr.Case choice) {
            return either(
                    Stream.concat(choice.branches().stream().map(Expr.When::result), Stream.of(choice.otherwise()))
                            .map(Notation::of));
        } else if (bound instanceof Expr.Call call) {
            return ofResult(call.function(), call.arguments());
        } else if (bound instanceof Expr.Aggregate aggregate) {
            return ofResult(aggregate.function(), aggregate.arguments());
        } else if (bound instanceof Expr.Window window) {
            return of(window.function());
        }
        return bound instanceof Expr.Scalar scalar ? outputs(scalar.query()).get(0) : PLAIN;
    }

    /** That of each output of a bound query. */
    public static List<Notation> outputs(Query query) {
        if (query instanceof Query.Combined combined) {
            List<Notation> left = outputs(combined.left());
            List<Notation> right = outputs(combined.right());
            return IntStream.range(0, left.size())
                    .mapToObj(i -> either(Stream.of(left.get(i), right.get(i))))
                    .toList();
        }
        return query instanceof Query.With with
                ? outputs(with.body())
                : ((Query.Select) query)
                        .outputs().stream().map(output -> of(output.value())).toList();
    }

    /** That of a value which may come from any of these. */
    public static Notation either(Stream<Notation> sources) {
        return sources.max(Comparator.naturalOrder()).orElse(PLAIN);
    }

    /** The refusal to compare an interval by size; the label starts its sentence. */
    public static CheckError unordered(String label) {
        return new CheckError(label + " is an interval, which Assay reads as text and cannot order."
                + " Turn it into seconds in a query on its source.");
    }

    /** How a value in this notation spells what a user wrote. */
    public String spelling(String written) {
        return this == TIME_OF_DAY ? TimeOfDay.spelling(written) : written;
    }

    private static Notation ofResult(String function, List<Expr> arguments) {
        Signature signature = Functions.find(function).orElse(null);
        return either(IntStream.range(0, arguments.size())
                .filter(i -> signature == null
                        ? i == 0 && PICKERS.contains(function)
                        : signature.parameter(i) == 'S'
                                || signature.parameter(i) == 'A' && signature.kind() == Signature.Kind.WINDOW)
                .mapToObj(i -> of(arguments.get(i))));
    }
}
