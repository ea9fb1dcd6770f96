package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.scan.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Which scans set a flow off, and what it then says. */
class FlowsTest {
    private static final String BAD = "id,who,amount\n1,,70123\n2,,5000\n3,carol@example.com,1\n";
    private static final String GOOD = "id,who,amount\n1,a,1\n";

    @TempDir
    Path folder;

    private Shell shell;
    private Receiver receiver;

    @BeforeEach
    void start() throws IOException {
        receiver = new Receiver(0);
        shell = new Shell(folder).env("HOOK", receiver.url("/hook")).write("orders.csv", BAD);
    }

    @AfterEach
    void stop() {
        receiver.close();
    }

    private void flows(String... flows) {
        shell.write(
                "assay.yaml",
                """
                public_url: https://assay.example.com
                datasets:
                  orders:
                    path: orders.csv
                    incremental: id
                    checks:
                      - not_null: who
                        name: who
                        impact: low
                        impact_metrics:
                          - name: Revenue <!channel> & *more*
                            guided: {measure: total, field: amount}
                            limit: {max: 70000, anomaly_additional_tags: [finance]}
                  revenue:
                    query: SELECT sum(id) AS total FROM orders
                    checks: [{metric: total, min: 0}]
                flows:
                """ + Stream.of(flows).map(flow -> "  " + flow + "\n").collect(Collectors.joining()));
    }

    private void hook(String when) {
        flows("tell: {" + when + ", do: [{webhook: '${HOOK}'}]}");
    }

    /** Scans, and gives the type and news of each anomaly in each message that came. */
    private List<String> told(String options) {
        assertThat(shell.run(("scan orders " + options).strip()).err()).isEmpty();
        return receiver.take().stream()
                .map(request -> request.json()
                        .get("anomalies")
                        .valueStream()
                        .map(anomaly -> anomaly.get("type").asString() + " "
                                + anomaly.get("news").asString())
                        .collect(Collectors.joining(", ")))
                .toList();
    }

    @Test
    void oneMessageHoldsTheMetricsAndLinksButNoRowsValues() {
        hook("when: {event: anomaly}");
        shell.run("scan").expect(1);

        List<Receiver.Request> requests = receiver.take();
        assertThat(requests).hasSize(1);
        JsonNode shape = requests.get(0).json().at("/anomalies/0");
        assertThat(shape.at("/impact_metrics/0/value").asInt()).isEqualTo(75_123);
        assertThat(shape.get("url").asString()).isEqualTo("https://assay.example.com/anomalies/1");
        assertThat(requests.get(0).json().get("total").asInt()).isEqualTo(3);
        assertThat(requests.get(0).body()).doesNotContain("70123", "70,123", "5000", "5,000");
    }

    @Test
    void aCellThatAMessageQuotesIsNotSent() {
        shell.write("orders.csv", "id,amount\n1,1\n2,2\n3,carol's secret\n");
        shell.write("assay.yaml", """
                datasets: {orders: {path: orders.csv, checks: [{aggregate: sum(amount), min: 0}]}}
                flows: {tell: {when: {event: anomaly}, do: [{webhook: '${HOOK}'}, {slack: '${HOOK}'}]}}
                """);

        assertThat(shell.run("scan").expect(1).out()).contains("secret");
        assertThat(receiver.take())
                .hasSize(2)
                .allSatisfy(request -> assertThat(request.body())
                        .contains("cannot be read as a number")
                        .doesNotContain("secret", "carol"));
    }

    @Test
    void aRecurrenceIsToldOnlyWhenItIsWorse() {
        hook("when: {event: anomaly, impact: high, tags: [finance]}");
        shell.write("orders.csv", "id,who,amount\n1,,40000\n");
        assertThat(told("")).isEmpty();

        shell.write("orders.csv", "id,who,amount\n1,,40000\n2,,40000\n");
        assertThat(told("")).containsExactly("shape worse");
        assertThat(told("")).isEmpty();
    }

    @Test
    void aNewBatchIsToldButARerunAnEmptyBatchAndAnUnrecordedScanAreNot() {
        hook("when: {tags: [finance]}");
        assertThat(told("--no-record")).isEmpty();
        assertThat(told("--incremental --advance --at 2026-01-01T00:00:00Z")).containsExactly("shape new, record new");
        assertThat(told("--incremental --advance --at 2026-01-01T00:00:00Z")).isEmpty();
        assertThat(told("--incremental --advance")).isEmpty();

        shell.write("orders.csv", BAD + "4,,5\n");
        assertThat(told("--incremental --advance")).containsExactly("shape again");
    }

    @Test
    void remindersComeAtTheirIntervalUntilSomeoneAcknowledges() {
        shell.write("orders.csv", "id,who,amount\n1,,40000\n2,,40000\n");
        hook("when: {impact: high}, remind_after: 2h");

        assertThat(Stream.generate(() -> told("")).limit(5).map(List::toString))
                .containsExactly("[shape new]", "[]", "[shape reminder]", "[]", "[shape reminder]");
        shell.run("anomaly 1 --set acknowledged").expect(0);
        assertThat(told("")).isEmpty();
    }

