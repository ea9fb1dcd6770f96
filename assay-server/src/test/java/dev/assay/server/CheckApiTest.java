package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CheckApiTest extends WithServer {
    private static final String CHECKS = "/api/quality-checks";
    private static final String BETWEEN =
            "'item': 'orders', 'rule': 'between', 'fields': ['amount'], 'properties': {'min': 0}";
    private static final String TOTAL =
            "'impact_metrics': [{'name': 'Total', 'guided': {'measure': 'total', 'field': 'amount'}}]";
    private static final String METRIC = "'item': 'orders', 'rule': 'metric', 'filter': 'order_id = 1'";

    private Client editor;

    @BeforeEach
    void start() {
        editor = server.write("assay.yaml", "external_tags: [catalogue]\n" + TestServer.SHOP)
                .start()
                .editor();
    }

    @Test
    void whatGetReturnsPutAccepts() {
        String check = editor.create(
                body(BETWEEN, TOTAL, "'coverage': 0.12345678901234567890123", "'description': '<b>\\u0000é😀</b>'"));
        Reply read = editor.get(check).expect(200);

        assertThat(read.text()).contains("0.12345678901234567890123");
        assertThat(read.at("/description")).isEqualTo("<b>\0é😀</b>");
        assertThat(read.at("/impact_metrics/0/sql")).contains("failed_rows");
        assertThat(editor.put(check, read.text()).expect(200).json()).isEqualTo(read.json());
        assertThat(editor.get(check + "/trail").each("/items", "action")).containsExactly("created");
    }

    @Test
    void anEditKeepsTheNameAndImpactMetricsUnlessItGivesThem() {
        String check = editor.create(body(BETWEEN, TOTAL, "'name': 'mine'", "'owner': 'finance'"));

        Reply edited = editor.put(check, body(BETWEEN.replace("0", "5"))).expect(200);
        assertThat(List.of(edited.at("/name"), edited.at("/properties/min"), edited.at("/impact_metrics/0/id")))
                .containsExactly("mine", "5", "total");
        assertThat(edited.json().get("owner").isNull()).isTrue();
        assertThat(editor.put(check, body(BETWEEN, "'impact_metrics': []"))
                        .json()
                        .get("impact_metrics"))
                .isEmpty();
    }

    @Test
    void deleteArchivesAndEachStepLeavesATrail() {
        String check = editor.create(body(BETWEEN));
        editor.scan();
        editor.put(check, body(BETWEEN, "'severity': 'warn'")).expect(200);
        editor.delete(check).expect(204);
        editor.delete(check).expect(204);

        assertThat(editor.get(check).at("/status")).isEqualTo("archived");
        assertThat(editor.scan().each("/results", "check")).containsExactly("order_id_unique");
        assertThat(editor.get(check + "/measurements").at("/total")).isEqualTo("1");
        assertThat(editor.get(CHECKS + "?status=archived&item=orders").each("/items", "name"))
                .containsExactly("amount_between");

        editor.put(check, body(BETWEEN)).expect(200);
        Reply trail = editor.get(check + "/trail").expect(200);
        assertThat(trail.each("/items", "action")).containsExactly("created", "edited", "archived", "restored");
        assertThat(trail.each("/items", "actor")).containsOnly("test editor");
    }

    @Test
    void theProjectFileOwnsItsChecks() {
        Reply listed = editor.get(CHECKS).expect(200);
        assertThat(listed.at("/items/0/defined_in")).isEqualTo("file");
        String check = CHECKS + "/" + listed.at("/items/0/id");

        editor.put(check, editor.get(check).text()).expect(409);
        editor.delete(check).expect(409);
        editor.post(CHECKS, body(BETWEEN, "'name': 'order_id_unique'")).expect(409, "name");
    }

    @Test
    void ofManyWhoTakeOneNameAtOnceOneGetsIt() {
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(each -> editor.post(CHECKS, body(BETWEEN)).status()))
                .containsOnlyOnce(201)
                .containsOnly(201, 409);
    }

    @Test
    void aDefaultNameStepsAsideForAnArchivedCheck() {
        editor.delete(editor.create(body(BETWEEN)));
        editor.post(CHECKS, body(BETWEEN, "'name': 'amount_between'")).expect(409, "name");
        assertThat(editor.post(CHECKS, body(BETWEEN)).expect(201).at("/name")).isEqualTo("amount_between_2");
    }

    @Test
    void activeMetricChecksConflictOnCreationAndOnActivation() {
        String first = editor.create(metric("amount", "absolute_value", "'name': 'first'"));
        assertThat(editor.post(CHECKS, metric("amount", "absolute_value", "'name': 'second'"))
                        .expect(409)
                        .at("/detail"))
                .contains("first");
        editor.create(metric("amount", "absolute_change", "'name': 'other comparison'"));

        String draft = editor.create(metric("amount", "absolute_value", "'status': 'draft'"));
        assertThat(editor.put(draft, metric("amount", "absolute_value", "'status': 'active'"))
                        .expect(409)
                        .at("/detail"))
                .contains("first");
        editor.delete(first).expect(204);
        editor.put(draft, metric("amount", "absolute_value", "'status': 'active'"))
                .expect(200);
    }

    @Test
    void aScanLocksAMetricsFieldAndComparison() {
        String check = editor.create(metric("order_id", "absolute_value", "'tags': []"));
        editor.put(check, metric("amount", "absolute_value", "'tags': []")).expect(200);
        editor.scan();

        assertThat(editor.get(check).at("/locked")).contains("amount");
        assertThat(editor.put(check, metric("order_id", "absolute_value", "'tags': []"))
                        .expect(422)
                        .at("/detail"))
                .contains("new name");
        editor.put(check, metric("amount", "percentage_change", "'tags': []")).expect(422);
        editor.put(check, metric("amount", "absolute_value", "'tags': []").replace("100", "200"))
                .expect(200);
    }

    @Test
    void anInvalidCheckIsRefusedByField() {
        String limit = "'impact_metrics': [{'name': 'N', 'expression': 'count(*)', 'limit': %s}]";
        editor.post(CHECKS, body(BETWEEN.replace("orders", "order"))).expect(422, "item");
        editor.post(CHECKS, body(BETWEEN.replace("between", "betwen"))).expect(422, "rule");
        editor.post(CHECKS, body(BETWEEN.replace("min", "mni"))).expect(422, "properties.mni");
        editor.post(CHECKS, body(BETWEEN, "'coverage': 99")).expect(422, "coverage");
        editor.post(CHECKS, body(BETWEEN, "'name': 'a'", "'name': 'b'")).expect(422, "name");
        editor.post(CHECKS, body(BETWEEN, limit.formatted("{}"))).expect(422, "impact_metrics[0].limit");
        editor.post(CHECKS, body(BETWEEN, limit.formatted("{'min': 2, 'max': 1}")))
                .expect(422);
        assertThat(editor.post(
                                CHECKS,
                                body(BETWEEN, limit.formatted("{'max': 1, 'anomaly_additional_tags': ['catalogue']}")))
                        .expect(422)
                        .text())
                .contains("anomaly_additional_tags");
        editor.post(CHECKS, body("'item': 'orders', 'rule': 'row_count', 'properties': {'min': 1}", TOTAL))
                .expect(422, "impact_metrics");
        editor.post(CHECKS, metric("amount", "absolute_value", "'coverage': 0.5"))
                .expect(422, "coverage");
        assertThat(editor.get(CHECKS).at("/total")).isEqualTo("1");
    }

    @Test
    void aCheckWhoseItemHasLeftCanStillBeArchived() {
        String check = editor.create(body(BETWEEN));
        server.write("assay.yaml", TestServer.SHOP.replace("  orders:", "  sales:"));

        editor.put(check, body(BETWEEN.replace("orders", "sales"))).expect(422, "item");
        editor.delete(check).expect(204);
    }

    @Test
    void aDryRunReplaysHistoryAndSavesNothing() {
        String rows = "'item': 'orders', 'rule': 'row_count', 'properties': {'min': %d}";
        editor.create(body(rows.formatted(1)));
        editor.scan();
        server.write("orders.csv", TestServer.ORDERS + "5,eve,eve@example.com,APAC,1\n");
        editor.scan();

        Reply trial = editor.post(CHECKS + "/dry-run", body(rows.formatted(5), "'name': 'stricter'"))
                .expect(200);
        assertThat(trial.each("/results", "outcome")).containsExactly("pass");
        assertThat(trial.each("/replay", "outcome")).containsExactly("fail", "pass");
        assertThat(editor.post(CHECKS + "/dry-run", body(BETWEEN, TOTAL)).at("/results/0/impact_metrics/0/display"))
                .isEqualTo("2,500.5");
        assertThat(List.of(
                        editor.get(CHECKS).at("/total"),
                        editor.get("/api/scans").at("/total"),
                        editor.get("/api/anomalies").at("/total")))
                .containsExactly("2", "2", "0");
    }

    @Test
    void acceptMakesTheLatestMeasurementTheNewNormal() {
        String check = editor.create(
                body(
                        "'item': 'orders', 'rule': 'row_count', 'properties': {'relative': {'direction': 'changes_by', 'success': 5}}"));
        editor.post(check + "/accept", "").expect(422);
        editor.scan();
        server.write("orders.csv", TestServer.ORDERS + "5,eve,eve@example.com,APAC,1\n");
        assertThat(editor.scan().at("/outcome")).isEqualTo("fail");

        assertThat(editor.post(check + "/accept", "").expect(200).each("/items", "value"))
                .containsExactly("5");
        assertThat(editor.scan().at("/outcome")).isEqualTo("pass");
        Reply page = editor.get(check + "/measurements?size=2&page=2&strategy=full&from=2027-03-01");
        assertThat(List.of(page.at("/total"), page.at("/items/0/value"))).containsExactly("3", "4");
    }

    private static String metric(String field, String comparison, String more) {
        return body(
                METRIC,
                "'fields': ['" + field + "']",
                "'properties': {'comparison': '" + comparison + "', 'max': 100}",
                more);
    }

    private static String body(String... parts) {
        return json("{" + String.join(", ", parts) + "}");
    }
}
