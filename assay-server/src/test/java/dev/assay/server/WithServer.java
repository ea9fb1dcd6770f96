package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a project of its own, and a server for the test to start. */
abstract class WithServer {
    @TempDir
    Path folder;

    TestServer server;

    @BeforeEach
    void prepare() {
        server = new TestServer(folder);
    }

    @AfterEach
    void stop() {
        server.close();
        assertThat(server.log()).as("an unexpected error in the log").doesNotContain("\tat ");
    }

    /** JSON written with ' for ", and ^ for '. */
    static String json(String text) {
        return text.replace('\'', '"').replace('^', '\'');
    }
}
