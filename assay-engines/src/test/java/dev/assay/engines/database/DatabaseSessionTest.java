package dev.assay.engines.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.data.Outcome;
import dev.assay.engine.Engine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Login;
import dev.assay.engine.Origin;
import dev.assay.engines.conformance.Fixture;
import dev.assay.error.CheckError;
import dev.assay.result.CheckResult;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.testing.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a session promises on each database: it only reads, sees one snapshot, can be stopped, and keeps secrets. */
class DatabaseSessionTest {
    enum Kind {
        POSTGRESQL("SELECT v FROM generate_series(1, 1) v, pg_sleep(600)"),
        MARIADB("SELECT seq AS v FROM seq_1_to_1 WHERE SLEEP(600) = 0"),
        SQLITE("WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT v FROM c, t"),
        DUCKDB("SELECT range AS v FROM range(1000000000000)");

        final String endless;

        Kind(String endless) {
            this.endless = endless;
        }
    }

    @TempDir
    private Path folder;

    private TestDatabase database;

    private void create(Kind kind, String... more) {
        database = switch (kind) {
            case POSTGRESQL -> TestDatabase.postgresql();
            case MARIADB -> TestDatabase.mariadb();
            case SQLITE, DUCKDB ->
                new TestDatabase(
                        "jdbc:" + kind.name().toLowerCase(Locale.ROOT) + ":" + folder.resolve("data.db"), "", "");
        };
        if (kind == Kind.SQLITE) {
            execute("PRAGMA journal_mode = WAL");
        }
        execute("CREATE TABLE t (v INTEGER, s VARCHAR(20))", "INSERT INTO t VALUES (1, 'a'), (2, 'b')");
        execute(more);
    }

    private void execute(String... statements) {
        Fixture.execute(
                database.url()
                        + (database.user().isEmpty()
                                ? ""
                                : "?user=" + database.user() + "&password=" + database.password()),
                List.of(statements));
    }

    private Engine connect(String url, String password) {
        return new DatabaseProvider()
                .connect(
                        new Login("db", url, database.user(), password),
                        new EngineSettings(ZoneOffset.ofHours(2), folder));
    }

    private Engine connect() {
        return connect(database.url(), database.password());
    }

    private static long count(Engine engine, String table) {
        return engine.query(
                        Query.Select.of(
                                List.of(Exprs.COUNT_ROWS),
                                engine.open("t", new Origin.TableName(table)).source()),
                        null)
                .get(0)
                .get(0)
                .asCount();
    }

    private List<CheckResult> scan(String datasets) throws IOException {
        String login =
                database.user().isEmpty() ? "" : ", user: " + database.user() + ", password: " + database.password();
        Files.writeString(
                folder.resolve("assay.yaml"),
                "timezone: '+02:00'\nsources: {db: {url: '" + database.url() + "'" + login + "}}\ndatasets:\n"
                        + datasets);
        try (Assay assay = Assay.open(folder)) {
            return assay.scan(ScanRequest.all().with(ScanRequest.Option.NO_RECORD))
                    .results();
        }
    }

