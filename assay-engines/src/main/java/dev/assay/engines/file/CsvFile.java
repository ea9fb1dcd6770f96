package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Prepares a CSV file for DuckDB. A tidy one is read where it lies; any other is copied clean. */
final class CsvFile {
    private final DataFile file;
    private final FileOptions options;
    private final CsvHead head;
    private final List<String> header;

    CsvFile(DataFile file, FileOptions options) throws IOException {
        this.file = file;
        this.options = options;
        head = CsvHead.of(file, options);
        Optional<Line> first = head.first();
        header = options.header() ? first.map(Line::cells).orElse(List.of()) : Collections.nCopies(head.width(), "");
        if (first.isPresent() && first.get().quoting() == Line.Quoting.OPEN) {
            throw FileErrors.of("A quote on line " + first.get().number() + " of " + file.name()
                    + " is never closed. Close it, or set skip to start below that line.");
        }
    }

    /** Goes by the top of the file. What is untidy further down fails DuckDB's read, and is copied then. */
    TextPart prepare(Workbench workbench) throws IOException {
        if (!looksTidy()) {
            return copy(workbench);
        }
        Map<Integer, TextPart.Heading> headings = new LinkedHashMap<>();
        Headers.names(header).forEach(name -> headings.put(headings.size(), TextPart.Heading.of(name)));
        TextPart.Layout layout =
                TextPart.Layout.asItLies(head.separator(), options.header(), Packing.of(file.path()), header.size());
        return new TextPart(file, file.path(), layout, headings, new Rejects(), marks());
    }

    TextPart copy(Workbench workbench) throws IOException {
        long firstLine = head.first().map(Line::number).orElse(Long.MAX_VALUE);
        int named = header.size();
        while (options.header() && named > 1 && header.get(named - 1).isBlank()) {
            named--;
        }
        boolean spaced = head.hasSpaceAfterSeparators();
        int mostCells = header.size() + (options.header() && head.rowsEndInSeparator() ? 1 : 0);
        try (CsvReader reader = CsvReader.open(file, options, head.separator());
                Grid grid = new Grid(workbench.temporaryFile(), header, named, mostCells)) {
            for (Line line = reader.next(); line != null; line = reader.next()) {
                if (line.number() == firstLine && options.header()) {
                    grid.afterHeader();
                } else if (line.number() >= firstLine) {
                    grid.add(spaced ? line.withoutSpaceAfterSeparators() : line);
                }
            }
            return grid.part(file, marks());
        }
    }

    private boolean looksTidy() throws IOException {
        boolean utf8 = options.encoding() == null || StandardCharsets.UTF_8.equals(options.encoding());
        if (!utf8
                || header.size() < 2
                || head.titles() > 0
                || head.separator().length() > 1
                || head.separator().charAt(0) > '~') {
            return false;
        }
        Line first = head.lines().get(0);
        // DuckDB steps over the header without seeing quotes that follow a byte order mark.
        boolean simpleTop = first.number() == 1
                && first.cells().stream().noneMatch(cell -> cell.contains("\n") || cell.contains("\r"));
        return simpleTop
                && !head.hasSpaceAfterSeparators()
                && Packing.of(file.path()) != Packing.ZSTD
                && head.lines().stream()
                        .allMatch(
                                line -> line.cells().size() == header.size() && line.quoting() == Line.Quoting.REGULAR)
                && (!options.header()
                        || IntStream.range(0, header.size())
                                .allMatch(i -> head.lines().stream()
                                        .anyMatch(line -> !line.cells().get(i).isBlank())));
    }

    private TextPart.Marks marks() {
        return switch (head.separator().charAt(0)) {
            case ',' -> TextPart.Marks.POINT;
            case ';' -> TextPart.Marks.UNKNOWN;
            default -> TextPart.Marks.POINT_UNLESS_TOLD;
        };
    }
}
