package dev.assay.server.pages;

import dev.assay.access.Role;
import dev.assay.server.Client;
import dev.assay.server.TestServer;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server to start, and asks it for pages as a browser would. */
abstract class WithoutBrowser {
    TestServer site;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        site = new TestServer(folder);
    }

    @AfterEach
    void stop() {
        site.close();
    }

    Client visitor(Role role) {
        return site.as(role).with("Accept", "text/html").with("Content-Type", "application/x-www-form-urlencoded");
    }

    void scan() {
        site.clock().advance(Duration.ofHours(1));
        site.editor().scan();
    }
}
