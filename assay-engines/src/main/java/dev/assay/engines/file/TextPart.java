package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One text file or sheet, ready for DuckDB: either as it lies, or as a clean copy.
 *
 * @param headings its fields, by the position of their column
 * @param malformed the rows that a copy left out; a file read as it lies has none, or the read fails
 */
record TextPart(
        DataFile file, Path path, Layout layout, Map<Integer, Heading> headings, Rejects malformed, Marks marks) {
    /**
     * A field of one file.
     *
     * @param path its name, after the names of the nested fields that it lies in
     * @param kinds the kinds of JSON value that it holds; none outside JSON
     */
    record Heading(List<String> path, Set<Kind> kinds) {
        static Heading of(String name) {
            return new Heading(List.of(name), Set.of());
        }
    }

    enum Kind {
        STRING,
        LITERAL,
        NESTED
    }

    /** What a file's form says about {@code 1.234}, from the least doubt to the most. */
    enum Marks {
        /** The format itself has numbers, and writes them with a point. */
        NATIVE,
        POINT,
        POINT_UNLESS_TOLD,
        UNKNOWN
    }

    /** Files of one layout are read together. A copy has no header, and an empty first column. */
    record Layout(boolean copy, String separator, boolean header, Packing packing, int width, int longestLine) {
        private static final int USUAL_LINE = 2_000_000;

        static Layout asItLies(String separator, boolean header, Packing packing, int width) {
            return new Layout(false, separator, header, packing, width, USUAL_LINE);
        }

        static Layout ofCopy(int width, int longestLine) {
            return new Layout(true, ",", false, Packing.NONE, width, Math.max(USUAL_LINE, longestLine));
        }

        String cell(int position) {
            return copy ? "c" + position : "nullif(c" + position + ", '')";
        }

        /** What follows FROM. DuckDB guesses nothing, and stops at the first row that breaks the layout. */
        String read(List<Path> paths) {

            String columns = Stream.concat(
                            Stream.of("lead").filter(lead -> copy),
                            IntStream.range(0, width).mapToObj(i -> "c" + i))
                    .map(column -> Sql.text(column) + ": 'VARCHAR'")
                    .collect(Collectors.joining(", "));
            String read = "read_csv(" + Sql.paths(paths) + ", auto_detect = false, hive_partitioning = false, header = "
                    + header
                    + ", delim = " + Sql.text(separator) + ", quote = '\"', escape = '\"', compression = "
                    + Sql.text(packing.word())
                    + ", columns = {" + columns + "}";
            if (longestLine > USUAL_LINE) {
                read += ", max_line_size = " + longestLine + ", buffer_size = " + 2L * longestLine;
            } else if (packing != Packing.NONE) {
                // Even a look at the first rows unpacks a whole buffer, which is 32 MB by default.
                read += ", buffer_size = " + 2 * USUAL_LINE;
            }
            if (copy) {
                // Left to itself, DuckDB takes the first line break for the file's own, even one inside quotes.
                return read + ", new_line = '\\n', allow_quoted_nulls = false)";
            }
            // The filter passes over rows of empty cells, and has the bytes of every column checked for UTF-8.
            // Were the empty cell DuckDB's NULL, it would overlook empty cells beyond the last column.
            return read + ", nullstr = chr(1)) WHERE c0 <> '' OR concat(*COLUMNS(*)) <> ''";
        }
    }
}
