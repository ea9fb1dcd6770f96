package dev.assay.engine;

import java.util.function.Supplier;

/** A table learnt that its sample misled it. Whatever was bound to its schema must be bound and run again. */
public final class Reread extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Reread(String dataset) {
        super("The schema of " + dataset + " changed while it was read.", null, false, false);
    }

    /** A table throws this a bounded number of times, so the loop ends. */
    public static <T> T untilSettled(Supplier<T> work) {
        while (true) {
            try {
                return work.get();
            } catch (Reread settling) {
                // The table now knows better; bind again.
            }
        }
    }
}
