package dev.assay.store.jdbc;

import static dev.assay.store.jdbc.Results.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.assay.anomaly.Anomaly;
import dev.assay.engine.Login;
import dev.assay.result.ScanResult;
import dev.assay.store.ScanRecorder;
import dev.assay.store.Store;
import dev.assay.store.StoreProvider;
import dev.assay.testing.TestDatabase;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test has a schema of its own in one database. */
class PostgresStoreTest implements ScanContract, AnomalyContract, CheckContract, SharingContract {
    private static final TestDatabase DATABASE = TestDatabase.postgresql();
    private static final AtomicInteger SCHEMAS = new AtomicInteger();

    @TempDir
    Path folder;

    private final Login login =
            login(DATABASE.url() + "?currentSchema=store" + SCHEMAS.incrementAndGet(), DATABASE.password());
    private TestStore place;

    private static Login login(String url, String password) {
        return new Login("store", url, DATABASE.user(), password);
    }

    @BeforeEach
    void prepare() {
        place = new TestStore(folder, login);
    }

    @AfterEach
    void close() {
        place.close();
    }

    @Override
    public TestStore place() {
        return place;
    }

    @Test
    void itKeepsToItsOwnSchemaAndReadingMakesNone() {
        DATABASE.execute("CREATE TABLE public.scans (theirs text)");
        try (TestStore usual = new TestStore(folder, login(DATABASE.url(), DATABASE.password()))) {
            assertThat(usual.open(true).read(ScanRecorder::storedChecks)).isEmpty();
            assertThatThrownBy(() -> DATABASE.execute("COMMENT ON SCHEMA assay IS ''"))
                    .hasStackTraceContaining("does not exist");

            usual.full(1, rows("ids"));
            DATABASE.execute("SELECT took_nanos FROM assay.scans");
        }
        assertThat(folder.resolve(".assay")).doesNotExist();
    }

    @Test
    void aWrongLoginIsNamedWithoutItsSecret() {
        StoreProvider stores = new JdbcStoreProvider();

        assertThatThrownBy(() -> stores.open(folder, login(DATABASE.url(), "wr0ng"), false))
                .hasMessageContaining("refused the login")
                .hasMessageNotContaining("wr0ng");
        assertThatThrownBy(() -> stores.open(folder, login(DATABASE.url() + "_absent", DATABASE.password()), false))
                .hasMessageContaining("cannot be reached");
        assertThatThrownBy(() -> stores.open(folder, login("postgres://assay:wr0ng@127.0.0.1/x", ""), false))
                .hasMessageContaining("jdbc:postgresql://")
                .hasMessageNotContaining("wr0ng");
    }

    @Test
    void lostConnectionsFreeTheirTurnsAndAreReplaced() {
        place.full(1, rows("ids"));
        Store.Turn lost = place.store().takeTurn(List.of("orders"));
        place.full(2, rows("ids"));
        DATABASE.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = 'assay' AND datname = current_database()");

        place.open(false).takeTurn(List.of("orders")).close();
        lost.close();
        assertThat(place.full(3, rows("ids")).id()).isEqualTo(3);
    }

    @Test
    void aCopyOfTheEmbeddedStoreGoesOnWhereThatLeftOff() {
        StoreProvider stores = new JdbcStoreProvider();
        assertThatThrownBy(() -> stores.copy(folder, login)).hasMessageContaining("nothing to copy");
        ScanResult first;
        try (TestStore embedded = new TestStore(folder, null)) {
            first = embedded.full(1, elaborate(), rows("ids", 1));
        }

        assertThat(stores.copy(folder, login)).containsEntry("scans", 1L).containsEntry("measurements", 2L);
        assertThat(place.<Optional<ScanResult>>read(
                        transaction -> transaction.scans().result(1)))
                .contains(first);
        assertThat(place.full(2, rows("ids", 1, 2)).anomalies())
                .extracting(Anomaly::id, Anomaly::occurrences)
                .containsExactly(tuple(2L, 2), tuple(4L, 2), tuple(5L, 1));
        assertThatThrownBy(() -> stores.copy(folder, login)).hasMessageContaining("not empty");
    }
}
