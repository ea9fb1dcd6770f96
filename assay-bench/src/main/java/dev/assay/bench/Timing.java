package dev.assay.bench;

import java.util.List;
import java.util.Locale;

/** A whole process's wall time and peak resident memory. */
record Timing(double seconds, long megabytes) {
    static Timing median(List<Timing> runs) {
        return new Timing(
                runs.stream().map(Timing::seconds).sorted().toList().get(runs.size() / 2),
                runs.stream().map(Timing::megabytes).sorted().toList().get(runs.size() / 2));
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.2f s, %d MB", seconds, megabytes);
    }
}
