package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import dev.assay.server.TestServer;
import org.junit.jupiter.api.Test;

class CheckFormBrowserTest extends InBrowser {
    @Test
    void buildsThreeTierRelativeCheckWhileItsBandAndErrorsFollow() {
        signIn(Role.EDITOR);
        browser.open("/items/orders")
                .click("Add check")
                .choose("Rule", "Row count")
                .click("Relative");
        assertThat(browser.value("Severity")).isEqualTo("warn");
        assertThat(browser.texts("#impact")).isEmpty();

        browser.type("Success threshold (%)", "5");
        assertThat(browser.texts(".band span")).containsExactly("Pass", "Fail");

        browser.type("Warning threshold (%)", "2");
        assertThat(browser.noteOf("Warning threshold (%)")).contains("must be greater");
        assertThat(browser.evaluate("document.activeElement.name")).isEqualTo("properties.relative.warning");

        browser.click("Save").sees("#threshold .fault", "must be greater");
        assertThat(browser.value("Success threshold (%)")).isEqualTo("5");
        assertThat(browser.value("Warning threshold (%)")).isEqualTo("2");
        assertThat(browser.faults()).isEmpty();

        browser.choose("Operator", "= exactly");
        assertThat(browser.texts("#threshold label")).doesNotContain("Warning threshold (%)");
        browser.choose("Operator", "≤ at most");
        assertThat(browser.value("Warning threshold (%)")).isEqualTo("2");

        browser.type("Warning threshold (%)", "10")
                .choose("Look back in", "Runs")
                .type("Look back", "3");
        assertThat(browser.texts(".band span")).containsExactly("Pass", "Warn", "Fail");
        assertThat(browser.texts(".tiers li"))
                .containsExactly(
                        "Pass when the total number of rows changes by at most 5% in either direction.",
                        "Warn when the total number of rows changes by more than 5% but at most 10% in either direction.",
                        "Fail when the total number of rows changes by more than 10% in either direction.");

        browser.click("Save").sees("#done", "Saved row_count");
        assertThat(saved("row_count"))
                .contains(
                        "relative: {direction: changes_by, success: 5, warning: 10, look_back: 3 runs}",
                        "severity: warn");
    }

    @Test
    void triesAnEditOnTheDataAndOnPastScans() {
        signIn(Role.EDITOR);
        site.editor().create("{\"item\": \"orders\", \"rule\": \"row_count\", \"properties\": {\"min\": 1}}");
        scan();
        site.write("orders.csv", TestServer.ORDERS + "5,eve,eve@example.com,APAC,50\n");
        scan();

        browser.open("/items/orders").click("Edit row_count").type("Min", "5").click("Try it");

        browser.sees("#trial", "Of 2 past measurements, 1 would have failed").sees("#trial", "4 rows");
        assertThat(saved("row_count")).contains("min: 1");
    }

    @Test
    void addsGuidedImpactMetricScansAndOpensWhatIsOutside() {
        signIn(Role.EDITOR);
        browser.open("/items/orders/new-check")
                .choose("Rule", "Between")
                .choose("Field", "amount (number)")
                .type("Min", "0");
        browser.click("Relative");
        assertThat(browser.texts("#threshold label")).doesNotContain("Operator", "Use absolute value");
        browser.click("Absolute").click("Add impact metric").choose("Field to measure", "amount (number)");
        assertThat(browser.isLocked("Tag the anomaly when outside")).isTrue();

        browser.type("Metric name", "Refunds").type("Show value as", "${{short}}");
        assertThat(browser.noteOf("Show value as")).isEqualTo("Reads as $1.23M");
        browser.type("Expected maximum", "1000").type("Tag the anomaly when outside", "finance");
        assertThat(browser.faults()).isEmpty();

        browser.click("Save and scan")
                .sees("#scan-over", "finished")
                .click("Triage anomalies")
                .click("amount_between");
        browser.click("1 outside").sees("details[open]", "$2.5K").sees("details[open]", "Above its limit of $1K");
        assertThat(browser.value("Tags")).isEqualTo("finance");

        browser.type("Add a comment", "A real refund.").click("Comment").sees(".trail", "A real refund.");
        browser.click("Resolve").sees(".trail", "analyst marked it resolved");

        browser.open("/items/orders")
                .click("Edit amount_between")
                .sees("#impact", "Last measured: $2.5K on 1 Mar 2027.");
        browser.type("Metric name", "Money returned").click("Save").sees("#done", "Saved");
        assertThat(saved("amount_between")).contains("id: refunds, name: Money returned");
    }

    @Test
    void removingAMetricLeavesTheOthersAndSqlStaysReadOnly() {
        signIn(Role.EDITOR);
        site.editor().create("""
                {"item": "orders", "rule": "not_null", "fields": ["customer"], "impact_metrics": [
                  {"name": "First", "expression": "count(*)"},
                  {"name": "Second", "sql": "SELECT max(amount) AS value FROM failed_rows"}]}""");

        browser.open("/items/orders").click("Edit customer_not_null").click("Remove Metric 1");

        assertThat(browser.value("Metric name")).isEqualTo("Second");
        assertThat(browser.isLocked("SQL")).isTrue();
        browser.click("Save").sees("#done", "Saved");
        assertThat(saved("customer_not_null"))
                .contains("id: second", "SELECT max(amount)")
                .doesNotContain("First");
    }

    @Test
    void metricCheckHasPercentagesNoCoverageAndLocksAfterAScan() {
        signIn(Role.EDITOR);
        browser.open("/items/orders/new-check").choose("Rule", "Metric").choose("Field", "amount (number)");
        browser.choose("Comparison", "Percentage change")
                .type("Filter", "order_id = 1")
                .type("Min Percentage", "-30")
                .type("Max Percentage", "30");
        assertThat(browser.texts("#threshold label")).doesNotContain("Coverage");

        browser.type("Name", "first")
                .click("Save and scan")
                .sees("#scan-over", "finished")
                .click("Edit first");

        assertThat(browser.isLocked("Field")).isTrue();
        assertThat(browser.noteOf("Comparison")).contains("Locked");
        browser.type("Max Percentage", "40").click("Save").sees("#done", "Saved");
        assertThat(saved("first")).contains("metric: amount", "comparison: percentage_change", "max: 40");
    }
}
