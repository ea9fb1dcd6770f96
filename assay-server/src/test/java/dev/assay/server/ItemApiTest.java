package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ItemApiTest extends WithServer {
    private static final String PROJECT = TestServer.SHOP + """
              "eu/sales \\"net\\" 100%": {path: orders.csv, checks: [{not_null: customer}]}
              missing: {path: nowhere.csv}
            models:
              churn: {checks: [{value: auc, min: 0.8}]}
              unchecked: {}
            """;
    private static final String QUICK_RULES = "/api/items/orders/quick-rules";

    private Client editor;

    @BeforeEach
    void start() {
        editor = server.write("assay.yaml", PROJECT).start().editor();
    }

    @Test
    void itemsComeWorstFirstUnderAnyName() {
        editor.scan();
        Reply items = editor.get("/api/items").expect(200);
        assertThat(items.each("/items", "outcome")).containsExactly("fail", "pass", "not_asserted", "", "");

        Reply item = editor.get("/api/items/eu%2Fsales%20%22net%22%20100%25").expect(200);
        assertThat(List.of(item.at("/score"), item.at("/results/0/failed"), item.at("/open_anomalies")))
                .containsExactly("75.0", "1", "2");
        assertThat(editor.get("/metrics").expect(200).text().lines())
                .contains(
                        "# TYPE assay_item_score gauge",
                        "assay_item_score{item=\"eu/sales \\\"net\\\" 100%\"} 75.0",
                        "assay_item_checks{item=\"orders\",outcome=\"pass\"} 1",
                        "assay_open_anomalies{impact=\"high\"} 1");
    }

    @Test
    void aProfileIsTakenAndKept() {
        editor.get("/api/items/orders/profile").expect(404);
        Reply first = editor.post("/api/items/orders/profile", "").expect(201);
        assertThat(first.at("/fields/1/missing")).isEqualTo("1");
        server.write("orders.csv", TestServer.ORDERS + "5,eve,eve@example.com,APAC,1\n");
        editor.post("/api/items/orders/profile", "{}").expect(201);

        assertThat(editor.get("/api/items/orders/profile").at("/rows")).isEqualTo("5");
        assertThat(editor.get("/api/items/orders/profile?id=" + first.at("/profile"))
                        .json())
                .isEqualTo(first.json());
        assertThat(editor.post("/api/items/missing/profile", "").expect(422).at("/detail"))
                .contains("nowhere.csv");
        editor.post("/api/items/churn/profile", "").expect(422);
    }

    @Test
    void quickRulesBecomeChecksThatTheNextScanRuns() {
        String shares = json(
                "{'field': 'region', 'kind': 'distribution', 'values': ['EMEA', 'APAC'], 'change': 10, 'individual': true}");
        assertThat(editor.post(QUICK_RULES + "?preview=true", shares)
                        .expect(200)
                        .at("/items/0/where"))
                .contains("45.000 and 55.000");
        assertThat(editor.get("/api/quality-checks?item=orders").at("/total")).isEqualTo("1");

        assertThat(editor.post(QUICK_RULES, shares).expect(201).each("/items", "name"))
                .containsExactly("region_valid_value_EMEA", "region_valid_value_APAC");
        assertThat(editor.post(QUICK_RULES, json("{'field': 'order_id', 'kind': 'unique'}"))
                        .at("/items/0/name"))
                .isEqualTo("order_id_unique_2");
        assertThat(editor.post(
                                QUICK_RULES,
                                json("{'field': 'amount', 'kind': 'valid-values', 'where': 'amount < 0', 'points': 2}"))
                        .at("/items/0/rule"))
                .isEqualTo("breaks_when");

        Reply scan = editor.post("/api/scans?wait=true", json("{'items': 'orders'}"));
        assertThat(scan.each("/results", "outcome")).containsExactly("pass", "pass", "pass", "pass", "fail");
        assertThat(scan.at("/items/0/score")).isEqualTo("50.0");
    }

    @Test
    void aWrongQuickRuleIsRefusedByField() {
        editor.post(QUICK_RULES, json("{'field': 'regoin', 'kind': 'unique'}")).expect(422, "field");
        editor.post(QUICK_RULES, json("{'field': 'region', 'kind': 'unique', 'where': 'true'}"))
                .expect(422, "where");
        editor.post(QUICK_RULES, json("{'field': 'region', 'kind': 'valid-values', 'where': 'region =='}"))
                .expect(422, "where");
        editor.post(QUICK_RULES, json("{'field': 'region', 'kind': 'valid-values', 'where': 'version() = region'}"))
                .expect(422, "where");
        editor.post(QUICK_RULES + "?preview=true", json("{'field': 'region', 'kind': 'unique', 'points': 0}"))
                .expect(422, "points");
    }

    @Test
    void recordedMetricsAreJudgedAtOnce() {
        String metrics = "/api/items/churn/metrics";
        assertThat(editor.post(metrics, json("{'version': 1, 'metrics': {'auc': 0.91, 'algorithm': 'xgboost'}}"))
                        .expect(200)
                        .at("/outcome"))
                .isEqualTo("pass");
        assertThat(editor.post(metrics, json("{'version': 2, 'metrics': {'auc': 0.7}}"))
                        .at("/outcome"))
                .isEqualTo("fail");
        editor.post(metrics, json("{'metrics': {'auc': 0.9, 'curve': [1]}}")).expect(422, "metrics.curve");
        editor.post(metrics, json("{'metrics': {}}")).expect(422, "metrics");

        assertThat(editor.get(metrics + "?metric=auc").each("/items", "value")).containsExactly("0.7", "0.91");
        assertThat(editor.post("/api/items/unchecked/metrics", json("{'metrics': {'loss': 3}}"))
                        .expect(200)
                        .json()
                        .propertyNames())
                .containsExactly("metrics");
    }

    @Test
    void eachRuleListsItsKeys() {
        Reply rules = editor.get("/api/rules").expect(200);
        int between = rules.each("/items", "name").indexOf("between");
        assertThat(rules.each("/items/" + between + "/keys", "path"))
                .contains("properties.min", "properties.inclusive_max", "properties.relative", "coverage");
    }
}
