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
    private final OutputStream out;
    private final StringBuilder row = new StringBuilder();
    private int longestRow;

    CleanCopy(Path path) throws IOException {
        out = new BufferedOutputStream(Files.newOutputStream(path), 1 << 16);
    }

    /** Adds a cell to the current row; NULL is a missing value, which the empty text is not. */
    void cell(@Nullable String text) {
        row.append(',');
        if (text != null) {
            row.append('"')
                    .append(text.indexOf('"') < 0 ? text : text.replace("\"", "\"\""))
                    .append('"');
        }
    }

    void endRow() throws IOException {
        // Half a surrogate pair, which JSON can spell, becomes a question mark.
        byte[] bytes = row.append(row.isEmpty() ? "-\n" : "\n").toString().getBytes(StandardCharsets.UTF_8);
        longestRow = Math.max(longestRow, bytes.length);
        out.write(bytes);
        row.setLength(0);
    }

    TextPart.Layout layout(int width) {
        return TextPart.Layout.ofCopy(width, longestRow + 1);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