    private List<String> findings(String datasets) throws IOException {
        return scan(datasets).stream()
                .map(result -> result.outcome() == Outcome.ERROR
                        ? result.message()
                        : result.counts() == null
                                ? result.value().text()
                                : result.counts().failed() + "/"
                                        + result.counts().tested())
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "SQLITE"})
    void keepsOneSnapshotThroughAnError(Kind kind) {
        create(kind, "CREATE TABLE u (v INTEGER)");
        try (Engine engine = connect()) {
            assertThat(count(engine, "t")).isEqualTo(2);
            execute("INSERT INTO t VALUES (3, 'c')", "INSERT INTO u VALUES (1)");
            assertThatThrownBy(() -> count(engine, "tt")).hasMessageContaining("Did you mean 't'?");
            assertThat(List.of(count(engine, "T"), count(engine, "u"))).containsExactly(2L, 0L);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTimeLimitStopsOneCheckAlone(Kind kind) throws IOException {
        create(kind);
        List<String> found = findings("  slow: {source: db, query: '" + kind.endless
                + "', checks: [{aggregate: sum(v), min: 0, time_limit: 1s}]}\n"
                + "  t: {source: db, table: t, checks: [{aggregate: sum(v), min: 0}]}");
        assertThat(found)
                .satisfiesExactly(
                        slow -> assertThat(slow).contains("time limit"),
                        other -> assertThat(other).isEqualTo("3"));
    }

    @ParameterizedTest
    @EnumSource
    void cannotWrite(Kind kind) {
        create(kind);
        try (DatabaseEngine engine = (DatabaseEngine) connect()) {
            assertThatThrownBy(() -> engine.run(null, statement -> statement.execute("DELETE FROM t")))
                    .hasMessageFindingMatch("(?i)read.?only");
            assertThat(count(engine, "t")).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void namesWhyItCannotConnectAndShowsNoSecret(Kind kind) throws IOException {
        create(kind);
        String url = database.url();
        assertRefused(() -> connect(url, "hunter2"), "authentication failed");
        assertRefused(() -> connect(url + "?password=hunter2", "hunter2"), "authentication failed");
        assertRefused(() -> connect(url + "_gone", database.password()), "does not exist");
        assertRefused(
                () -> connect(url.replace("//", "//assay:hunter2@").replaceFirst(":\\d+/", ":port/"), ""),
                "as keys of the source");
        assertRefused(
                () -> connect(url.replaceFirst(":\\d+/", ":port/") + "?password=hunter2", ""), "cannot be opened");
        try (Socket unheard = new Socket()) {
            unheard.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            assertRefused(
                    () -> connect(url.replaceFirst(":\\d+/", ":" + unheard.getLocalPort() + "/"), "hunter2"),
                    "refused");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void aLostConnectionIsTheSourcesFault(Kind kind) {
        create(kind);
        try (DatabaseEngine engine = (DatabaseEngine) connect()) {
            String suicide =
                    kind == Kind.POSTGRESQL ? "SELECT pg_terminate_backend(pg_backend_pid())" : "KILL CONNECTION_ID()";
            assertRefused(
                    () -> engine.run(null, statement -> statement.execute(suicide)),
                    "connection to source db was lost");
            assertRefused(() -> count(engine, "t"), "connection to source db was lost");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "DUCKDB"})
    void neverMakesAMissingFile(Kind kind) throws IOException {
        create(kind);
        assertRefused(() -> connect(database.url() + "2", ""), "there is no file");
        assertThat(folder.resolve("data.db2")).doesNotExist();
        Files.writeString(folder.resolve("data.db3"), "not a database ".repeat(1_000));
        assertRefused(() -> connect(database.url() + "3", ""), "database");
    }

    @ParameterizedTest
    @EnumSource
    void runsAThousandChecksAndStreamsManyKeys(Kind kind) throws IOException {
        create(
                kind,
                "CREATE TABLE d (n INTEGER)",
                "INSERT INTO d VALUES "
                        + IntStream.range(0, 150).mapToObj(n -> "(" + n + ")").collect(Collectors.joining(", ")),
                "CREATE VIEW many AS SELECT a.n * 150 + b.n AS v FROM d a, d b");
        Files.writeString(folder.resolve("keys.csv"), "v\n0\n22499\n22500\n");
        String checks = IntStream.range(0, 1_000)
                .mapToObj(n -> "{satisfies: v > -" + n + ", filter: v < " + (n + 3) + "}")
                .collect(Collectors.joining(", "));
        List<String> found = findings(
                "  keys: {path: keys.csv, checks: [{exists_in: v, dataset: many}]}\n  many: {source: db, table: many}\n  t: {source: db, table: t, checks: ["
                        + checks + "]}");
        assertThat(found).hasSize(1_001).startsWith("1/3").containsOnly("1/3", "0/2");
    }

    @Test
    void readsPostgresqlsOwnTypes() throws IOException {
        create(
                Kind.POSTGRESQL,
                "CREATE SCHEMA \"Sales\"",
                "CREATE TYPE mood AS ENUM ('sad', 'glad')",
                "CREATE TABLE \"Sales\".\"Odd.Ones\" (u UUID, j JSON, a INT[], c CHAR(5), m mood, n NUMERIC, r BYTEA, i INTERVAL, d DATE, z TIMESTAMPTZ, e TIMESTAMP)",
                "INSERT INTO \"Sales\".\"Odd.Ones\" VALUES (gen_random_uuid(), '{}', '{1}', 'ab', 'sad', 'NaN', 'x', '1 day', 'infinity', '2027-01-01 23:00Z', 'infinity'),"
                        + " (NULL, '{}', '{2}', 'ab', 'glad', 1.5, NULL, NULL, '-infinity', '-infinity', '0044-03-15 BC')");
        assertThat(findings("""
                  t: {source: db, table: 'Sales."Odd.Ones"', checks: [{format: u, as: uuid}, {unique: j}, {unique: a}, {length: c, max: 2}, {aggregate: min(m), one_of: [glad]},
                      {not_null: n}, {not_null: [r, i]}, {not_future: d}, {aggregate: max(day(z)), min: 0}, {not_future: e}]}
                """)).containsExactly("0/1", "2/2", "0/2", "0/2", "glad", "1/2", "1/2", "1/2", "2", "1/2");
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "DUCKDB"})
    void refusesToOrderIntervalsAsText(Kind kind) throws IOException {
        create(kind, "CREATE TABLE odd (took INTERVAL)", "INSERT INTO odd VALUES ('10 days'), ('2 days')");
        List<String> found = findings("""
                  t: {source: db, table: odd, checks: [{satisfies: "took = '2 days'"}, {satisfies: "took < '3 days'"},
                      {satisfies: "took BETWEEN '1 day' AND '3 days'"}, {aggregate: max(took), one_of: [2 days]}]}
                """);
        assertThat(found.get(0)).isEqualTo("1/2");
        assertThat(found.subList(1, 4))
                .allSatisfy(finding -> assertThat(finding).contains("is an interval"));
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "DUCKDB"})
    void anIntervalStaysOneWhereverItIsPassedOn(Kind kind) throws IOException {
        create(
                kind,
                "CREATE TABLE odd (took INTERVAL, n INTEGER)",
                "INSERT INTO odd VALUES ('10 days', 1), ('2 days', 2)");
        Files.writeString(folder.resolve("keys.csv"), "n\n1\n2\n");
        assertThat(findings("""
                  t:
                    source: db
                    table: odd
                    checks:
                      - satisfies: coalesce(took, '1 day') < '3 days'
                      - satisfies: CASE WHEN n > 0 THEN took END < '3 days'
                      - satisfies: (SELECT took FROM t WHERE n = 1) < '3 days'
                      - {aggregate: "max(coalesce(took, '1 day'))", one_of: [2 days]}
                      - breaks_when: took.$max = '2 days'
                      - {between: took, max: '23:00'}
                      - {sql_metric: SELECT n FROM t ORDER BY took DESC LIMIT 1, min: 2}
                      - {sql_metric: SELECT max(r) FROM (SELECT n * rank() OVER (ORDER BY took) AS r FROM t) x, min: 4}
                      - {sql_metric: SELECT count(*) FROM (SELECT took FROM t GROUP BY took HAVING took < '3 days') x, min: 2}
                      - {sql_metric: "WITH w AS (SELECT '1 day' AS d UNION SELECT took FROM t) SELECT max(d) FROM w", one_of: [2 days]}
                      - {sql_metric: SELECT count(*) FROM t JOIN keys USING (n) WHERE took < '3 days', min: 2}
                  computed: {query: SELECT took AS d FROM t, checks: [{satisfies: "d < '3 days'"}]}
                  keys: {path: keys.csv}
                """))
                .hasSize(12)
                .allSatisfy(finding -> assertThat(finding).contains("is an interval"));
        assertThat(findings("""
                  t: {source: db, table: odd}
                  sorted: {query: SELECT * FROM t ORDER BY took, checks: [{satisfies: length(took) < 7}, {satisfies: "coalesce(took, '') = '2 days'"}]}
                """)).containsExactly("1/2", "1/2");
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "DUCKDB"})
    void aTimeOfDayEqualsItsOtherSpellings(Kind kind) throws IOException {
        create(
                kind,
                "CREATE TABLE odd (h TIME" + (kind == Kind.DUCKDB ? ")" : "(3))"),
                "INSERT INTO odd VALUES ('09:30:00'), ('10:00:00.5'), ('17:00:00')");
        Files.writeString(folder.resolve("keys.csv"), "h\n09:30\n10:00:00.50\n17:00\n08:00\n");
        assertThat(findings("""
                  t:
                    source: db
                    table: odd
                    checks:
                      - {exists_in: h, dataset: keys}
                      - satisfies: coalesce(h, '9:00') <= '17:00'
                      - {between: h, min: 9:30, max: 17:00, inclusive_max: false}
                      - {sql_metric: SELECT count(*) FROM t JOIN keys USING (h), min: 3}
                  computed: {query: SELECT h AS opens FROM t, checks: [{expected_values: opens, values: ['9:30', '17:00']}]}
                  keys: {path: keys.csv, checks: [{exists_in: h, dataset: t}, {satisfies: h IN (SELECT h FROM t)}]}
                """)).containsExactly("0/3", "0/3", "1/3", "3", "1/3", "1/4", "1/4");
        assertThat(scan("""
                  t: {source: db, table: odd, checks: [{aggregate: max(h), one_of: ['17:00']}, {compare: max(h), dataset: keys, name: same}]}
                  keys: {path: keys.csv}
                """)).extracting(CheckResult::outcome).containsExactly(Outcome.PASS, Outcome.PASS);
    }

    @ParameterizedTest
    @EnumSource
    void betweenReadsTimesOfDayFromText(Kind kind) throws IOException {
        create(
                kind,
                "INSERT INTO t VALUES (3, '9:30'), (4, '17:00:00.000'), (5, '17:00:00.1'), (6, '8:59'), (7, '12:61'), (8, NULL)");
        List<String> found = findings("""
                  t: {source: db, table: t, checks: [{between: s, min: '9:00', max: '17:00'}, {between: v, min: '9:00'}]}
                """);
        assertThat(found.get(0)).isEqualTo("5/7");
        assertThat(found.get(1)).contains("needs times of day");
    }

    @Test
    void readsAHostsAddressWithoutAMask() throws IOException {
        create(Kind.POSTGRESQL, "CREATE TABLE odd (ip INET)", "INSERT INTO odd VALUES ('10.0.0.1'), ('10.1.0.0/16')");
        assertThat(findings("""
                  t: {source: db, table: odd, checks: [{format: ip, as: ipv4}, {expected_values: ip, values: [10.0.0.1, 10.1.0.0/16]}]}
                """)).containsExactly("1/2", "0/2");
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "DUCKDB"})
    void comparesATimeOfDayWithOneThatLacksSeconds(Kind kind) throws IOException {
        create(kind, "CREATE TABLE odd (h TIME)", "INSERT INTO odd VALUES ('09:00:00'), ('17:00:00'), ('17:00:01')");
        assertThat(findings("""
                  t: {source: db, table: odd, checks: [{satisfies: "h BETWEEN '9:00' AND '17:00'"}, {satisfies: "h IN ('09:00', '17:00:01')"},
                      {satisfies: "'17:00' < h"}, {expected_values: h, values: ['9:00', '17:00']}, {satisfies: "h LIKE '%:00'"}]}
                """)).containsExactly("1/3", "1/3", "2/3", "1/3", "1/3");
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "DUCKDB"})
    void carriesEndlessTimesToAnotherEngine(Kind kind) throws IOException {
        create(
                kind,
                "CREATE TABLE odd (d DATE, e TIMESTAMP)",
                "INSERT INTO odd VALUES ('infinity', 'infinity'), ('-infinity', '-infinity'), ('12027-01-01', '12027-01-01'), ('2027-01-01', '2027-01-01')");
        Files.writeString(
                folder.resolve("keys.csv"), "d,e\n2027-01-01,2027-01-01 00:00:00\n2027-01-02,2027-01-02 00:00:00\n");
        assertThat(findings("""
                  keys: {path: keys.csv, checks: [{exists_in: d, dataset: t}, {exists_in: e, dataset: t}]}
                  t: {source: db, table: odd}
                """)).containsExactly("1/2", "1/2");
    }

    @Test
    void readsMariadbsOwnTypes() throws IOException {
        create(
                Kind.MARIADB,
                "SET sql_mode = ''",
                "CREATE TABLE odd (u BIGINT UNSIGNED, j JSON, e ENUM('sad', 'glad'), b BIT(1), y YEAR, d DATE, r VARBINARY(4), l VARCHAR(4) CHARACTER SET latin1, h TIME, z TIMESTAMP NULL)",
                "INSERT INTO odd VALUES (18446744073709551615, '{}', 'sad', 1, 2027, '0000-00-00', X'FF', 'é', '10:00', FROM_UNIXTIME(82800)), (0, '{}', 'glad', 0, 2026, '2027-01-01', X'FE', 'E', NULL, NULL)");
        database = new TestDatabase(
                database.url().replace("mariadb", "mysql") + "?sessionVariables=sql_mode=ONLY_FULL_GROUP_BY",
                database.user(),
                database.password());
        assertThat(findings("""
                  t: {source: db, table: odd, checks: [{aggregate: min(u) - max(u), max: 0}, {unique: j}, {aggregate: min(e), one_of: [glad]}, {satisfies: b}, {aggregate: sum(y), min: 0},
                      {not_null: d}, {unique: r}, {expected_values: l, values: [é]}, {not_null: h}, {aggregate: max(day(z)), min: 0}, {unique: l, partition_by: [j]}]}
                """))
                .containsExactly(
                        "-18446744073709551615", "2/2", "glad", "1/2", "4053", "1/2", "0/2", "1/2", "1/2", "2", "0/2");
    }

    @Test
    void readsWhateverSqliteColumnsHold() throws IOException {
        create(
                Kind.SQLITE,
                "CREATE TABLE odd (n INTEGER, at DATETIME, free, price DECIMAL(10, 2))",
                "INSERT INTO odd VALUES (1, '2027-01-01T00:00:00Z', 1, 0.1), (2.6, 1798761600, 2, 0.2), ('N/A', 1798761600000, 3, NULL), ('', 2461406.5, 4, NULL), (5, 'soon', NULL, NULL)");
        assertThat(findings("""
                  t: {source: db, table: odd, checks: [{between: n, min: 0}, {not_null: n}, {satisfies: "at = '2027-01-01 02:00'"}, {aggregate: sum(free), min: 0},
                      {aggregate: sum(price), min: 0}, {is_type: n, type: integer}, {is_type: at, type: timestamp}, {aggregate: sum(n), min: 0}]}
                """)).containsExactly("1/4", "1/5", "1/5", "10", "0.3", "2/4", "1/5", "");
    }

    @ParameterizedTest
    @EnumSource
    void textEqualsADecimalWhateverZerosEndItsFraction(Kind kind) throws IOException {
        create(
                kind,
                "CREATE TABLE odd (s VARCHAR(9), d DECIMAL(10, 2))",
                "INSERT INTO odd VALUES ('1', 1), ('1.5', 1.5), ('2.500', 2.5), ('100.0', 100), ('007', 7), ('10', 1)");
        assertThat(findings("""
                  t: {source: db, table: odd, checks: [{satisfies: s = d}, {exists_in: s, dataset: t, fields: [d]},
                      {exists_in: d, dataset: t, fields: [s]}, {sql_metric: 'SELECT count(*) FROM t a JOIN t b ON a.s = b.d', min: 0}]}
                """)).containsExactly("2/6", "2/6", "1/6", "5");
    }

    /** SQLite reads the usual spellings itself, and leaves the others to Java. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2027-01-31 10:00:00           | 2027-01-31 10:00:00        | 2027-01-31
            2027-01-31T10:00:00.120       | 2027-01-31 10:00:00.12     | 2027-01-31
            2027-01-31 10:00:00.000       | 2027-01-31 10:00:00        | 2027-01-31
            2027-01-31 10:00:00.123456789 | 2027-01-31 10:00:00.123456 | 2027-01-31
            2027-01-31 23:00:00.5Z        | 2027-02-01 01:00:00.5      | 2027-02-01
            2027-01-31                    | 2027-01-31 00:00:00        | 2027-01-31
            2027-01-31 24:00:00           | ''                         | ''
            2027-01-31 10:00:00.          | ''                         | ''
            2460736                       | 2025-03-01 14:00:00        | 2025-03-01
            86400                         | 1970-01-02 02:00:00        | 1970-01-02
            2027-02-30 10:00:00           | ''                         | ''
            2027-02-30                    | ''                         | ''
            -0001-01-31                   | ''                         | ''
            """)
    void readsSqlitesTimes(String stored, String time, String day) throws IOException {
        create(
                Kind.SQLITE,
                "CREATE TABLE odd (at DATETIME, d DATE)",
                "INSERT INTO odd VALUES ('%1$s', '%1$s')".formatted(stored));
        assertThat(findings("""
                  t: {source: db, table: odd, checks: [{aggregate: "max(cast(coalesce(at, at) AS string))", one_of: [x]}, {aggregate: "max(cast(coalesce(d, d) AS string))", one_of: [x]}]}
                """)).containsExactly(time, day);
    }

    @Test
    void aCodeWithANulCharacterInSqliteMatchesNoPattern() throws IOException {
        create(Kind.SQLITE, "INSERT INTO t VALUES (3, 'a' || char(0) || 'x')");
        assertThat(findings("  t: {source: db, table: t, checks: [{matches_pattern: s, pattern: '[ab]'}]}"))
                .containsExactly("1/3");
    }

    /** Compared row by row, these would take hours; the limit is far from any machine's time with an index. */
    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "MARIADB"})
    void joinsLargeTablesWithoutStoredIndexes(Kind kind) throws IOException {
        String digit = "(SELECT 0 AS d"
                + IntStream.range(1, 50).mapToObj(i -> " UNION ALL SELECT " + i).collect(Collectors.joining()) + ")";
        create(
                kind,
                "CREATE TABLE big (v INTEGER, s VARCHAR(255), l TEXT)",
                "INSERT INTO big SELECT 3 + a.d * 2500 + b.d * 50 + c.d, concat(a.d, '-', b.d, '-', c.d), concat(c.d, '-', b.d, '-', a.d) FROM %1$s a, %1$s b, %1$s c"
                        .formatted(digit));
        assertThat(findings("""
                  t: {source: db, table: big, checks: [
                      {exists_in: [s, l], dataset: t, time_limit: 2m}, {exists_in: v, dataset: t, time_limit: 2m}, {exists_in: s, dataset: t, time_limit: 2m},
                      {sql_metric: 'SELECT count(*) FROM t a JOIN t b ON a.s = b.l', min: 0, name: joined, time_limit: 2m},
                      {sql_metric: 'SELECT count(*) FROM t a WHERE NOT EXISTS (SELECT 1 FROM t b WHERE b.s = a.s)', min: 0, name: sought, time_limit: 2m}]}
                """)).containsExactly("0/125000", "0/125000", "0/125000", "125000", "0");
    }

    @Test
    void namesThePartsOfADuckDbStruct() throws IOException {
        create(
                Kind.DUCKDB,
                "CREATE TABLE odd AS SELECT {city: 'a', geo: {lat: 91.5}} AS address, [1] AS tags, gen_random_uuid() AS u, TIMESTAMPTZ '2027-01-01 23:00:00+00' AS z");
        assertThat(
                        findings(
                                "  t: {source: db, table: odd, checks: [{between: address.geo.lat, max: 90}, {not_null: [address.city, tags]}, {format: u, as: uuid}, {aggregate: max(day(z)), min: 0}]}"))
                .containsExactly("1/1", "0/1", "0/1", "2");
    }

    private static void assertRefused(Runnable work, String cause) {
        assertThatThrownBy(work::run)
                .isInstanceOfSatisfying(
                        CheckError.class, error -> assertThat(error.kind()).isEqualTo(CheckError.Kind.SOURCE))
                .hasMessageContaining(cause)
                .hasMessageNotContainingAny("hunter2", "127.0.0.1")
                .hasNoCause();
    }
}
