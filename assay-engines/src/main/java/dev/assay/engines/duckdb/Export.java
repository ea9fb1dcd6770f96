package dev.assay.engines.duckdb;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engines.file.Sql;
import dev.assay.error.CheckError;
import dev.assay.sql.SqlType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** Writes a query's answer to a file. DuckDB writes only within the session's folder; the file is then moved into place. */
record Export(Session session, String query, List<String> names, List<SqlType> types) {
    private static final String FORMULA = "[\\s\\x{A0}]*[-+=@]|[\\t\\r]";
    private static final String NUMBER = "[-+]?\\d*[.,]?\\d+(?:[eE][-+]?\\d+)?";

    long to(Path file, EmbeddedEngine.ExportFormat format) {
        Path written = session.temporaryFile();
        String options =
                switch (format) {
                    case CSV -> "FORMAT csv, HEADER true";
                    case PARQUET -> "FORMAT parquet";
                    case JSON_LINES -> "FORMAT json";
                };
        long rows = session.write(
                "COPY (" + select(format) + ") TO " + Sql.text(written.toString()) + " (" + options + ")", null);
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

    private String select(EmbeddedEngine.ExportFormat format) {
        List<String> aliases = DuckDbEngine.aliases(names);
        String from = " FROM (" + query + ") q(" + String.join(", ", aliases) + ")";
        List<String> stored = session.describe("SELECT *" + from);
        List<String> outputs = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String value = aliases.get(i);
            String name = names.get(i);
            if (format == EmbeddedEngine.ExportFormat.CSV) {
                value = stored.get(i).equals("VARCHAR") ? inert(value) : value;
                name = Pattern.compile(FORMULA).matcher(name).lookingAt() ? "'" + name : name;
            } else if (stored.get(i).endsWith("HUGEINT")) {
                // Parquet has no integer so wide, and DuckDB would round it to a double.
                value = "CAST(" + value + " AS DECIMAL(38, 0))";
            } else if (types.get(i) == SqlType.NESTED) {
                value = "TRY_CAST(" + value + " AS JSON)";
            }
            outputs.add(value + " AS " + Sql.name(name.isEmpty() ? aliases.get(i) : name));
        }
        return "SELECT " + String.join(", ", outputs) + from;
    }

    /** A spreadsheet shows a cell that starts with an apostrophe as text. */
    private static String inert(String text) {
        return "CASE WHEN regexp_matches(" + text + ", " + Sql.text("^(?:" + FORMULA + ")")
                + ") AND NOT regexp_full_match(" + text + ", " + Sql.text(NUMBER) + ") THEN '''' || " + text + " ELSE "
                + text + " END";
    }
}
