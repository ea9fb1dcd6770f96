package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Origin;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.engines.duckdb.DuckDbProvider;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A folder of files, and the embedded engine to read them with. */
public final class Desk implements AutoCloseable {
    private final Path folder;
    private final EmbeddedEngine engine;

    public Desk(Path folder, ZoneId zone) {
        this.folder = folder;
        engine = new DuckDbProvider().open(new EngineSettings(zone, folder));
    }

    public EmbeddedEngine engine() {
        return engine;
    }

    public Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public Path write(String name, byte[] bytes) {
        try {
            return Files.write(place(name), bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Has a DuckDB of its own write the answer of a query. */
    public Path parquet(String name, String query) {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("COPY (" + query + ") TO " + Sql.text(place(name).toString())
                    + " (FORMAT parquet, ROW_GROUP_SIZE 2048)");
            return folder.resolve(name);
        } catch (SQLException | IOException failure) {
            throw new IllegalStateException(failure);
        }
    }

    public Table open(String path) {
        return open(path, new Options());
    }

    public Table open(String path, Options options) {
        return engine.open("t", origin(path, options));
    }

    public Origin.FileSet origin(String path, Options options) {
        return new Origin.FileSet(folder, path, options.latest, options.build());
    }

    public Table csv(String text) {
        return csv(text, new Options());
    }

    public Table csv(String text, Options options) {
        return file("csv", text, options);
    }

    public Table file(String extension, String text, Options options) {
        String name = "t" + Objects.requireNonNull(folder.toFile().list()).length + "." + extension;
        write(name, text);
        return open(name, options);
    }

    /** The field's cells as text, with a dash for a missing one. */
    public static List<String> cells(Table table, String field, Field.Reading reading) {
        return Reread.untilSettled(
                () -> cells(table, table.schema().field(field).column(reading)));
    }

    public static List<String> values(Table table, String field) {
        return cells(table, field, Field.Reading.VALUE);
    }

    public static List<String> mistyped(Table table, String field) {
        return Reread.untilSettled(() -> {
            Column value = table.schema().field(field).column(Field.Reading.VALUE);
            cells(table, value);
            return value.mistyped() == null
                    ? List.of()
                    : cells(table, value.mistyped()).stream()
                            .filter(cell -> !cell.equals("-"))
                            .toList();
        });
    }

    public static FieldType type(Table table, String field) {
        table.verify();
        return table.schema().field(field).type();
    }

    /** All rows as they are shown, their cells joined by bars. */
    public static List<String> rows(Table table) {
        return Reread.untilSettled(() -> table.engine().query(everything(table), null).stream()
                .map(row -> row.stream().map(Desk::shown).collect(Collectors.joining("|")))
                .toList());
    }

    public static Query.Select everything(Table table) {
        return Query.Select.named(
                table.schema().fields().stream()
                        .map(field -> new Query.Output(Exprs.read(field, Field.Reading.SHOWN), field.name()))
                        .toList(),
                table.source());
    }

    private static List<String> cells(Table table, Column column) {
        Query query = Query.Select.of(List.of(new Expr.Read(Relation.Source.SELF, column)), table.source());
        return table.engine().query(query, null).stream()
                .map(row -> shown(row.get(0)))
                .toList();
    }

    private static String shown(Value value) {
        return value.isMissing() ? "-" : value.text();
    }

    private Path place(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return folder.resolve(name);
    }

    @Override
    public void close() {
        engine.close();
    }
}
