package dev.assay.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** An empty database of its own on a real server. The server starts on first use and serves the whole JVM. */
public record TestDatabase(String url, String user, String password) {
    private static final String USER = "assay";
    private static final String PASSWORD = "s3cret-of-the-tests";
    private static final AtomicInteger CREATED = new AtomicInteger();

    public static TestDatabase postgresql() {
        String name = "test" + CREATED.incrementAndGet();
        LocalServer.execute(Postgresql.URL + "postgres?user=postgres", "CREATE DATABASE " + name + " OWNER " + USER);
        return new TestDatabase(Postgresql.URL + name, USER, PASSWORD);
    }

    public static TestDatabase mariadb() {
        String name = "test" + CREATED.incrementAndGet();
        LocalServer.execute(Mariadb.URL + "?user=root", "CREATE DATABASE " + name + " CHARACTER SET utf8mb4");
        return new TestDatabase(Mariadb.URL + name, USER, PASSWORD);
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url, user, password);
    }

    public void execute(String... statements) {
        LocalServer.execute(url + "?user=" + user + "&password=" + password, statements);
    }

    private static final class Postgresql {
        static final String URL = start();

        private static String start() {
            List<Path> versions = IntStream.range(12, 30)
                    .mapToObj(version -> Path.of("/usr/lib/postgresql/" + version + "/bin"))
                    .toList();
            String initdb = LocalServer.program("initdb", versions, "postgresql");
            LocalServer server = new LocalServer("postgres");
            server.run(initdb, "-D", "data", "-U", "postgres", "-E", "UTF8", "--locale=C", "--no-sync");
            try {
                Files.writeString(
                        server.folder.resolve("data/pg_hba.conf"),
                        "host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n");
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            String url = "jdbc:postgresql://127.0.0.1:" + server.port + "/";
            server.serve(
                    url + "postgres?user=postgres",
                    "QUIT",
                    LocalServer.program("postgres", versions, "postgresql"),
                    "-D",
                    "data",
                    "-F",
                    "-h",
                    "127.0.0.1",
                    "-k",
                    "",
                    "-p",
                    Integer.toString(server.port));
            LocalServer.execute(
                    url + "postgres?user=postgres", "CREATE ROLE " + USER + " LOGIN PASSWORD '" + PASSWORD + "'");
            return url;
        }
    }

    private static final class Mariadb {
        static final String URL = start();

        private static String start() {
            List<Path> folders = List.of(Path.of("/usr/sbin"));
            String install = LocalServer.program("mariadb-install-db", folders, "mariadb-server");
            LocalServer server = new LocalServer("mysql");
            String data = "--datadir=" + server.folder.resolve("data");
            server.run(
                    install,
                    "--no-defaults",
                    data,
                    "--auth-root-authentication-method=normal",
                    "--skip-test-db",
                    "--innodb-log-file-size=8M",
                    "--innodb-flush-method=nosync");
            String url = "jdbc:mariadb://127.0.0.1:" + server.port + "/";
            server.serve(
                    url + "?user=root",
                    "KILL",
                    LocalServer.program("mariadbd", folders, "mariadb-server"),
                    "--no-defaults",
                    data,
                    "--bind-address=127.0.0.1",
                    "--port=" + server.port,
                    "--socket=" + server.folder.resolve("socket"),
                    "--skip-name-resolve",
                    "--innodb-log-file-size=8M",
                    "--innodb-flush-method=nosync");
            LocalServer.execute(
                    url + "?user=root",
                    "CREATE USER " + USER + " IDENTIFIED BY '" + PASSWORD + "'",
                    "GRANT ALL ON *.* TO " + USER);
            return url;
        }
    }
}
