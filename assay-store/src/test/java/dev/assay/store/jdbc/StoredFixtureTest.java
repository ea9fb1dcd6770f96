package dev.assay.store.jdbc;

import static dev.assay.store.jdbc.Results.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Row;
import dev.assay.data.Strategy;
import dev.assay.data.Value;
import dev.assay.item.MetricPoint;
import dev.assay.result.ImpactValue;
import dev.assay.store.Delivery;
import dev.assay.store.ItemLog;
import dev.assay.store.Paging;
import dev.assay.store.StoredCheck;
import dev.assay.threshold.Point;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A store that release 0.1.0 wrote opens whole, in every later release. */
class StoredFixtureTest {
    @TempDir
    Path folder;

    private TestStore place;

    @BeforeEach
    void restore() throws IOException, SQLException {
        Path file =
                Files.createFile(Files.createDirectory(folder.resolve(".assay")).resolve("assay.db"));
        try (InputStream dump = getClass().getResourceAsStream("store-0.1.0.sql");
                Connection connection = Sqlite.connect(file.toString());
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(new String(dump.readAllBytes(), StandardCharsets.UTF_8));
        }
        place = new TestStore(folder, null);
    }

    @AfterEach
    void close() {
        place.close();
    }

    private static List<String> shape(TestStore of) {
        return ((JdbcStore) of.store()).readSql(sql -> sql.list("""
                SELECT t.name || '.' || c.name || ' ' || c.type FROM sqlite_master t, pragma_table_info(t.name) c
                UNION SELECT name FROM sqlite_master ORDER BY 1""", Cells::text));
    }

    @Test
    void itEndsUpWithTheTablesOfANewStore(@TempDir Path elsewhere) {
        try (TestStore fresh = new TestStore(elsewhere, null)) {
            assertThat(shape(place)).isEqualTo(shape(fresh));
        }
    }

    @Test
    void itsScansChecksAndHistoryAreThere() {
        place.store().change(transaction -> {
            assertThat(transaction.scans().list(null, Paging.ALL).items())
                    .extracting(entry -> transaction
                            .scans()
                            .result(entry.id())
                            .orElseThrow()
                            .results()
                            .size())
                    .containsExactly(1, 4, 3, 3);
            Row kept = transaction
                    .results()
                    .latest("orders")
                    .get(0)
                    .result()
                    .rows()
                    .get(0)
                    .row();
            assertThat(kept.cells().values())
                    .containsExactly(
                            Value.of(1),
                            Value.of("EU"),
                            Value.MISSING,
                            Value.of(new BigDecimal("900.25")),
                            new Value.Date(LocalDate.of(2026, 3, 1)));
            assertThat(transaction.items().overview())
                    .extracting(ItemLog.Overview::item)
                    .containsExactly("churn", "drops", "orders");
            assertThat(transaction.checks().list(null, null, Paging.ALL).items())
                    .extracting(StoredCheck::name)
                    .containsExactlyInAnyOrder("who", "first", "id_not_null", "auc_value");
            assertThat(transaction.checks().lockOf("orders", "first"))
                    .hasValueSatisfying(lock -> assertThat(place.project("{metric: amount, min: 0}")
                                    .item("orders")
                                    .checks()
                                    .get(0)
                                    .rule()
                                    .locked())
                            .contains(lock));
        });
        assertThat(place.store()
                        .series("orders", "who", Strategy.FULL, region("US"), START)
                        .latest(9, true))
                .extracting(Point::value)
                .containsExactly(Value.of(100), Value.of(100));
    }

    @Test
    void itsAnomaliesRecurAndKeepTheirTrail() {
        Anomaly again =
                place.narrowed(1, in(region("EU"), rows("who", 1))).anomalies().get(0);

        assertThat(again)
                .extracting(Anomaly::id, Anomaly::occurrences, Anomaly::status, Anomaly::tags)
                .containsExactly(1L, 4, Anomaly.Status.ACKNOWLEDGED, List.of("finance"));
        assertThat(again.impactMetrics()).extracting(ImpactValue::display).containsExactly("900.25");
        assertThat(place.anomalies().detail(1).comments())
                .extracting(Anomaly.Event::text)
                .containsExactly("Looking into it.");
    }

    @Test
    void itsOtherPartsAreThere() {
        place.store().change(transaction -> {
            assertThat(transaction
                            .marks()
                            .before("orders", START)
                            .orElseThrow()
                            .position()
                            .high())
                    .isEqualTo(Value.of(2));
            assertThat(transaction.marks().files("drops", START)).hasSize(1);
            assertThat(transaction.metrics().history("churn"))
                    .extracting(MetricPoint::value)
                    .containsExactly(Value.of(new BigDecimal("0.91")));
            assertThat(transaction.profiles().find("orders", 1).orElseThrow().fields())
                    .hasSize(5);
            assertThat(transaction.tokens().all())
                    .extracting(token -> token.name())
                    .containsExactly("ci");
            assertThat(transaction.deliveries().pending())
                    .extracting(Delivery::flow)
                    .containsExactly("finance", "finance");
        });
    }
}
