package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.testing.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Backfill and incremental scans give the same history wherever the rows, and the marks, are kept. */
class HistoryOnEnginesTest {
    private static final String TABLE = "CREATE TABLE t (id INTEGER, loaded %s, v INTEGER)";
    private static final String CHECKS =
            "incremental: loaded, checks: [{row_count: null, adaptive: true}, {unique: id}, {determines: id, field: v}]";

    @TempDir
    Path folder;

    private interface Database {
        void execute(String sql) throws SQLException;
    }

    private static String login(TestDatabase database) {
        return "{url: '%s', user: %s, password: %s}".formatted(database.url(), database.user(), database.password());
    }

    private static Database at(String url) {
        return sql -> {
            try (Connection connection = DriverManager.getConnection(url);
                    Statement statement = connection.createStatement()) {
                statement.execute(sql);
            }
        };
    }

    @Test
    void postgresqlAsSourceAndStore() throws SQLException {
        TestDatabase database = TestDatabase.postgresql();
        database.execute(TABLE.formatted("TIMESTAMP"));
        follow("store: " + login(database) + "\n" + onSource(login(database)), database::execute);
    }

    @Test
    void mariadb() throws SQLException {
        TestDatabase database = TestDatabase.mariadb();
        database.execute(TABLE.formatted("DATETIME(6)"));
        follow(onSource(login(database)), database::execute);
    }

    @Test
    void sqlite() throws SQLException {
        String url = "jdbc:sqlite:" + folder.resolve("t.db");
        at(url).execute(TABLE.formatted("TIMESTAMP"));
        follow(onSource("{url: '" + url + "'}"), at(url));
    }

    @Test
    void parquet() throws SQLException {
        Database duckDb = at("jdbc:duckdb:" + folder.resolve("rows.duckdb"));
        duckDb.execute(TABLE.formatted("TIMESTAMP"));
        follow(
                "datasets:\n  t: {path: t.parquet, " + CHECKS + "}\n",
                sql -> duckDb.execute(sql + "; COPY t TO '" + folder.resolve("t.parquet") + "'"));
    }

    private static String onSource(String login) {
        return "sources:\n  db: " + login + "\ndatasets:\n  t: {source: db, table: t, " + CHECKS + "}\n";
    }

    private void follow(String project, Database database) throws SQLException {
        Shell shell = new Shell(folder).write("assay.yaml", "timezone: Europe/Oslo\n" + project);
        database.execute(
                "INSERT INTO t VALUES (1, '2026-12-06 23:30:00', 1), (2, '2026-12-07 00:00:00', 1), (3, '2026-12-21 08:00:00.125', 1)");
        assertThat(values(shell.run("backfill t --by loaded --every week --format json")))
                .containsExactly(1, 2, 2, 3);
        assertThat(values(shell.run("backfill t --by loaded --every week --incremental --format json")))
                .hasSize(8);
        shell.run("scan --incremental").expect(0);
        database.execute("INSERT INTO t VALUES (1, '2026-12-29 08:00:00.125', 2), (4, '2026-12-29 08:00:00.125', 1)");
        Shell.Run repeated =
                shell.run("scan --incremental --advance --format json").expect(1);
        for (String check : List.of("id_unique", "id_determines")) {
            assertThat(repeated.result(check).get("rows"))
                    .extracting(row -> row.get("v").asInt())
                    .containsExactly(2);
            assertThat(repeated.result(check).get("failed").asInt()).isEqualTo(1);
        }
        database.execute("INSERT INTO t VALUES (5, '2026-12-30 08:00:00', 1)");
        assertThat(values(shell.run("history t row_count --strategy incremental --format json")))
                .containsExactly(1, 1, 0, 1, 0, 2);
        shell.run("prune --older-than 1s").expect(0);
        assertThat(shell.run("scan --incremental --format json")
                        .expect(0)
                        .result("id_unique")
                        .get("tested")
                        .asInt())
                .isEqualTo(1);
    }

    private static List<Integer> values(Shell.Run run) {
        return run.expect(0)
                .json()
                .get("measurements")
                .valueStream()
                .map(point -> point.get("value").asInt())
                .toList();
    }
}
