package dev.assay.engines.conformance;

import dev.assay.engines.jdbc.DuckDbDialect;
import dev.assay.sql.render.Dialect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small table that every engine's tests load in their own way. */
public record Fixture(String name, Map<String, Kind> columns, List<List<String>> rows) {
    /** The cell of a missing value. */
    public static final String NULL = "~";

    /** A column's type, as DuckDB and PostgreSQL name it. */
    public enum Kind {
        INT("INTEGER"),
        LONG("BIGINT"),
        MONEY("DECIMAL(12, 2)"),
        FINE("DECIMAL(38, 18)"),
        DOUBLE("FLOAT8"),
        FLOAT("REAL"),
        /** Case-blind where the engine has such a collation. */
        TEXT("VARCHAR"),
        BOOL("BOOLEAN"),
        DATE("DATE"),
        TIME("TIMESTAMP"),
        /** Written in UTC, ending in {@code Z}. */
        MOMENT("TIMESTAMPTZ");

        public final String standard;

        Kind(String standard) {
            this.standard = standard;
        }
    }

    public static List<Fixture> all() {
        return Stream.of("one", "orders", "customers", "texts", "nothing")
                .map(Fixture::read)
                .toList();
    }

    /** Statements that make and fill the table. */
    public List<String> statements(
            Dialect dialect, Function<Kind, String> type, BiFunction<Kind, String, String> cell) {
        List<Kind> kinds = List.copyOf(columns.values());
        String table = dialect.quote(name);
        List<String> statements = new ArrayList<>(List.of(columns.entrySet().stream()
                .map(column -> dialect.quote(column.getKey()) + " " + type.apply(column.getValue()))
                .collect(Collectors.joining(", ", "CREATE TABLE " + table + " (", ")"))));
        for (List<String> row : rows) {
            statements.add(IntStream.range(0, row.size())
                    .mapToObj(i -> row.get(i).equals(NULL) ? "NULL" : cell.apply(kinds.get(i), row.get(i)))
                    .collect(Collectors.joining(", ", "INSERT INTO " + table + " VALUES (", ")")));
        }
        return statements;
    }

    /** Writes {@code <name>.parquet} into the folder. */
    public Path toParquet(Path folder) {
        Dialect dialect = new DuckDbDialect();
        Path file = folder.resolve(name + ".parquet");
        List<String> statements = statements(dialect, kind -> kind.standard, (kind, text) -> dialect.text(text));
        statements.add("COPY " + name + " TO " + dialect.text(file.toString()));
        execute("jdbc:duckdb:", statements);
        return file;
    }

    public static void execute(String url, List<String> statements) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    static List<String> lines(String resource) {
        try (InputStream text = Fixture.class.getResourceAsStream(resource)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("# "))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Cells stand between bars. {@code ␣} is a space, {@code ⏎} a line break, and {@code …} a long run of letters. */
    private static Fixture read(String name) {
        List<List<String>> lines = lines("tables.txt").stream()
                .dropWhile(line -> !line.equals("[" + name + "]"))
                .skip(1)
                .takeWhile(line -> !line.startsWith("["))
                .map(line -> Arrays.stream(line.split("\\|", -1))
                        .map(cell -> cell.strip()
                                .replace('␣', ' ')
                                .replace('⏎', '\n')
                                .replace("…", "x".repeat(1500)))
                        .toList())
                .toList();
        Map<String, Kind> columns = new LinkedHashMap<>();
        lines.get(0).forEach(cell -> columns.put(cell.split(":")[0], Kind.valueOf(cell.split(":")[1])));
        return new Fixture(name, columns, lines.subList(1, lines.size()));
    }
}
