package dev.assay.profile;

import dev.assay.data.Value;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequency;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The questions that a profile asks of one field's values. But for the counts and rankings, mistyped ones are left out. */
interface Values {
    /** {@code typed} counts the rows that are neither missing nor mistyped. */
    record Totals(
            long typed,
            long mistyped,
            long distinct,
            Value min,
            Value max,
            @Nullable BigDecimal mean) {}

    Totals totals();

    /** The sum of the squared distances from the mean; absent when it is too large to compute. */
    Optional<BigDecimal> squares(BigDecimal mean);

    /** The most or least frequent values. Ties go by value, mistyped ones last. */
    List<Frequency> ranked(boolean commonestFirst, int most);

    /** Every value in order, or nothing when there are too many to hold. */
    List<Frequency> all();

    /** The values at these places, counted from 0, in the ordered rows. */
    List<Value> at(List<Long> places);

    /** The rows below the first edge, between each two, and from the last on. */
    List<Long> between(List<Value> edges);

    /** The rows of each length of text, shortest first. */
    List<Frequency> lengths();

    /** A bounded number of values, each with the number of rows that it stands for. */
    List<Frequency> sample();

    Set<Figure> estimates();
}
