package dev.assay.engines.file;

import java.util.ArrayList;
import java.util.List;

/** Counts the rows of one file that are not of its table, and keeps where the first ones are. */
final class Rejects {
    static final int KEPT = 10;

    private final List<Long> firstLines = new ArrayList<>();
    private long count;

    void add(long line) {
        if (count++ < KEPT) {
            firstLines.add(line);
        }
    }

    long count() {
        return count;
    }

    List<Long> firstLines() {
        return firstLines;
    }
}
