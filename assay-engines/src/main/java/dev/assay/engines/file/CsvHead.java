package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The top of a CSV file, split at one separator.
 *
 * @param lines the first records that are not empty
 * @param titles how many of them stand above the table
 */
record CsvHead(String separator, List<Line> lines, int titles) {
    private static final List<String> SEPARATORS = List.of(",", ";", "\t", "|");
    private static final int RECORDS = 60;
    private static final int ENOUGH_CHARACTERS = 1 << 18;
    private static final Pattern AROUND_DECIMAL_COMMA = Pattern.compile(" *[-+]?[\\d.]+,\\d+ *");

    /** Picks the separator under which the file looks most like a table. */
    static CsvHead of(DataFile file, FileOptions options) throws IOException {
        String given = options.separator();
        if (given != null) {
            return split(file, options, given);
        }
        List<CsvHead> tables = new ArrayList<>();
        for (String separator : candidates(file, options)) {
            CsvHead head = split(file, options, separator);
            if (head.width() > 1) {
                tables.add(head);
            }
        }
        boolean tabs = Formats.of(file, options) == FileOptions.Format.TSV;
        return tables.isEmpty() ? oneColumn(file, options, tabs) : best(file, tables, tabs);
    }

    /** The header, or the first row of a file without one. */
    Optional<Line> first() {
        return lines.stream().skip(titles).findFirst();
    }

    List<Line> rest() {
        return lines.subList(Math.min(lines.size(), titles + 1), lines.size());
    }

    int width() {
        return first().map(line -> line.cells().size()).orElse(0);
    }

    /** As people type a table by hand: {@code a, b, c}. Then that space is no part of a cell. */
    boolean hasSpaceAfterSeparators() {
        return first().filter(CsvHead::isSpaced).isPresent()
                && rest().stream().filter(CsvHead::isSpaced).count() * 2 > rest().size();
    }

    private static boolean isSpaced(Line line) {
        return line.cells().stream()
                                .skip(1)
                                .filter(cell -> cell.startsWith(" "))
                                .count()
                        * 2
                >= Math.max(1, line.cells().size() - 1);
    }

    /** Some programs end every row, but not the header, with a separator. */
    boolean rowsEndInSeparator() {
        int width = width();
        return rest().size() > 1
                && rest().stream()
                        .allMatch(line -> line.cells().size() == width + 1
                                && line.cells().get(width).isEmpty());
    }

    private static List<String> candidates(DataFile file, FileOptions options) throws IOException {
        StringBuilder top = new StringBuilder();
        try (TextInput input = new TextInput(file, options)) {
            input.begin();
            long lines = RECORDS + (long) Objects.requireNonNullElse(options.skip(), 0);
            while (lines > 0 && top.length() < ENOUGH_CHARACTERS && input.at(0) != TextInput.END) {
                int end = input.lineEnd(0);
                top.append(input.text(0, end));
                input.finish(end);
                lines -= end > 0 ? 1 : 0;
            }
        }
        return SEPARATORS.stream()
                .filter(separator -> top.indexOf(separator) >= 0)
                .toList();
    }

    private static CsvHead split(DataFile file, FileOptions options, String separator) throws IOException {
        List<Line> lines = new ArrayList<>();
        try (CsvReader reader = CsvReader.open(file, options, separator)) {
            long characters = 0;
            while (lines.size() < RECORDS && (characters < ENOUGH_CHARACTERS || lines.size() < 3)) {
                Line line = reader.next();
                if (line == null) {
                    break;
                }
                if (!line.isEmpty()) {
                    lines.add(line);
                    characters +=
                            line.cells().stream().mapToLong(String::length).sum();
                }
            }
        }
        return new CsvHead(separator, lines, options.header() && options.skip() == null ? Headers.titles(lines) : 0);
    }

    private static CsvHead best(DataFile file, List<CsvHead> tables, boolean tabs) {
        Comparator<CsvHead> fit = Comparator.comparing((CsvHead head) -> tabs && head.separator.equals("\t"))
                .thenComparing(CsvHead::hasRegularHeader)
                .thenComparing(head -> head.agreement() >= 0.5)
                .thenComparingInt(head -> -head.titles)
                .thenComparingDouble(CsvHead::agreement);
        CsvHead best = Collections.max(tables, fit.thenComparingInt(CsvHead::width));
        for (CsvHead rival : tables) {
            if (!rival.equals(best)
                    && fit.compare(rival, best) == 0
                    && !best.rest().isEmpty()) {
                throw FileErrors.of("Both " + rival.separatorName() + " and " + best.separatorName() + " split "
                        + file.name() + " into even rows. Set separator to the right one.");
            }
        }
        return best;
    }

    /** Nothing splits the header. A comma below it starts a second cell, unless each is within a number. */
    private static CsvHead oneColumn(DataFile file, FileOptions options, boolean tabs) throws IOException {
        CsvHead head = split(file, options, tabs ? "\t" : ",");
        List<Line> wide =
                head.rest().stream().filter(line -> line.cells().size() > 1).toList();
        boolean decimals = !tabs
                && !wide.isEmpty()
                && wide.stream()
                        .allMatch(line -> AROUND_DECIMAL_COMMA
                                .matcher(String.join(",", line.cells()))
                                .matches());
        return decimals ? split(file, options, ";") : head;
    }

    private boolean hasRegularHeader() {
        return first().filter(line -> line.quoting() == Line.Quoting.REGULAR).isPresent();
    }

    /** The share of rows that are as wide as the header. */
    private double agreement() {
        int width = width();
        if (rest().isEmpty() || rowsEndInSeparator()) {
            return 1;
        }
        return rest().stream().filter(line -> line.cells().size() == width).count() / (double) rest().size();
    }

    private String separatorName() {
        return separator.equals("\t") ? "tabs" : "'" + separator + "'";
    }
}