    @Test
    void aResolvedAnomalyIsToldOnce() {
        hook("when: {event: resolved, impact: high}");
        assertThat(told("")).isEmpty();

        shell.write("orders.csv", GOOD);
        assertThat(told("")).containsExactly("shape resolved, record resolved");
        assertThat(told("")).isEmpty();
    }

    @Test
    void aScansOutcomeIsThatOfTheItemsThatTheFlowNames() {
        flows(
                "bad: {when: {event: scan, items: [revenue], outcome: fail}, do: [{webhook: '${HOOK}/bad'}]}",
                "good: {when: {event: scan, items: [revenue], outcome: pass}, do: [{webhook: '${HOOK}/good'}]}");
        shell.run("scan orders").expect(1);
        shell.run("scan").expect(1);

        assertThat(receiver.take()).extracting(Receiver.Request::path).containsExactly("/hook/good");
    }

    @Test
    void flowsThatScanEachOthersItemsComeToAnEnd() {
        flows(
                "down: {when: {event: scan, items: [orders]}, do: [{scan: [revenue]}]}",
                "up: {when: {event: scan, items: [revenue]}, do: [{scan: [orders]}]}",
                "log: {when: {event: scan}, do: [{webhook: '${HOOK}'}]}");

        assertThat(shell.run("scan revenue").expect(0).err()).contains("Scan 2 of orders: fail.");
        assertThat(receiver.take())
                .extracting(request -> request.json().get("summary").asString())
                .containsExactly("Scan of revenue: pass", "Scan of orders: fail", "Scan of revenue: pass");
    }

    @Test
    void aServerGetsAFlowsScanForItsOwnQueue() {
        flows("down: {when: {event: scan}, do: [{scan: [revenue]}]}");
        List<String> queued = new CopyOnWriteArrayList<>();
        try (Workspace workspace = Workspace.open(folder, Map.of(), Map.of(), Clock.systemUTC())) {
            workspace.dispatcher().queueScansWith((items, trigger) -> queued.add(items + " after " + trigger.flows()));
            new Assay(workspace).scan(ScanRequest.of("orders"));
        }

        assertThat(queued).containsExactly("[revenue] after [down]");
    }

    @Test
    void inSlackUsersTextIsEscapedPlainText() {
        flows("tell: {when: {event: anomaly}, do: [{slack: '${HOOK}'}]}");
        shell.run("scan").expect(1);

        Receiver.Request request = receiver.take().get(0);
        assertThat(request.json().at("/blocks/1/text/type").asString()).isEqualTo("plain_text");
        assertThat(request.json().at("/blocks/1/text/text").asString())
                .contains("Revenue &lt;!channel&gt; &amp; *more*: 75,123 (Above its limit of 70,000)");
        assertThat(request.body())
                .doesNotContain("<!channel>")
                .contains("<https://assay.example.com/anomalies/1|Anomaly 1>");
    }

    @Test
    void aSlackMessageStaysWithinSlacksLimits() {
        String checks = IntStream.range(0, 60)
                .mapToObj(
                        i -> "{not_null: who, name: '" + i + "<".repeat(150) + "', tags: ['" + "&".repeat(150) + "']}")
                .collect(Collectors.joining(", "));
        shell.write(
                "assay.yaml",
                "datasets: {orders: {path: orders.csv, checks: [" + checks
                        + "]}}\nflows: {tell: {when: {}, do: [{slack: '${HOOK}'}]}}");
        shell.run("scan").expect(1);

        Receiver.Request request = receiver.take().get(0);
        assertThat(request.json().get("blocks").size()).isLessThanOrEqualTo(50);
        assertThat(request.json().at("/blocks/1/text/text").asString())
                .hasSizeLessThanOrEqualTo(3_000)
                .endsWith("&amp;…");
        assertThat(request.body()).hasSizeLessThan(12_000).contains("And 54 more.");
    }

    @Test
    void everyFaultOfAFlowIsRefusedWithoutQuotingAnAddress() {
        flows(
                "a: {when: {event: scan, impact: high}, do: [{slack: hooks.example.com/T0/s3cret}]}",
                "b: {when: {event: resolved}, remind_after: 1h, do: [{slak: x}, {scan: [orders], slack: '${HOOK}'}]}",
                "c: {when: {}, do: [{scan: [revenu]}, {email: {to: [data@example.com]}}]}");

        assertThat(shell.run("validate").expect(2).err())
                .contains(
                        "assay.yaml:18",
                        "'impact' is only for",
                        "must be an http",
                        "Unknown key 'slak'",
                        "is one action")
                .doesNotContain("s3cret");
        flows("b: {when: {event: resolved}, remind_after: 1h, do: [{scan: orders}]}");
        assertThat(shell.run("validate").expect(2).err()).contains("only for the event anomaly");
        flows("c: {when: {}, do: [{scan: [revenu]}, {email: {to: [data@example.com]}}]}");
        assertThat(shell.run("validate").expect(2).err())
                .contains("'revenu', which is no item", "revenue", "smtp block");
    }
}
