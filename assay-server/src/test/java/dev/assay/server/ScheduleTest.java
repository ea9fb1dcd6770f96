package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.server.service.Schedules;
import dev.assay.store.Store;
import dev.assay.testing.TestDatabase;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The clock starts on 1 March at 09:00 UTC. */
class ScheduleTest extends WithServer {
    private static final String PROJECT = """
            timezone: Asia/Tokyo
            schedules:
              nightly: {cron: "0 3 * * *", items: [orders], incremental: true}
            datasets:
              orders: {path: orders.csv, incremental: order_id, checks: [{between: amount, min: 0}]}
            """;

    @Test
    void runsAtItsTimeInTheProjectsZoneAndMovesTheMarkPastAFailure() {
        start(PROJECT);
        assertThat(nextRun()).isEqualTo("2027-03-01T18:00:00Z");
        assertThat(after(Duration.ofHours(8))).isEmpty();
        assertThat(after(Duration.ofHours(1))).containsExactly("fail");

        server.write("orders.csv", TestServer.ORDERS + "5,eve,eve@example.com,APAC,1\n");
        assertThat(after(Duration.ofDays(1))).containsExactly("pass", "fail");
        Reply scan = server.editor()
                .get("/api/scans/" + server.editor().get("/api/schedules").at("/items/0/last_scan"));
        assertThat(List.of(scan.at("/items/0/rows"), scan.at("/started_by"))).containsExactly("1", "schedule nightly");
    }

    @Test
    void timesThatWereMissedRunOnce() {
        start(PROJECT);
        server.close();
        server.clock().advance(Duration.ofDays(5));
        server.start();

        TestServer.await("the server starts it by itself", () -> !outcomes().isEmpty());
        assertThat(after(Duration.ofMinutes(1))).hasSize(1);
    }

    @Test
    void aTimeThatTheClocksSkipOrRepeatRunsOnce() {
        server.clock().advance(Duration.between(MovableClock.START, Instant.parse("2027-03-27T12:00:00Z")));
        start(PROJECT.replace("Asia/Tokyo", "Europe/Berlin").replace("0 3 *", "30 2 *"));
        assertThat(nextRun()).isEqualTo("2027-03-28T01:30:00Z");
        assertThat(after(Duration.ofMinutes(13 * 60 + 30))).hasSize(1);
        assertThat(nextRun()).isEqualTo("2027-03-29T00:30:00Z");

        assertThat(after(Duration.between(server.clock().instant(), Instant.parse("2027-10-31T00:30:00Z"))))
                .hasSize(2);
        assertThat(nextRun()).isEqualTo("2027-11-01T01:30:00Z");
    }

    @Test
    void newTimesCountFromTheEdit() {
        start(PROJECT);
        server.write("assay.yaml", PROJECT.replace("0 3 *", "0 20 *"));
        server.editor().get("/api/schedules");
        assertThat(after(Duration.ZERO)).isEmpty();
        assertThat(after(Duration.ofHours(2))).hasSize(1);
    }

    @Test
    void aScheduleWaitsForItsLastScanInsteadOfPilingUp() {
        start(PROJECT);
        Store.Turn turn = server.backend().workspace().store().takeTurn(List.of("orders"));
        try (turn) {
            for (int day = 0; day < 3; day++) {
                server.clock().advance(Duration.ofDays(1));
                server.backend().schedules().startDue();
            }
            assertThat(outcomes()).hasSize(1);
        }
        awaitScans();
        assertThat(after(Duration.ZERO)).hasSize(2);
    }

    @Test
    void twoServersOnOnePostgresStoreNeverRunOneTwice() {
        TestDatabase database = TestDatabase.postgresql();
        start(PROJECT + "store: {url: \"" + database.url() + "\", user: " + database.user() + ", password: \""
                + database.password() + "\"}\n");
        try (AssayServer second = server.another()) {
            for (int day = 1; day <= 3; day++) {
                server.clock().advance(Duration.ofDays(1));
                Stream.of(server.server(), second, server.server(), second)
                        .parallel()
                        .map(each -> each.backend().schedules())
                        .forEach(Schedules::startDue);
                awaitScans();
                assertThat(outcomes()).hasSize(day);
            }
        }
    }

    private void start(String project) {
        server.write("assay.yaml", project).start().backend().schedules().startDue();
    }

    private List<String> after(Duration time) {
        server.clock().advance(time);
        server.backend().schedules().startDue();
        awaitScans();
        return outcomes();
    }

    private String nextRun() {
        return server.editor().get("/api/schedules").at("/items/0/next");
    }

    private void awaitScans() {
        TestServer.await(
                "all scans have finished",
                () -> server.editor().get("/api/scans").each("/items", "status").stream()
                        .allMatch("finished"::equals));
    }

    private List<String> outcomes() {
        return server.editor().get("/api/scans").each("/items", "outcome");
    }
}
