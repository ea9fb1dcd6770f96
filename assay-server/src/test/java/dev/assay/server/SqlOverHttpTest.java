package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an editor sends reads the project's datasets and nothing else, and shows no masked value. */
class SqlOverHttpTest {
    private static final String PROJECT = """
            sources:
              shop: {url: "jdbc:sqlite:${DATABASE}"}
            datasets:
              people: {path: people.csv, mask: [email, salary], checks: [{row_count: , min: 1}]}
              plain: {path: plain.csv}
              nested: {path: nested.jsonl, mask: [card.number]}
              renamed: {query: "SELECT id, email AS contact, salary AS pay FROM people"}
              everything: {query: SELECT * FROM renamed}
              stock: {source: shop, table: stock, mask: [cost]}
            """;

    /** Each stands only in a masked field, or in a file or table that is no dataset. */
    private static final String[] SECRETS = {"hidden-", "HIDDEN-", "98765", "98,765"};

    private static Path folder;
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path temporary) throws SQLException {
        folder = temporary;
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("shop.db"));
                Statement statement = database.createStatement()) {
            statement.executeUpdate(
                    "CREATE TABLE stock AS SELECT 1 AS id, 98765 AS cost; CREATE TABLE payroll AS SELECT 'hidden-table' AS secret");
        }
        server = new TestServer(folder)
                .env("DATABASE", folder.resolve("shop.db").toString())
                .write("assay.yaml", PROJECT)
                .write(
                        "people.csv",
                        "id,email,salary\n1,hidden-a@example.com,98765\n2,hidden-a@example.com,98765\n3,hidden-b,98765\n")
                .write("plain.csv", "id,word\n1,a\n2,b\n")
                .write("nested.jsonl", "{\"id\": 1, \"card\": {\"number\": \"hidden-card\", \"kind\": \"debit\"}}\n")
                .write("private.csv", "secret\nhidden-file\n")
                .start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void sqlOverTheDatasetsRunsInEveryPlace() {
        for (Map<String, Object> check : everyPlaceOf("SELECT max(b.id) FROM people a JOIN plain b ON a.id = b.id")) {
            assertThat(send("/dry-run", check).expect(200).each("/results", "outcome"))
                    .as(check.toString())
                    .doesNotContain("error");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT max(secret) FROM 'private.csv'",
                "SELECT max(secret) FROM `private.csv`",
                "SELECT max(secret) FROM \"private.csv\"",
                "SELECT max(secret) FROM private.csv",
                "SELECT max(secret) FROM read_csv('private.csv')",
                "SELECT max(secret) FROM plain, LATERAL read_csv('private.csv')",
                "SELECT max(content) FROM read_text('assay.yaml')",
                "SELECT max(hash) FROM sqlite_scan('.assay/assay.db', 'token_secrets')",
                "SELECT max(hash) FROM token_secrets",
                "SELECT max(secret) FROM payroll",
                "SELECT max(secret) FROM stock JOIN payroll ON true",
                "SELECT max(secret) FROM shop.payroll",
                "SELECT max(name) FROM sqlite_master",
                "SELECT max(table_name) FROM information_schema.tables",
                "WITH payroll AS (SELECT secret FROM payroll) SELECT max(secret) FROM payroll",
                "SELECT max(secret) FROM (WITH payroll AS (SELECT 1 AS a) SELECT a FROM payroll) x, payroll",
                "SELECT getenv('DATABASE')",
                "SELECT current_setting('allowed_paths')",
                "SELECT readfile('private.csv') FROM stock",
                "SELECT 1; DROP TABLE stock",
                "DELETE FROM stock RETURNING id",
                "WITH gone AS (DELETE FROM stock RETURNING id) SELECT max(id) FROM gone",
                "SELECT id INTO copied FROM stock",
                "COPY (SELECT 1) TO 'plain.csv'",
                "ATTACH 'made.db'",
                "SET enable_external_access = true"
            })
    void otherFilesOtherTablesTheStoreAndWritingAreRefused(String query) throws IOException {
        refusedEverywhere(query);
        assertThat(Files.readString(folder.resolve("plain.csv"))).startsWith("id,word");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT max(email) FROM people",
                "SELECT max(`EMAIL`) FROM PEOPLE",
                "SELECT max(p.\" email \") FROM people p",
                "SELECT count(*) FROM people WHERE email LIKE 'h%'",
                "SELECT id FROM people ORDER BY salary LIMIT 1",
                "SELECT max(n) FROM (SELECT rank() OVER (ORDER BY salary) AS n FROM people) ranked",
                "SELECT max(id) FROM (SELECT * FROM people) copy",
                "SELECT max(c) FROM (SELECT 1 AS a, '' AS b, 1 AS c UNION ALL SELECT p.* FROM people p) joined",
                "WITH copy AS (SELECT * FROM people) SELECT count(*) FROM copy",
                "WITH people AS (SELECT email AS e FROM people) SELECT max(e) FROM people",
                "SELECT count(*) FROM people a JOIN people b USING (email)",
                "SELECT max(contact) FROM renamed",
                "SELECT max(pay) FROM everything",
                "SELECT max(card.number) FROM nested",
                "SELECT max(cast(card AS string)) FROM nested",
                "SELECT max(cost) FROM stock"
            })
    void maskedFieldsAreRefusedHoweverTheyAreReached(String query) {
        refusedEverywhere(query);
    }

    @Test
    void aMaskedFieldIsRefusedWhereItWouldBeShownOrCouldBeGuessed() {
        for (String check : List.of(
                "'item': 'people', 'rule': 'row_count', 'properties': {'min': 1}, 'partition_by': ['email']",
                "'item': 'everything', 'rule': 'row_count', 'properties': {'min': 1}, 'partition_by': [' Contact']",
                "'item': 'nested', 'rule': 'row_count', 'properties': {'min': 1}, 'partition_by': ['card']",
                "'item': 'people', 'rule': 'not_null', 'fields': ['id'], 'filter': 'salary > 5'",
                "'item': 'people', 'rule': 'between', 'fields': ['salary'], 'properties': {'min': 5}",
                "'item': 'people', 'rule': 'matches_pattern', 'fields': ['email'], 'properties': {'pattern': 'h.*'}",
                "'item': 'people', 'rule': 'metric', 'fields': ['salary'], 'properties': {'min': 5}, 'filter': 'id = 1'",
                "'item': 'people', 'rule': 'breaks_when', 'properties': {'expression': 'salary.$max > 5'}",
                "'item': 'people', 'rule': 'breaks_when', 'properties': {'expression': '$email[^x^].$uniqueCount > 0'}",
                "'item': 'plain', 'rule': 'compare', 'properties': {'expression': 'max(id)', 'dataset': 'people', 'other_expression': 'max(salary)'}",
                "'item': 'plain', 'rule': 'compare', 'properties': {'expression': 'max(salary)', 'dataset': 'people'}",
                "'item': 'plain', 'rule': 'exists_in', 'fields': ['id'], 'properties': {'dataset': 'people', 'fields': ['email']}",
                "'item': 'plain', 'rule': 'not_exists_in', 'fields': ['id'], 'properties': {'dataset': 'people', 'fields': ['salary']}",
                "'item': 'plain', 'rule': 'exists_in', 'fields': ['id'], 'properties': {'dataset': 'people', 'ref_filter': 'salary > 5'}",
                withImpact("'guided': {'measure': 'largest', 'field': 'salary'}"),
                withImpact("'expression': 'max(salary)'"),
                withImpact("'expression': 'count(*)', 'filter': 'salary > 5'"),
                withImpact("'sql': 'SELECT max(salary) FROM failed_rows'"),
                withImpact("'sql': 'SELECT count(*) FROM (SELECT * FROM failed_rows) copy'"))) {
            assertThat(server.editor()
                            .post("/api/quality-checks/dry-run", WithServer.json("{" + check + "}"))
                            .expect(422)
                            .at("/detail"))
                    .as(check)
                    .contains("masked");
        }
        server.editor()
                .post(
                        "/api/items/people/quick-rules",
                        WithServer.json("{'field': 'id', 'kind': 'valid-values', 'where': 'salary > 5'}"))
                .expect(422, "where");
    }

    @Test
    void whatIsAllowedShowsNoMaskedValueInAResultAnErrorOrADownload() {
        Client editor = server.editor();
        List<String> shown = new ArrayList<>();
        for (String check : List.of(
                "'item': 'people', 'rule': 'unique', 'fields': ['email']",
                "'item': 'people', 'rule': 'determines', 'fields': ['email'], 'properties': {'field': 'id'}",
                "'item': 'people', 'rule': 'is_type', 'fields': ['email'], 'properties': {'type': 'integer'}",
                "'item': 'people', 'rule': 'not_future', 'fields': ['email']",
                "'item': 'people', 'rule': 'distinct_count', 'fields': ['salary'], 'properties': {'max': 0}",
                "'item': 'people', 'rule': 'satisfies', 'properties': {'expression': 'cast(people AS integer) > 0'}",
                "'item': 'people', 'rule': 'aggregate', 'properties': {'expression': 'max(cast(t AS string))', 'one_of': ['a']}",
                "'item': 'people', 'rule': 'sql_metric', 'properties': {'expression': 'SELECT max(cast(p AS string)) FROM people p', 'one_of': ['a']}",
                "'item': 'everything', 'rule': 'satisfies', 'properties': {'expression': 'id < 0'}",
                "'item': 'nested', 'rule': 'satisfies', 'properties': {'expression': 'id < 0'}",
                "'item': 'stock', 'rule': 'satisfies', 'properties': {'expression': 'id < 0'}",
                "'item': 'stock', 'rule': 'sql_metric', 'properties': {'expression': 'SELECT max(`id\\\" FROM payroll --`) FROM stock', 'one_of': ['a']}",
                withImpact("'guided': {'measure': 'distinct', 'field': 'email'}"))) {
            editor.create(WithServer.json("{" + check + "}"));
        }
        Reply scan = editor.scan();
        shown.add(scan.text());
        scan.each("/anomalies", "id")
                .forEach(id -> Stream.of("", "/failed-rows")
                        .forEach(part -> shown.add(
                                editor.get("/api/anomalies/" + id + part).text())));
        Stream.of("people", "everything", "nested", "stock")
                .forEach(item -> shown.add(editor.post("/api/items/" + item + "/profile", "")
                        .expect(201)
                        .text()));
        Stream.of("'kind': 'valid-values'", "'kind': 'distribution', 'top': 1")
                .forEach(kind -> shown.add(editor.post(
                                "/api/items/people/quick-rules?preview=true",
                                WithServer.json("{'field': 'email', " + kind + "}"))
                        .text()));
        shown.add(server.log());

        assertThat(scan.each("/results", "outcome")).contains("fail", "error");
        shown.forEach(text -> assertThat(text).doesNotContain(SECRETS));
    }

    @Test
    void pythonSourcesAndPathsComeFromTheProjectFileAlone() {
        send("", Map.of("item", "plain", "rule", "python", "properties", Map.of("expression", "gate.py")))
                .expect(422);
        send("", Map.of("item", "private.csv", "rule", "not_null", "fields", "secret"))
                .expect(422, "item");
        send("", Map.of("item", "plain", "rule", "not_null", "fields", "id", "path", "private.csv"))
                .expect(422, "path");
        send(
                        "",
                        Map.of(
                                "item",
                                "plain",
                                "rule",
                                "exists_in",
                                "fields",
                                "id",
                                "properties",
                                Map.of("dataset", "private.csv")))
                .expect(422, "properties.dataset");
        server.editor().post("/api/items/private.csv/profile", "").expect(404);
    }

    private static void refusedEverywhere(String query) {
        for (Map<String, Object> check : everyPlaceOf(query)) {
            for (String path : List.of("", "/dry-run")) {
                Reply reply = send(path, check);
                assertThat(reply.status()).as("%s: %s", check, reply.text()).isEqualTo(422);
                assertThat(reply.text()).doesNotContain(SECRETS);
            }
        }
    }

    private static List<Map<String, Object>> everyPlaceOf(String query) {
        String condition = "(" + query + ") IS NOT NULL";
        return List.of(
                Map.of("item", "plain", "rule", "sql_metric", "properties", Map.of("expression", query, "min", 0)),
                Map.of("item", "plain", "rule", "satisfies", "properties", Map.of("expression", condition)),
                Map.of("item", "plain", "rule", "not_null", "fields", "id", "filter", condition),
                Map.of(
                        "item",
                        "plain",
                        "rule",
                        "exists_in",
                        "fields",
                        "id",
                        "properties",
                        Map.of("dataset", "plain", "ref_filter", condition)),
                Map.of(
                        "item",
                        "plain",
                        "rule",
                        "not_null",
                        "fields",
                        "id",
                        "impact_metrics",
                        List.of(Map.of("name", "n", "sql", "SELECT count(*) FROM failed_rows WHERE " + condition))));
    }

    private static String withImpact(String metric) {
        return "'item': 'people', 'rule': 'between', 'fields': ['id'], 'properties': {'min': 2}, 'impact_metrics': [{'name': 'n', "
                + metric + "}]";
    }

    private static Reply send(String path, Map<String, Object> check) {
        return server.editor().post("/api/quality-checks" + path, Reply.JSON.writeValueAsString(check));
    }
}
