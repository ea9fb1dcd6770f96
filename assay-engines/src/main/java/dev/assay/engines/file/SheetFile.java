package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import dev.assay.error.CheckError;
import dev.assay.text.Nearest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Copies one sheet of an xlsx workbook to columns of text. */
final class SheetFile {
    private static final int TOP_ROWS = 60;
    private static final Pattern STYLES = Pattern.compile("(?i)(?:.*/)?styles?\\d*\\.xml");

    private final DataFile file;
    private final FileOptions options;
    private int width;

    SheetFile(DataFile file, FileOptions options) {
        this.file = file;
        this.options = options;
    }

    TextPart copy(Workbench workbench) {
        try {
            try {
                return copy(file.path(), workbench);
            } catch (IllegalStateException unknownCellType) {
                Path twin = workbench.temporaryFile();
                if (!IsoDateCells.copyAsText(file.path(), twin)) {
                    throw unknownCellType;
                }
                return copy(twin, workbench);
            }
        } catch (ExcelReaderException | IllegalStateException | IOException | UncheckedIOException broken) {
            throw CheckError.source(
                    file.name() + " cannot be read as an xlsx workbook. If it is an old xls file"
                            + " or has a password, save it anew as xlsx; if it is of another kind, set format.",
                    broken);
        }
    }

    private TextPart copy(Path source, Workbench workbench) throws IOException {
        try (ReadableWorkbook workbook = new ReadableWorkbook(source.toFile(), new ReadingOptions(hasStyles(), true))) {
            Sheet sheet = sheet(workbook);
            SheetCells cells =
                    new SheetCells(workbook.isDate1904(), Objects.requireNonNullElse(options.decimal(), '.'));
            List<Line> top;
            try (Stream<Line> lines = lines(sheet, cells)) {
                top = lines.limit(TOP_ROWS).toList();
            }
            int titles = options.header() && options.skip() == null
                    ? Headers.titles(top.stream().map(this::padded).toList())
                    : 0;
            Line first = top.isEmpty() ? new Line(0, List.of(), Line.Quoting.REGULAR) : top.get(titles);
            Path path = workbench.temporaryFile();
            TextPart part = pass(sheet, cells, first, path);
            // A cell further right than any at the top is in a column without a name.
            return part.layout().width() < width ? pass(sheet, cells, first, path) : part;
        }
    }

    /** Programs that export plain cells may leave the styles out, and the reader then refuses to look for formats. */
    private boolean hasStyles() throws IOException {
        try (ZipFile parts = new ZipFile(file.path().toFile())) {
            return parts.stream()
                    .anyMatch(part -> STYLES.matcher(part.getName()).matches());
        }
    }

    private TextPart pass(Sheet sheet, SheetCells cells, Line first, Path path) throws IOException {
        List<String> header = options.header() ? padded(first).cells() : Collections.nCopies(width, "");
        try (Stream<Line> lines = lines(sheet, cells);
                Grid grid = new Grid(path, header, 0, header.size())) {
            long previous = first.number();
            for (Iterator<Line> rows = lines.iterator(); rows.hasNext(); ) {
                Line line = rows.next();
                if (line.number() == first.number() && options.header()) {
                    grid.afterHeader();
                } else if (line.number() >= first.number()) {
                    while (++previous < line.number()) {
                        grid.add(new Line(previous, List.of(), Line.Quoting.REGULAR));
                    }
                    previous = line.number();
                    grid.add(line);
                }
            }
            return grid.part(file, cells.marks());
        }
    }

    private Sheet sheet(ReadableWorkbook workbook) throws IOException {
        String name = options.sheet();
        List<Sheet> sheets = workbook.getSheets().toList();
        if (name != null) {
            return sheets.stream()
                    .filter(sheet -> sheet.getName().strip().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElseThrow(() -> FileErrors.of(file.name() + " has no sheet '" + name + "'."
                            + Nearest.hint(
                                    name, sheets.stream().map(Sheet::getName).toList())));
        }
        List<Sheet> visible = sheets.stream()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .toList();
        // A cover sheet has notes in one column; failing a wider table, such a column is the data.
        for (int columns = 2; columns > 0; columns--) {
            for (Sheet sheet : visible) {
                if (hasRowOf(columns, sheet)) {
                    return sheet;
                }
            }
        }
        return workbook.getFirstSheet();
    }

    private static boolean hasRowOf(int cells, Sheet sheet) throws IOException {
        try (Stream<Row> rows = sheet.openStream()) {
            return rows.limit(TOP_ROWS)
                    .anyMatch(row -> row.stream()
                                    .filter(cell -> cell != null && cell.getValue() != null)
                                    .count()
                            >= cells);
        }
    }

    /** The rows that hold something, each up to its last filled cell. */
    private Stream<Line> lines(Sheet sheet, SheetCells cells) throws IOException {
        int skip = Objects.requireNonNullElse(options.skip(), 0);
        return sheet.openStream()
                .filter(row -> row.getRowNum() > skip)
                .map(row -> line(row, cells))
                .filter(line -> !line.isEmpty());
    }

    private Line line(Row row, SheetCells cells) {
        List<String> texts = new ArrayList<>();
        row.forEach(cell -> texts.add(cells.text(cell)));
        while (!texts.isEmpty() && texts.get(texts.size() - 1).isEmpty()) {
            texts.remove(texts.size() - 1);
        }
        width = Math.max(width, texts.size());
        return new Line(row.getRowNum(), texts, Line.Quoting.REGULAR);
    }

    private Line padded(Line line) {
        List<String> cells = new ArrayList<>(line.cells());
        cells.addAll(Collections.nCopies(width - cells.size(), ""));
        return new Line(line.number(), cells, line.quoting());
    }
}
