package dev.assay.cli.terminal;

import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Aligned columns. Where room is short, the widest are cut first, and then the last ones are left out. */
public final class TextTable {
    private static final int GAP = 2;
    private static final int WIDEST_PADDING = 80;

    private final List<List<Span>> rows = new ArrayList<>();
    private final Set<Integer> rightAligned = new HashSet<>();
    private boolean wrapsLast;
    private int narrowest = 12;

    /** Without headings there is no heading line. */
    public TextTable(String... headings) {
        this(List.of(headings));
    }

    public TextTable(List<String> headings) {
        if (!headings.isEmpty()) {
            rows.add(headings.stream().map(Style.DIM::on).toList());
        }
    }

    /** Columns count from 0. */
    public TextTable alignRight(int... columns) {
        Arrays.stream(columns).forEach(rightAligned::add);
        return this;
    }

    /** Leaves columns out rather than cut any to less than this. */
    public TextTable keeping(int width) {
        narrowest = width;
        return this;
    }

    /** The last column holds sentences, which go on below instead of being cut. */
    public TextTable wrapLast() {
        wrapsLast = true;
        return this;
    }

    public TextTable row(String... cells) {
        return row(Arrays.stream(cells).map(Span::of).toList());
    }

    public TextTable row(Span... cells) {
        return row(List.of(cells));
    }

    public TextTable row(List<Span> cells) {
        rows.add(cells);
        return this;
    }

    List<List<Span>> lines(int indent, int width) {
        int[] natural = naturalWidths();
        int[] widths = width == Terminal.UNLIMITED ? natural : fit(natural, width - indent);
        List<List<Span>> lines = new ArrayList<>();
        for (List<Span> row : rows) {
            List<Span> line = new ArrayList<>();
            int start = indent;
            int pending = indent;
            for (int column = 0; column < Math.min(widths.length, row.size()); column++) {
                int room = widths[column];
                List<Span> parts = wrapsLast && column == natural.length - 1
                        ? Terminal.wrap(row.get(column), room)
                        : List.of(row.get(column).clipped(room));
                int slack = Math.max(
                        0, Math.min(room, WIDEST_PADDING) - parts.get(0).width());
                int before = rightAligned.contains(column) ? slack : 0;
                pending += before;
                for (int part = 0; part < parts.size() && !parts.get(0).text().isEmpty(); part++) {
                    if (part > 0) {
                        lines.add(line);
                        line = new ArrayList<>();
                    }
                    line.add(Span.of(" ".repeat(part > 0 ? start : pending)));
                    line.add(parts.get(part));
                    pending = 0;
                }
                pending += slack - before + GAP;
                start += Math.min(room, WIDEST_PADDING) + GAP;
            }
            lines.add(line);
        }
        if (widths.length < natural.length) {
            lines.add(List.of(
                    Span.of(" ".repeat(indent)),
                    Style.DIM.on("and " + Numbers.count(natural.length - widths.length, "more column"))));
        }
        return lines;
    }

    private int[] naturalWidths() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<Span> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], row.get(column).width());
            }
        }
        return widths;
    }

    private int[] fit(int[] natural, int room) {
        int shown = natural.length;
        while (shown > 1 && total(natural, shown, narrowest) > room) {
            shown--;
        }
        int widest = Math.max(room, narrowest);
        while (widest > narrowest && total(natural, shown, widest) > room) {
            widest--;
        }
        int cap = widest;
        return Arrays.stream(natural, 0, shown)
                .map(width -> Math.min(width, cap))
                .toArray();
    }

    private static int total(int[] widths, int columns, int cap) {
        return Arrays.stream(widths, 0, columns)
                        .map(width -> Math.min(width, cap) + GAP)
                        .sum()
                - GAP;
    }
}
