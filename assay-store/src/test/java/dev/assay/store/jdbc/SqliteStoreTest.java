package dev.assay.store.jdbc;

import static dev.assay.store.jdbc.Results.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.error.AssayException;
import dev.assay.store.ItemLog;
import dev.assay.store.ScanRecorder;
import dev.assay.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest implements ScanContract, AnomalyContract, CheckContract, SharingContract {
    @TempDir
    Path folder;

    private TestStore place;

    @BeforeEach
    void prepare() {
        place = new TestStore(folder, null);
    }

    @AfterEach
    void close() {
        place.close();
    }

    @Override
    public TestStore place() {
        return place;
    }

    private Map<String, String> files() throws IOException {
        Map<String, String> permissions = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder.resolve(".assay"))) {
            for (Path file : files.toList()) {
                permissions.put(
                        file.getFileName().toString(),
                        PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
            }
        }
        return permissions;
    }

    @Test
    void onlyItsOwnerCanReadItAndGitIgnoresIt() throws IOException {
        place.full(1, rows("ids", 1));

        assertThat(files())
                .containsEntry("assay.db", "rw-------")
                .containsEntry("assay.db-wal", "rw-------")
                .containsEntry("assay.db-shm", "rw-------");
        assertThat(folder.resolve(".assay/.gitignore")).hasContent("*");
    }

    @Test
    void readingCreatesAndChangesNothing() throws IOException {
        assertThat(place.open(true).read(ScanRecorder::storedChecks)).isEmpty();
        assertThat(folder.resolve(".assay")).doesNotExist();

        place.full(1, rows("ids", 1));
        place.close();
        Map<String, String> before = files();
        byte[] bytes = Files.readAllBytes(folder.resolve(".assay/assay.db"));
        try (Store reader = place.open(true)) {
            assertThat(reader.<List<ItemLog.Overview>>read(
                            transaction -> transaction.items().overview()))
                    .hasSize(1);
        }
        assertThat(files()).isEqualTo(before);
        assertThat(folder.resolve(".assay/assay.db")).hasBinaryContent(bytes);
    }

    @Test
    void aNewerStoreIsLeftByteForByte() throws IOException {
        ((JdbcStore) place.store()).writeSql(sql -> sql.update("INSERT INTO store_version VALUES (999)"));
        place.close();
        byte[] bytes = Files.readAllBytes(folder.resolve(".assay/assay.db"));

        assertThatThrownBy(() -> place.open(false)).hasMessageContaining("newer release");
        assertThat(folder.resolve(".assay/assay.db")).hasBinaryContent(bytes);
    }

    @Test
    void aFolderNamedLikeAnAddressHoldsItsOwnStore() throws IOException {
        Path odd = Files.createDirectory(folder.resolve("a b?mode=ro#100%"));
        try (TestStore there = new TestStore(odd, null)) {
            there.full(1, rows("ids"));
        }
        assertThat(odd.resolve(".assay/assay.db")).isNotEmptyFile();
    }

    @Test
    void aFileThatIsNoStoreIsNamedAndLeftAlone() throws IOException {
        Path file = Files.createDirectory(folder.resolve(".assay")).resolve("assay.db");
        Files.writeString(file, "id,amount\n".repeat(100));

        assertThatThrownBy(() -> place.open(false))
                .isInstanceOf(AssayException.class)
                .hasMessageContaining(file + " is damaged");
        assertThat(file).content().isEqualTo("id,amount\n".repeat(100));
    }

    @Test
    void aFullStoreSaysSoAndKeepsWhatItHad() {
        place.full(1, rows("ids"));
        ((JdbcStore) place.store()).writeSql(sql -> sql.number("PRAGMA max_page_count = 1"));

        assertThatThrownBy(() ->
                        place.full(2, rows("ids", LongStream.range(0, 500).toArray())))
                .hasMessageContaining("the disk is full");
        assertThat(place.history("ids")).hasSize(1);
        assertThat(place.open()).isEmpty();
    }

    @Test
    void aKilledProcessLeavesNeitherItsTurnNorHalfItsWork() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process holder = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-Dorg.sqlite.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        TurnHolder.class.getName(),
                        folder.toString())
                .start();
        try {
            assertThat(holder.inputReader().readLine()).isEqualTo("holding");
            assertThat(place.store().tryTurn("held")).isEmpty();
        } finally {
            holder.destroyForcibly().waitFor();
        }

        place.store().tryTurn("held").orElseThrow().close();
        assertThat(place.full(1, rows("ids")).id()).isOne();
    }
}
