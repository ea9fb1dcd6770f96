package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import dev.assay.server.Client;
import org.junit.jupiter.api.Test;

/** What the pages' forms keep, refuse and answer. */
class PageFormsTest extends WithoutBrowser {

    private Client analyst() {
        return visitor(Role.EDITOR);
    }

    private String page(String path) {
        return analyst().get(path).expect(200).text();
    }

    private void startWith(String check) {
        site.write("assay.yaml", "datasets: {orders: {path: orders.csv, checks: [" + check + "]}}")
                .start();
        scan();
    }

    @Test
    void theProjectFileIsNamedWithoutTheServersFolders() {
        startWith("not_null: customer");

        assertThat(page("/checks/1")).contains("assay.yaml:1").doesNotContain("/assay.yaml");
        assertThat(site.editor()
                        .post(
                                "/api/quality-checks",
                                "{\"item\": \"orders\", \"rule\": \"not_null\", \"fields\": [\"customer\"]}")
                        .expect(409)
                        .text())
                .contains("(assay.yaml:1)");

        site.write("assay.yaml", "datasets: {orders: {path: orders.csv, checks: [not_nul: customer]}}");
        assertThat(page("/")).contains("assay.yaml:1").doesNotContain("/assay.yaml");
    }

    @Test
    void triageLeavesAloneWhatOthersSetMeanwhile() {
        startWith("not_null: customer");
        analyst().post("/anomalies/1", "tags=finance").expect(303);

        analyst()
                .post("/anomalies/1", "shown.tags=&tags=&shown.assignee=&assignee=ann&comment=")
                .expect(303);

        assertThat(site.editor().get("/api/anomalies/1").at("/tags/0")).isEqualTo("finance");
        assertThat(site.editor().get("/api/anomalies/1").at("/assignee")).isEqualTo("ann");
        analyst().post("/anomalies/1", "shown.tags=&tags=&comment=").expect(303);
        analyst().post("/anomalies/1", "comment=&commenting=true").expect(422);
    }

    @Test
    void anomalyListShowsTheFailingCellAndDatesOldFigures() {
        site.write("orders.csv", "id,a1,b1,c1,d1,e1,country\n1,2,3,4,5,6,\n");
        startWith("not_null: country");
        assertThat(page("/anomalies"))
                .contains("id: 1 · country: (missing) · a1: 2")
                .doesNotContain("When found");

        scan();

        assertThat(page("/anomalies")).contains("When found: 1 of 1");
    }

    @Test
    void aScanCannotBeDatedInTheFuture() {
        site.start();

        assertThat(analyst()
                        .post("/scans", "item=orders&at=2999-01-01")
                        .expect(422)
                        .text())
                .contains("1 Jan 2999, 00:00 is in the future", "value=\"2999-01-01\"");
        analyst().post("/scans", "item=orders&at=soon").expect(422);
        assertThat(site.editor().get("/api/scans").at("/total")).isEqualTo("0");

        analyst().post("/scans", "item=orders&at=2001-02-03+04:05").expect(303);
        assertThat(site.editor().get("/api/scans").at("/items/0/at")).isEqualTo("2001-02-03T04:05:00Z");
    }

    @Test
    void recordsValuesAtAnEarlierTime() {
        site.write("assay.yaml", "models: {churn: {}}").start();

        analyst().post("/items/churn/values", "metrics=auc%3D0.9&at=2999-01-01").expect(422);
        analyst().post("/items/churn/values", "metrics=auc%3D0.9&at=2001-02-03").expect(303);

        assertThat(site.editor().get("/api/items/churn/metrics").each("/items", "at"))
                .containsExactly("2001-02-03T00:00:00Z");
    }

    @Test
    void searchFindsAFieldWithoutCheckOrProfile() throws InterruptedException {
        site.write("assay.yaml", "datasets: {lost: {path: absent.csv}, orders: {path: orders.csv}}")
                .start();

        // A search waits only so long for the datasets to open.
        for (int tries = 0; tries < 30 && page("/search?q=regi").contains("Nothing found"); tries++) {
            Thread.sleep(100);
        }

        assertThat(page("/search?q=regi")).contains("1 result", "/items/orders/profile?field=region");
    }

    @Test
    void tryingNamesTheControlAtFaultAndWhoseHistoryItReplays() {
        startWith("{row_count: , min: 1}");

        assertThat(analyst()
                        .post("/items/orders/new-check/try", "rule=not_null")
                        .expect(200)
                        .text())
                .contains("Fields: ");
        assertThat(analyst()
                        .post("/items/orders/new-check/try", "rule=row_count&threshold=adaptive")
                        .expect(200)
                        .text())
                .contains("They were taken by row_count,", "learns from its own scans");
    }

    @Test
    void historyHasNoEmptyColumn() {
        startWith("not_null: customer, {row_count: , relative: {direction: changes_by, success: 5}}");
        scan();

        assertThat(page("/checks/1")).contains(">Failed rows</th>").doesNotContain(">Baseline</th>");
        assertThat(page("/checks/2")).contains(">Baseline</th>").doesNotContain(">Failed rows</th>");
    }

    @Test
    void quickRuleTakesASeverityOverTheApiToo() {
        site.start();
        String rule = "{\"field\": \"amount\", \"kind\": \"valid-values\", \"where\": \"amount < 0\", \"severity\": ";

        assertThat(site.editor()
                        .post("/api/items/orders/quick-rules", rule + "\"warn\"}")
                        .expect(201)
                        .at("/items/0/severity"))
                .isEqualTo("warn");
        assertThat(site.editor()
                        .post("/api/items/orders/quick-rules", rule + "\"loud\"}")
                        .expect(422)
                        .at("/errors/0/field"))
                .isEqualTo("severity");
    }
}
