package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import dev.assay.server.Reply;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What needs no browser to be seen. */
class PagesTest extends WithoutBrowser {

    private String page(String path) {
        return visitor(Role.ADMIN).get(path).expect(200).text();
    }

    private Reply send(String path, String form) {
        return visitor(Role.ADMIN).post(path, form);
    }

    @Test
    void emptyPagesSayWhatToDoNext() {
        site.write("assay.yaml", "datasets: {orders: {path: orders.csv}}").start();

        assertThat(page("/")).contains("Nothing has been scanned yet");
        assertThat(page("/items/orders")).contains("No checks yet", "Add a check");
        assertThat(page("/items/orders/metrics")).contains("Add a check and scan");
        assertThat(page("/items/orders/profile")).contains("Profile now");
        assertThat(page("/anomalies")).contains("Nothing to triage");
        assertThat(page("/scans")).contains("No scans yet");
        assertThat(page("/schedules")).contains("No schedules");
        assertThat(page("/search?q=zebra")).contains("Nothing found");
        assertThat(visitor(Role.VIEWER).get("/items/order").expect(404).text()).contains("<h1>", "orders");
    }

    @Test
    void viewerIsOfferedNoAction() {
        site.write("assay.yaml", "datasets: {orders: {path: orders.csv, checks: [not_null: customer]}}")
                .start();
        scan();
        site.backend().profiling().take("orders");

        for (String path : List.of(
                "/",
                "/items/orders",
                "/items/orders/profile",
                "/items/orders/values",
                "/checks/1",
                "/anomalies/1",
                "/scans")) {
            assertThat(visitor(Role.VIEWER).get(path).expect(200).text())
                    .as(path)
                    .doesNotContain("hx-post", "new-check", "Tokens", "Add rule", "Acknowledge", "Record and scan");
        }
    }

    @Test
    void longListsArePaged() {
        site.write(
                        "assay.yaml",
                        IntStream.range(100, 220)
                                .mapToObj(number -> "  model" + number + ": {}\n")
                                .collect(Collectors.joining("", "models:\n", "")))
                .start();

        assertThat(page("/")).contains("model149", "1–50 of 120").doesNotContain("model150");
        assertThat(page("/?page=9")).contains("model219", "101–120 of 120");
    }

    @Test
    void manyPartitionsBuryNoOtherCheck() {
        site.write(
                "orders.csv",
                IntStream.range(0, 80).mapToObj(number -> number + "\n").collect(Collectors.joining("", "id\n", "")));
        site.write(
                        "assay.yaml",
                        "datasets: {orders: {path: orders.csv, checks: [{row_count: , min: 2, partition_by: id}, unique: id]}}")
                .start();
        scan();

        assertThat(page("/items/orders")).contains("No two rows have the same id", "1–50 of 81");
        assertThat(page("/items/orders?partition=id%3D79")).containsOnlyOnce("check?name=row_count&amp;partition=");
    }

    @Test
    void acceptsANewNormalOnce() {
        site.write(
                        "assay.yaml",
                        "datasets: {orders: {path: orders.csv, checks: [{row_count: , relative: {direction: changes_by, success: 5}}]}}")
                .start();
        scan();
        site.write("orders.csv", "order_id\n1\n");
        scan();
        assertThat(page("/checks/1")).contains("Accept as the new normal");

        send("/checks/1/accept", "partition=").expect(303);

        assertThat(page("/checks/1")).doesNotContain("Accept as the new normal");
        scan();
        assertThat(site.editor().get("/api/items/orders").at("/outcome")).isEqualTo("pass");
    }

    @Test
    void archivesAndRestoresACheck() {
        site.start().editor().create("{\"item\": \"orders\", \"rule\": \"not_null\", \"fields\": [\"customer\"]}");
        scan();

        send("/checks/2/status", "status=archived").expect(303);
        assertThat(page("/items/orders")).contains("1/1 checks", "1 archived check");

        send("/checks/2/status", "status=active").expect(303);
        assertThat(page("/items/orders")).contains("2/2 checks");
        assertThat(send("/checks/1/status", "status=archived").expect(409).text())
                .contains("project file owns");
    }

    @Test
    void recordsValuesAndKeepsThoseThatAreRefused() {
        site.write("assay.yaml", "models: {churn: {}}").start();

        assertThat(send("/items/churn/values", "metrics=auc+0.9&version=v2")
                        .expect(422)
                        .text())
                .contains("auc 0.9</textarea>", "value=\"v2\"", "class=\"fault\"");
        send("/items/churn/values", "metrics=auc%3D0.9%0D%0Akind%3Dtrees&version=v2")
                .expect(303);

        assertThat(page("/items/churn/values")).contains("0.9", "trees", "version v2");
        assertThat(page("/items/churn/new-check")).contains("value=\"auc\"").doesNotContain("not_null");
    }

    @Test
    void showsATokenOnceAndRevokesIt() {
        site.start();

        Matcher secret = Pattern.compile("assay_[0-9a-f]+")
                .matcher(send("/tokens", "name=loader&role=editor&kind=token")
                        .expect(200)
                        .text());

        assertThat(secret.find()).isTrue();
        assertThat(page("/tokens")).contains("loader").doesNotContain(secret.group());
        assertThat(send("/tokens", "name=loader&role=viewer&kind=token")
                        .expect(422)
                        .text())
                .contains("is in use");
        site.anonymous().withToken(secret.group()).get("/api/items").expect(200);
        send("/tokens/revoke", "name=loader").expect(303);
        site.anonymous().withToken(secret.group()).get("/api/items").expect(401);
    }

    @Test
    void formWorksWhenTheDataCannotBeRead() {
        site.write("assay.yaml", "datasets: {orders: {path: absent.csv}}").start();

        assertThat(send("/items/orders/new-check/preview?fields=read", "rule=unique")
                        .expect(200)
                        .text())
                .contains("could not be read", "<textarea id=\"f-fields\"");
        send("/items/orders/new-check", "rule=unique&fields=a%0D%0Ab").expect(303);
        scan();

        assertThat(page("/items/orders")).contains("a_b_unique", "absent.csv");
        assertThat(page("/anomalies/1")).contains("could not run").doesNotContain("Download");
    }

    @Test
    void maskedValuesAppearOnNoPage() {
        site.write("assay.yaml", "datasets: {orders: {path: orders.csv, mask: [email], checks: [not_null: customer]}}")
                .start();
        scan();
        site.backend().profiling().take("orders");

        for (String path : List.of(
                "/anomalies",
                "/anomalies/1",
                "/anomalies/2",
                "/checks/1",
                "/items/orders/profile",
                "/items/orders/quick-rule?profile=1&field=email&kind=valid-values")) {
            assertThat(page(path)).as(path).doesNotContain("@example.com");
        }
    }

    @Test
    void warnsOfAWrongEditToTheProjectFile() {
        site.start().write("assay.yaml", "datasets: {orders: {pth: orders.csv}}");

        assertThat(page("/")).contains("last good version is in use", "pth");
    }
}
