package dev.assay.engines.file;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** How the cells of one field are written. */
record Tally(List<Entry> entries) {
    /**
     * The cells of one shape.
     *
     * @param fine a number with a fraction or exponent, a date with a time of day, or text with digits that does not start as only words do
     * @param digits at least the most digits before the decimal mark
     * @param scale the most digits after it
     * @param plain no cell has spaces around it, and no number anything but a minus, digits and one mark
     * @param negative some cell starts with a minus
     */
    record Entry(
            Shape shape,
            boolean fine,
            long count,
            int digits,
            int scale,
            int shortest,
            int longest,
            boolean plain,
            boolean negative) {}

    Tally only(Predicate<Entry> wanted) {
        return new Tally(entries.stream().filter(wanted).toList());
    }

    Tally of(Shape... shapes) {
        return only(entry -> Arrays.asList(shapes).contains(entry.shape));
    }

    long count() {
        return entries.stream().mapToLong(Entry::count).sum();
    }

    long count(Shape... shapes) {
        return of(shapes).count();
    }

    boolean has(Shape... shapes) {
        return count(shapes) > 0;
    }

    boolean any(Predicate<Entry> test) {
        return entries.stream().anyMatch(test);
    }

    int most(ToIntFunction<Entry> figure) {
        return entries.stream().mapToInt(figure).max().orElse(0);
    }
}
