package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import org.junit.jupiter.api.Test;

class ApiPageBrowserTest extends InBrowser {
    @Test
    void anOperationIsTriedWithItsExample() {
        signIn(Role.EDITOR);
        browser.open("/api/docs").sees("summary", "Create a check.");

        browser.clickOn("section details:nth-of-type(2) summary")
                .clickOn("details[open] button")
                .sees("details[open] pre", "201 Created");

        assertThat(saved("amount_between")).contains("min: 0");
        assertThat(browser.faults()).isEmpty();
        browser.screen(375, "dark");
        assertThat(browser.faults()).isEmpty();
    }
}
