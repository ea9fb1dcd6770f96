package dev.assay.engines.file;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Writes rows in the one form of CSV that DuckDB cannot misread. */
final class CleanCopy implements Closeable {
    private static final int BYTES_PER_CHARACTER = 3;

    private final Writer out;
    private final StringBuilder row = new StringBuilder();
    private int longestRow;

    CleanCopy(Path path) throws IOException {
        // This writer replaces half a surrogate pair, which JSON can spell, where Files' own would fail.
        out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(path), StandardCharsets.UTF_8), 1 << 16);
    }

    /** Adds a cell to the current row; NULL is a missing value, which the empty text is not. */
    void cell(@Nullable String text) {
        row.append(',');
        if (text != null) {
            row.append('"').append(text.replace("\"", "\"\"")).append('"');
        }
    }

    void endRow() throws IOException {
        longestRow = Math.max(longestRow, row.length());
        out.append(row.isEmpty() ? "-" : row).append('\n');
        row.setLength(0);
    }

    TextPart.Layout layout(int width) {
        return TextPart.Layout.ofCopy(width, (longestRow + 2) * BYTES_PER_CHARACTER);
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
