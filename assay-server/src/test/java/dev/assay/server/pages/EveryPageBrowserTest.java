package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import dev.assay.anomaly.Anomalies;
import dev.assay.server.pages.view.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each page, over names and cells full of markup: wide and light, then narrow and dark. */
class EveryPageBrowserTest extends InBrowser {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String ITEM =
            "<b id=made>&amp; 100%?#</b>_and_far_too_long_for_the_narrow_screen_of_any_phone";

    @Test
    void markupStaysTextAndEveryPageIsAccessible() {
        site.write(
                "marked.csv", "id,MARKUP\n1,MARKUP\n1,\"\"\"><script id=made></script>\"\n".replace("MARKUP", MARKUP));
        site.write("assay.yaml", """
                datasets:
                  "ITEM":
                    path: marked.csv
                    checks:
                      - {unique: id, name: "MARKUP", tags: ["MARKUP"], impact_metrics: [{name: "MARKUP", expression: count(*), pattern: "MARKUP{{value}}"}]}
                      - {row_count: , min: 1, partition_by: "MARKUP"}
                schedules:
                  "MARKUP": {cron: "0 3 1 1 *"}
                """.replace("MARKUP", MARKUP).replace("ITEM", ITEM));
        signIn(Role.ADMIN);
        scan();
        scan();
        site.backend().profiling().take(ITEM);
        site.backend().anomalies().change(1, new Anomalies.Change(null, null, MARKUP, MARKUP), "analyst");
        Link item = Link.item(ITEM);
        List<Link> withMarkup = List.of(
                Link.to("/"),
                item,
                item.with("view", "list"),
                item.under("metrics"),
                Link.field(ITEM, MARKUP),
                item.under("new-check").with("like", "1"),
                Link.check(ITEM, MARKUP),
                Link.to("/anomalies"),
                Link.anomaly(1),
                Link.scan(1),
                Link.to("/schedules"),
                Link.to("/search").with("q", MARKUP));
        List<Link> others =
                List.of(item.under("values"), Link.to("/scans"), Link.to("/deliveries"), Link.to("/tokens"));

        List<String> faults = new ArrayList<>();
        for (Link page : Stream.concat(withMarkup.stream(), others.stream()).toList()) {
            browser.screen(1360, "light");
            browser.open(page.href()).sees("main", withMarkup.contains(page) ? MARKUP : "");
            assertThat(browser.texts("#made, img[src=x]")).as(page.href()).isEmpty();
            faults.addAll(browser.faults());
            browser.screen(375, "dark");
            faults.addAll(browser.faults());
        }
        assertThat(faults).isEmpty();

        browser.open(Link.field(ITEM, MARKUP).href())
                .click("Add rule")
                .click("Valid Values")
                .sees("dialog[open]", MARKUP);
        assertThat(browser.texts("#made, img[src=x]")).isEmpty();
        assertThat(browser.faults()).isEmpty();
    }
}
