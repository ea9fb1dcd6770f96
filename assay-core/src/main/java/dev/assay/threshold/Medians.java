package dev.assay.threshold;

import java.util.Arrays;

/** Order statistics of arrays. */
final class Medians {
    private Medians() {}

    static double of(double[] values) {
        return select(values.clone(), values.length / 2);
    }

    static double ofSorted(double[] sorted) {
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** The value that sorting would put at this index, found in linear time. It reorders the array. */
    static double select(double[] values, int rank) {
        int from = 0;
        int to = values.length - 1;
        while (from < to) {
            double pivot = values[(from + to) >>> 1];
            int low = from;
            int high = to;
            while (low <= high) {
                while (values[low] < pivot) {
                    low++;
                }
                while (values[high] > pivot) {
                    high--;
                }
                if (low <= high) {
                    double swapped = values[low];
                    values[low++] = values[high];
                    values[high--] = swapped;
                }
            }
            from = rank > high ? low : from;
            to = rank < low ? high : to;
        }
        return values[rank];
    }

    /** The median of at least two sorted values, with one that equals {@code left} left out. */
    static double without(double[] sorted, double left) {
        int size = sorted.length - 1;
        return (skipping(sorted, (size - 1) / 2, left) + skipping(sorted, size / 2, left)) / 2;
    }

    private static double skipping(double[] sorted, int rank, double left) {
        return sorted[rank] < left ? sorted[rank] : sorted[rank + 1];
    }

    /** The median of each run of {@code width} values, by the index at which the run starts. */
    static double[] rolling(double[] values, int width) {
        double[] medians = new double[values.length - width + 1];
        double[] window = Arrays.copyOf(values, width);
        Arrays.sort(window);
        medians[0] = ofSorted(window);
        for (int start = 1; start < medians.length; start++) {
            replace(window, values[start - 1], values[start + width - 1]);
            medians[start] = ofSorted(window);
        }
        return medians;
    }

    private static void replace(double[] sorted, double leaving, double entering) {
        int from = firstAtLeast(sorted, leaving);
        int to = firstAtLeast(sorted, entering);
        if (to > from) {
            to--;
            System.arraycopy(sorted, from + 1, sorted, from, to - from);
        } else {
            System.arraycopy(sorted, to, sorted, to + 1, from - to);
        }
        sorted[to] = entering;
    }

    private static int firstAtLeast(double[] sorted, double value) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
