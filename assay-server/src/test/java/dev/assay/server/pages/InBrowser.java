package dev.assay.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import dev.assay.document.Documents;
import dev.assay.project.Checks;
import dev.assay.server.TestServer;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own and a browser, whose console must stay free of errors. */
abstract class InBrowser {
    static Browser browser;
    TestServer site;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void stopBrowser() {
        browser.close();
    }

    @BeforeEach
    void prepare(@TempDir Path folder) {
        site = new TestServer(folder);
    }

    @AfterEach
    void consoleIsClean() {
        browser.leave();
        site.close();
        assertThat(browser.consoleErrors()).isEmpty();
    }

    /** Starts the server, and follows a sign-in link. */
    void signIn(Role role) {
        site.start();
        browser.use(site.server().address());
        browser.open(site.backend().tokens().createLink("analyst", role).secret())
                .sees("h1", "Overview");
    }

    void scan() {
        site.clock().advance(Duration.ofHours(1));
        site.editor().scan();
    }

    /** A check of the orders, as the project file would have it. */
    String saved(String name) {
        return Documents.toFlowYaml(Checks.toFileForm(site.backend()
                        .checks()
                        .find("orders", name)
                        .orElseThrow()
                        .definition()))
                .strip();
    }
}
