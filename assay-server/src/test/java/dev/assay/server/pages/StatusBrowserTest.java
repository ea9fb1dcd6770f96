package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class StatusBrowserTest extends InBrowser {
    private static final String PROJECT = """
            datasets:
              orders:
                path: orders.csv
                checks:
                  - unique: order_id
                  - not_null: customer
                  - {between: amount, min: 0, partition_by: region}
            """;

    @BeforeEach
    void scanOnce() {
        site.write("assay.yaml", PROJECT);
        signIn(Role.EDITOR);
        scan();
    }

    @Test
    void choosesChecksPartitionsAndViews() {
        browser.open("/").click("orders").sees("#picker", "3/3 checks");
        assertThat(browser.texts("#latest .name"))
                .containsExactly("customer_not_null", "amount_between", "order_id_unique", "amount_between");

        browser.click("3/3 checks")
                .clickOn("#picker label:nth-child(2)")
                .click("Show these")
                .sees("#picker", "2/3 checks");
        browser.sees("main", "1 hidden result not passing").click("List").sees("#histories", "1 alarm in 1 scan");
        assertThat(browser.texts("#histories .name"))
                .containsExactly("amount_between", "order_id_unique", "amount_between");

        browser.filter("Partition", "region=APAC")
                .sees("option[selected]", "region=APAC")
                .click("Table")
                .sees("#latest", "Pass");
        assertThat(browser.texts("#latest .name")).containsExactly("amount_between");

        browser.open("/items/orders").sees("#picker", "2/3 checks");
    }

    @Test
    void scansWithOptionsAndChartsEachStrategyApart() {
        site.clock().advance(Duration.ofHours(1));
        browser.open("/items/orders")
                .click("Scan with options")
                .click("Incremental")
                .click("order_id_unique")
                .type("Scan time", "soon")
                .click("Start scan");
        browser.sees("dialog .fault", "soon")
                .type("Scan time", "")
                .click("Start scan")
                .sees("#scan-over", "finished");

        browser.click("Metrics").sees(".cards", "incremental");
        assertThat(browser.texts(".cards h2"))
                .filteredOn("order_id_unique"::equals)
                .hasSize(2);
        browser.sees(".cards:has(canvas)", "1 failed").evaluate("document.querySelectorAll('.chart')[1].focus()");
        browser.press(Keys.ARROW_LEFT).sees(".chart-tip:not([hidden])", "75% · Fail");

        browser.open("/scans").click("Scan 1").sees("tbody tr", "−25");
    }

    @Test
    void showsAScansProgressUntilItEndsOrIsCancelled() {
        site.write("gate.py", """
                import os, time
                def process():
                    while not os.path.exists(os.path.join(os.path.dirname(__file__), "open")):
                        time.sleep(0.05)
                    return "OK"
                """);
        site.write("assay.yaml", PROJECT + "      - {python: gate.py, time_limit: 5m}\n");

        browser.open("/items/orders")
                .sees("#latest", "Not run yet")
                .click("Scan")
                .sees("[id^=progress]", "of 4 checks done");
        assertThat(browser.faults()).isEmpty();
        browser.click("Cancel").sees("main", "The scan was cancelled");

        browser.open("/items/orders").click("Scan").sees("[id^=progress]", "Running");
        site.write("open", "");
        browser.sees("#scan-over", "finished");
        assertThat(browser.texts("#latest .badge")).doesNotContain("Not run yet");
    }

    @Test
    void triagesInBulk() {
        browser.open("/anomalies").filter("Type", "Record").sees("option[selected]", "Record");
        browser.click("Tick all on this page")
                .sees(".bulk", "2 ticked")
                .click("Apply")
                .sees(".bulk .fault", "give a status");

        browser.sees(".bulk", "2 ticked")
                .choose("New status", "Discarded")
                .type("Assign to", "finance")
                .type("Comment", "Known rows.")
                .click("Apply");

        browser.sees("#done", "Marked 2 anomalies as discarded")
                .sees("main", "No anomaly matches")
                .click("Clear")
                .sees(".tabs", "Open 2");
        assertThat(site.editor().get("/api/anomalies?status=discarded").each("/items", "assignee"))
                .containsExactly("finance", "finance");
    }

    @Test
    void triageKeepsAllThatWasTyped() {
        browser.open("/anomalies/1").type("Tags", "late").press(Keys.ENTER).sees("#done", "Saved");
        assertThat(site.editor().get("/api/anomalies/1").at("/status")).isEqualTo("active");

        browser.type("Assignee", "ann").type("Add a comment", "Loaded again.").click("Resolve");

        browser.sees(".trail", "marked it resolved")
                .sees(".trail", "assigned it to ann")
                .sees(".trail", "Loaded again.");
    }

    @Test
    void apiPageHasThePagesColours() {
        String background = "getComputedStyle(document.body).backgroundColor";

        assertThat(browser.open("/api/docs").evaluate(background))
                .isEqualTo(browser.open("/").evaluate(background));
    }

    @Test
    void remembersAChosenTheme() {
        String background = "getComputedStyle(document.body).backgroundColor";
        String light = browser.open("/").evaluate(background);

        String dark =
                browser.click("Switch between light and dark").open("/scans").evaluate(background);

        assertThat(dark).isNotEqualTo(light);
        assertThat(browser.click("Switch between light and dark").evaluate(background))
                .isEqualTo(light);
    }

    @Test
    void searchesAndSignsOutByKeyboard() {
        browser.open("/scans").press("/").press("cust").sees(".suggestions", "customer_not_null");
        browser.press(Keys.ARROW_DOWN).press(Keys.ARROW_DOWN).press(Keys.ENTER).sees("h1", "customer_not_null");

        browser.click("Account of analyst").click("Sign out").sees("h1", "Sign in");
        browser.open("/anomalies").type("Token", "wrong").click("Sign in").sees(".fault", "unknown or revoked");
        assertThat(browser.faults()).isEmpty();
        browser.type("Token", site.token(Role.VIEWER)).press(Keys.ENTER).sees("h1", "Anomalies");
        assertThat(browser.texts(".pick")).isEmpty();
    }
}
