package dev.assay.bench;

import dev.assay.text.Digest;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the benchmark's data and projects, and races commands against each other.
 *
 * @param scale multiplies every size, to try a scenario quickly
 */
record Rig(Path launcher, Path home, double scale, int tries) {
    /** Short runs vary most, so a race goes on for this long. */
    private static final Duration SHORTEST_RACE = Duration.ofSeconds(20);

    long scaled(long size) {
        return Math.max(1, Math.round(size * scale));
    }

    static String resource(String name) throws IOException {
        try (InputStream text = Objects.requireNonNull(Rig.class.getResourceAsStream(name), name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** The table of {@code orders.sql}, as {@code parquet} or {@code csv}. */
    Path orders(long rows, String format) throws IOException, SQLException {
        return data("orders." + format, "FROM orders(" + rows + ")");
    }

    /** A file with a DuckDB query's rows, made once. The query may use the macros of {@code orders.sql}. */
    Path data(String name, String query) throws IOException, SQLException {
        Path file = Files.createDirectories(home.resolve("data"))
                .resolve(Digest.of(query).substring(0, 8) + "-" + name);
        if (!Files.exists(file)) {
            Path draft = file.resolveSibling("draft-" + name);
            duckDb("COPY (" + query + ") TO " + literal(draft));
            Files.move(draft, file);
        }
        return file;
    }

    /** Runs statements that may use the macros of {@code orders.sql}. */
    void duckDb(String sql) throws IOException, SQLException {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute(resource("orders.sql") + sql);
        }
    }

    static String literal(Path file) {
        return "'" + file.toString().replace("'", "''") + "'";
    }

    /** The 21 checks of {@code suite.yaml} on these files. */
    static String suite(Path data) throws IOException {
        return resource("suite.yaml").replace("${ORDERS}", literal(data));
    }

    /** An empty folder. */
    Path folder(String name) throws IOException {
        Path folder = home.resolve("runs").resolve(name);
        delete(folder);
        return Files.createDirectories(folder);
    }

    /** A new folder with this project file. */
    Path project(String name, String yaml) throws IOException {
        Path folder = folder(name);
        Files.writeString(folder.resolve("assay.yaml"), yaml);
        return folder;
    }

    /** A command of Assay's, each try on a new store unless {@link Contender#after} says otherwise. */
    Contender assay(Path project, String... arguments) {
        List<String> command = Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                .toList();
        return new Contender(command, project, Map.of(), () -> delete(project.resolve(".assay")), Set.of(0, 1));
    }

    /** Statements that end in a semicolon and a line break, run by a plain Java program on the same driver. */
    Contender plainSql(String name, String url, String sql) throws IOException {
        Path folder = folder(name);
        Files.writeString(folder.resolve("work.sql"), sql);
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.endsWith(".jar")
                        || entry.contains(url.startsWith("jdbc:duckdb:") ? "duckdb_jdbc" : "postgresql"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Contender.of(folder, List.of(java, "-cp", classPath, PlainSql.class.getName(), url, "work.sql"));
    }

    /** The same on DuckDB, with {@code orders} a view on the files. */
    Contender handWritten(String name, Path data, String sql) throws IOException {
        return plainSql(name, "jdbc:duckdb:", "CREATE VIEW orders AS FROM " + literal(data) + ";\n" + sql);
    }

    /** Runs the contenders in turn, several times over, and gives each one's median. */
    List<Timing> race(Contender... contenders) throws Exception {
        List<List<Timing>> runs = Stream.of(contenders)
                .<List<Timing>>map(contender -> new ArrayList<>())
                .toList();
        long end = System.nanoTime() + (tries > 1 ? SHORTEST_RACE.toNanos() : 0);
        for (int round = 0; round < tries || end - System.nanoTime() > 0; round++) {
            for (int i = 0; i < contenders.length; i++) {
                runs.get(i).add(contenders[i].run());
            }
        }
        return runs.stream().map(Timing::median).toList();
    }

    Rig withTries(int count) {
        return new Rig(launcher, home, scale, count);
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
