package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies the rows below a header, passing over empty rows and columns, and setting malformed rows aside. */
final class Grid implements Closeable {
    private final Path path;
    private final CleanCopy copy;
    private final List<String> header;
    private final boolean[] used;
    private final int fewestCells;
    private final int mostCells;
    private final Rejects malformed = new Rejects();
    private long emptyRows;
    private boolean started;

    /** The header's cells are all blank for a file without one. */
    Grid(Path path, List<String> header, int fewestCells, int mostCells) throws IOException {
        this.path = path;
        this.header = header;
        this.fewestCells = fewestCells;
        this.mostCells = mostCells;
        used = new boolean[header.size()];
        Arrays.fill(used, header.stream().allMatch(String::isBlank));
        for (int i = 0; i < used.length; i++) {
            used[i] |= !header.get(i).isBlank();
        }
        copy = new CleanCopy(path);
    }

    void add(Line line) throws IOException {
        List<String> cells = line.cells();
        if (header.size() == 1 ? String.join("", cells).isEmpty() : line.isEmpty()) {
            emptyRows += started ? 1 : 0;
            return;
        }
        // In a table of one column, a blank line is how a missing value looks; but only between rows.
        for (; emptyRows > 0 && header.size() == 1; emptyRows--) {
            copy.write(CleanCopy.line(new String[1]));
        }
        started = true;
        if (!fits(line)) {
            malformed.add(line.number());
            return;
        }
        @Nullable String[] row = new String[used.length];
        for (int i = 0; i < used.length; i++) {
            boolean filled = i < cells.size() && !cells.get(i).isEmpty();
            used[i] |= filled;
            row[i] = filled ? cells.get(i) : null;
        }
        copy.write(CleanCopy.line(row));
    }

    /** Counts the header as a row that blank lines can come after. */
    void afterHeader() {
        started = true;
    }

    TextPart part(DataFile file, TextPart.Marks marks) {
        List<String> names = Headers.names(header);
        Map<Integer, TextPart.Heading> headings = new LinkedHashMap<>();
        for (int i = 0; i < used.length; i++) {
            if (used[i]) {
                headings.put(i, TextPart.Heading.of(names.get(i)));
            }
        }
        return new TextPart(file, path, copy.layout(used.length), headings, malformed, marks);
    }

    private boolean fits(Line line) {
        List<String> cells = line.cells();
        return line.quoting() != Line.Quoting.OPEN
                && cells.size() >= fewestCells
                && cells.size() <= mostCells
                && (cells.size() <= used.length || cells.get(used.length).isEmpty());
    }

    @Override
    public void close() throws IOException {
        copy.close();
    }
}
