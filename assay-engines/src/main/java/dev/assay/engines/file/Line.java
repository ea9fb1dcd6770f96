package dev.assay.engines.file;

import java.util.ArrayList;
import java.util.List;

/**
 * One record of a CSV file, or one row of a sheet.
 *
 * @param number the line on which it starts
 */
record Line(long number, List<String> cells, Quoting quoting) {
    /** How well the record keeps to the rules for quotes, from best to worst. */
    enum Quoting {
        REGULAR,
        /** A cell starts with a quote and goes on after the closing one, so it stands as written. */
        LOOSE,
        /** A quote is never closed, so the cells cannot be told. */
        OPEN
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    Line withoutSpaceAfterSeparators() {
        List<String> bare = new ArrayList<>(cells);
        bare.subList(1, bare.size()).replaceAll(cell -> cell.startsWith(" ") ? cell.substring(1) : cell);
        return new Line(number, bare, quoting);
    }

    /** A blank line, or a row of empty cells. */
    boolean isEmpty() {
        for (String cell : cells) {
            if (!cell.isEmpty()) {
                return cells.size() == 1 && cell.isBlank();
            }
        }
        return true;
    }

    /** One filled cell. In {@code ,price} it is not a title but a name, beside a nameless index. */
    boolean couldBeTitle() {
        return filled() == 1 && !(cells.size() == 2 && cells.get(0).isBlank());
    }
}
