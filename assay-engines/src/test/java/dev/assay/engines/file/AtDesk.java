package dev.assay.engines.file;

import java.nio.file.Path;
import java.time.ZoneId;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a desk of its own. */
public abstract class AtDesk {
    @TempDir
    protected Path folder;

    protected Desk desk;

    @BeforeEach
    void openDesk() {
        desk = new Desk(folder, ZoneId.of("Europe/Berlin"));
    }

    @AfterEach
    void closeDesk() {
        desk.close();
    }
}
