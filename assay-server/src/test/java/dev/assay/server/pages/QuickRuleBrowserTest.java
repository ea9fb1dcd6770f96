package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QuickRuleBrowserTest extends InBrowser {
    @BeforeEach
    void takeProfile() {
        signIn(Role.EDITOR);
        browser.open("/items/orders/profile").click("Profile now").sees("#done", "Profiled 4 rows");
    }

    private static void start(String field, String kind) {
        browser.open("/items/orders/profile")
                .clickOn("[data-field=" + field + "] > summary")
                .click("Add rule")
                .click(kind)
                .sees("dialog[open]", "rule for " + field);
    }

    @Test
    void addsUniqueAndValidValues() {
        start("order_id", "Unique");
        assertThat(browser.value("Breaks where")).isEqualTo("order_id.$uniqueCount != $rowCount");
        assertThat(browser.isLocked("Breaks where")).isTrue();
        browser.type("Points", "0").click("Save");
        assertThat(browser.noteOf("Points")).contains("above 0");
        browser.type("Points", "2").click("Save").sees("#done", "Added order_id_unique_2");
        assertThat(saved("order_id_unique_2"))
                .contains("nulls: fail", "points: 2", "preview_limit: 1", "time_limit: 1m");

        start("region", "Valid Values");
        assertThat(browser.value("Breaks where")).isEqualTo("region NOT IN ('APAC', 'EMEA')");
        browser.click("APAC").type("Other valid values", "AMER");
        assertThat(browser.value("Breaks where")).isEqualTo("region NOT IN ('EMEA', 'AMER')");
        browser.click("Save").sees("[data-field=region]", "region_valid_value");
        assertThat(saved("region_valid_value")).contains("expected_values: region, values: [EMEA, AMER]");

        start("amount", "Valid Values");
        browser.type("Lowest valid value", "0");
        assertThat(browser.value("Breaks where")).isEqualTo("amount not between 0 and 40");
        browser.type("Breaks where", "amount = 30").type("Lowest valid value", "-");
        assertThat(browser.noteOf("Lowest valid value")).contains("number");
        browser.type("Lowest valid value", "-1");
        assertThat(browser.value("Breaks where")).isEqualTo("amount = 30");
        browser.click("Save").sees("#done", "Added amount_valid_value");
        assertThat(saved("amount_valid_value")).contains("breaks_when: amount = 30");

        browser.click("Scan").sees("#scan-over", "finished").sees("#latest", "2 of 4 rows (50%)");
    }

    @Test
    void addsDistributionsCombinedAndIndividual() {
        start("region", "Distribution");
        browser.click("EMEA").type("Change % for EMEA", "20");
        assertThat(browser.value("Breaks where"))
                .isEqualTo(
                        "$region['APAC'].$uniquePercent not between 45.000 and 55.000 OR $region['EMEA'].$uniquePercent not between 40.000 and 60.000");
        assertThat(browser.faults()).isEmpty();
        browser.click("Save").sees("#done", "Added region_valid_value");
        assertThat(saved("region_valid_value")).contains("distribution: region", "APAC: [45", "EMEA: [40");

        start("region", "Distribution");
        browser.click("APAC").sees("dialog", "Tick at least one value");
        browser.click("APAC").click("EMEA").click("Individual").click("Save").sees("#done", "Added 2 rules");
        assertThat(saved("region_valid_value_EMEA")).contains("EMEA: [45").doesNotContain("APAC");
    }
}
