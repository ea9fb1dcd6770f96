package dev.assay.engines.file;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Writes rows in the one form of CSV that DuckDB cannot misread. */
final class CleanCopy implements Closeable {
    private static final int USUAL_CELL = 24;

    private final OutputStream out;
    private int longestRow;

    CleanCopy(Path path) throws IOException {
        out = new BufferedOutputStream(Files.newOutputStream(path), 1 << 16);
    }

    /** A row's bytes. NULL is a missing value, which the empty text is not. */
    static byte[] line(@Nullable String[] cells) {
        StringBuilder row = new StringBuilder(USUAL_CELL * cells.length);
        for (String text : cells) {
            row.append(',');
            if (text != null) {
                row.append('"')
                        .append(text.indexOf('"') < 0 ? text : text.replace("\"", "\"\""))
                        .append('"');
            }
        }
        // Half a surrogate pair, which JSON can spell, becomes a question mark.
        return row.append(row.isEmpty() ? "-\n" : "\n").toString().getBytes(StandardCharsets.UTF_8);
    }

    void write(byte[] line) throws IOException {
        longestRow = Math.max(longestRow, line.length);
        out.write(line);
    }

    TextPart.Layout layout(int width) {
        return TextPart.Layout.ofCopy(width, longestRow + 1);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
