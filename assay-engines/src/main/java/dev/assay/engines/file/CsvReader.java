package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import dev.assay.error.CheckError;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Splits text into records. On any file that DuckDB's strict reader accepts, it finds the same cells. */
final class CsvReader implements Closeable {
    private static final char QUOTE = '"';

    private final TextInput input;
    private final String separator;
    private Line.Quoting quoting = Line.Quoting.REGULAR;

    private CsvReader(TextInput input, String separator) {
        this.input = input;
        this.separator = separator;
    }

    static CsvReader open(DataFile file, FileOptions options, String separator) throws IOException {
        TextInput input = new TextInput(file, options);
        try {
            input.begin();
            int skip = Objects.requireNonNullElse(options.skip(), 0);
            for (int i = 0; i < skip && input.at(0) != TextInput.END; i++) {
                input.finish(input.lineEnd(0));
            }
            return new CsvReader(input, separator);
        } catch (IOException | CheckError failure) {
            input.close();
            throw failure;
        }
    }

    @Nullable
    Line next() throws IOException {
        if (input.at(0) == TextInput.END) {
            return null;
        }
        List<String> cells = new ArrayList<>();
        quoting = Line.Quoting.REGULAR;
        int end = cell(0, cells);
        while (!TextInput.endsLine(input.at(end))) {
            end = cell(end + separator.length(), cells);
        }
        Line line = new Line(input.line(), cells, quoting);
        input.finish(end);
        return line;
    }

    /** Adds the cell that starts here, and answers where it ends. */
    private int cell(int from, List<String> cells) throws IOException {
        int open = input.at(from) == ' ' && !separatesAt(from) ? from + 1 : from;
        if (input.at(open) == QUOTE) {
            int close = closingQuote(open + 1);
            if (input.at(close) == QUOTE) {
                int after = close + 1;
                while (input.at(after) == ' ' && !separatesAt(after)) {
                    after++;
                }
                if (endsCell(after)) {
                    input.passLines(open, close);
                    cells.add(input.text(open + 1, close).replace("\"\"", "\""));
                    return after;
                }
            }
            int lineEnd = input.lineEnd(open);
            if (close >= lineEnd) {
                // Giving up on this line alone keeps a stray quote from swallowing the rows below it.
                quoting = Line.Quoting.OPEN;
                cells.add(input.text(from, lineEnd));
                return lineEnd;
            }
            quoting = Line.Quoting.LOOSE;
        }
        int end = input.find(separator.charAt(0), from);
        while (separator.length() > 1 && !endsCell(end)) {
            end = input.find(separator.charAt(0), end + 1);
        }
        cells.add(input.text(from, end));
        return end;
    }

    private int closingQuote(int from) throws IOException {
        int at = from;
        while (input.at(at) != TextInput.END && (input.at(at) != QUOTE || input.at(at + 1) == QUOTE)) {
            at += input.at(at) == QUOTE ? 2 : 1;
        }
        return at;
    }

    private boolean endsCell(int at) throws IOException {
        return TextInput.endsLine(input.at(at)) || separatesAt(at);
    }

    private boolean separatesAt(int at) throws IOException {
        for (int i = 0; i < separator.length(); i++) {
            if (input.at(at + i) != separator.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
