package dev.assay.document;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How a value is read, and what it looks like. {@link Types} has the usual ones. */
public record Type<T>(Shape shape, Reader<T> reader) {
    public interface Reader<T> {
        /** Throws a {@link Refusal}, or returns null once a fault has been reported within the place. */
        @Nullable
        T read(Place place);
    }

    public interface Refiner<T, R> {
        /** Throws a {@link Refusal}, or returns null once a fault has been reported within the place. */
        @Nullable
        R refine(T value, Place place);
    }

    /** Null if a fault was reported. */
    public @Nullable T read(Place place) {
        try {
            return reader.read(place);
        } catch (Refusal refusal) {
            place.fault(refusal.getMessage());
            return null;
        }
    }

    /** A type of the same shape, whose values are converted or checked further. */
    public <R> Type<R> then(Refiner<T, R> refiner) {
        return new Type<>(shape, place -> {
            T value = read(place);
            return value == null ? null : refiner.refine(value, place);
        });
    }

    /** Refuses other values with "'key' must be {@code what}, not ...". */
    public Type<T> where(Predicate<T> allowed, String what) {
        return then((value, place) -> {
            if (!allowed.test(value)) {
                throw place.expected(what);
            }
            return value;
        });
    }

    /** Refuses such values with the key's name and then {@code complaint}, as in "must not be empty." */
    public Type<T> unless(Predicate<T> wrong, String complaint) {
        return then((value, place) -> {
            if (wrong.test(value)) {
                throw place.refusal(place.name() + " " + complaint);
            }
            return value;
        });
    }

    public Type<T> shaped(Shape other) {
        return new Type<>(other, reader);
    }
}
