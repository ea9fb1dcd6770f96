package dev.assay.engines.duckdb;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engines.file.Sql;
import dev.assay.error.CheckError;
import dev.assay.sql.SqlType;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a query's answer to a file. DuckDB writes only within the session's folder; the file is then moved into place. */
record Export(Session session, String query, List<String> names, List<SqlType> types) {
    private static final String FORMULA = "[\\s\\x{A0}]*[-+=@]|[\\t\\r]";
    private static final String STRING_OR_NON_FINITE = "(\"(?:[^\"\\\\]|\\\\.)*\")|(-?Infinity|NaN)";
    private static final String NUMBER = "[-+]?\\d*[.,]?\\d+(?:[eE][-+]?\\d+)?";

    long to(Path file, EmbeddedEngine.ExportFormat format) {
        Path written = session.temporaryFile();
        long rows =
                switch (format) {
                    case CSV -> csv(written);
                    case PARQUET -> copy(select(cells(format), names), written, "FORMAT parquet");
                    case JSON_LINES ->
                        copy(jsonLines(), written, "FORMAT csv, HEADER false, QUOTE '', ESCAPE '', DELIMITER '\t'");
                };
        Path beside = file.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            Files.move(written, beside);
            Files.move(beside, file, StandardCopyOption.ATOMIC_MOVE);
            return rows;
        } catch (IOException failure) {
            beside.toFile().delete();
            throw CheckError.source(
                    "Cannot write " + file + ". See that its folder exists, can be written to and has room.", failure);
        }
    }

    private long copy(String select, Path file, String options) {
        return session.write("COPY (" + select + ") TO " + Sql.text(file.toString()) + " (" + options + ")", null);
    }

    private long csv(Path file) {
        List<String> header = names.stream()
                .map(name -> Pattern.compile(FORMULA).matcher(name).lookingAt() ? "'" + name : name)
                .toList();
        String select = select(cells(EmbeddedEngine.ExportFormat.CSV), header);
        if (header.stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .distinct()
                        .count()
                == header.size()) {
            return copy(select, file, "FORMAT csv, HEADER true");
        }
        // DuckDB would rename a column that differs from another only by case, so the header is written as a row.
        Path body = session.temporaryFile();
        long rows = copy(select, body, "FORMAT csv, HEADER false");
        copy(
                header.stream().map(Sql::text).collect(Collectors.joining(", ", "SELECT ", "")),
                file,
                "FORMAT csv, HEADER false");
        try (OutputStream end = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
            Files.copy(body, end);
            Files.delete(body);
            return rows;
        } catch (IOException failure) {
            throw CheckError.source("Cannot write to " + file.getParent() + ". See that it has room.", failure);
        }
    }

    /**
     * DuckDB's own JSON has bare Infinity and NaN, at any depth. Each is put between two marks, which JSON cannot hold
     * unescaped; a string is matched too, so that its words are passed over, and gets two marks with nothing between.
     */
    private String jsonLines() {
        List<String> cells = cells(EmbeddedEngine.ExportFormat.JSON_LINES);
        String object = IntStream.range(0, cells.size())
                .mapToObj(i -> Sql.text(name(names, i)) + ", " + cells.get(i))
                .collect(Collectors.joining(", ", "json_object(", ")"));
        String marked =
                "regexp_replace(line, " + Sql.text(STRING_OR_NON_FINITE) + ", '\\1' || chr(1) || '\\2' || chr(1), 'g')";
        String mended = "replace(replace(replace(" + marked
                + ", chr(1) || chr(1), ''), chr(1) || 'NaN' || chr(1), 'null'), chr(1), '\"')";
        return "SELECT CASE WHEN contains(line, 'Infinity') OR contains(line, 'NaN') THEN " + mended
                + " ELSE line END FROM (SELECT CAST(" + object + " AS VARCHAR) AS line" + from() + ")";
    }

    private String select(List<String> cells, List<String> header) {
        return IntStream.range(0, cells.size())
                .mapToObj(i -> cells.get(i) + " AS " + Sql.name(name(header, i)))
                .collect(Collectors.joining(", ", "SELECT ", from()));
    }

    private static String name(List<String> header, int position) {
        return header.get(position).isEmpty() ? Sql.alias("", position) : header.get(position);
    }

    private String from() {
        return " FROM (" + query + ") q(" + String.join(", ", DuckDbEngine.aliases(names)) + ")";
    }

    private List<String> cells(EmbeddedEngine.ExportFormat format) {
        List<String> aliases = DuckDbEngine.aliases(names);
        List<String> stored = session.describe("SELECT *" + from());
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String value = aliases.get(i);
            if (format == EmbeddedEngine.ExportFormat.CSV) {
                value = stored.get(i).equals("VARCHAR") ? inert(value) : value;
            } else if (stored.get(i).endsWith("HUGEINT")) {
                // Parquet has no integer so wide, and DuckDB would round it to a double.
                value = "CAST(" + value + " AS DECIMAL(38, 0))";
            } else if (types.get(i) == SqlType.NESTED) {
                value = "TRY_CAST(" + value + " AS JSON)";
            }
            cells.add(value);
        }
        return cells;
    }

    /** A spreadsheet shows a cell that starts with an apostrophe as text. */
    private static String inert(String text) {
        return "CASE WHEN regexp_matches(" + text + ", " + Sql.text("^(?:" + FORMULA + ")")
                + ") AND NOT regexp_full_match(" + text + ", " + Sql.text(NUMBER) + ") THEN '''' || " + text + " ELSE "
                + text + " END";
    }
}
