package dev.assay.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.access.Role;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any body ends in a result or a documented refusal. An input is a letter that picks the operation, then the body. */
class AnyBodyTest {
    private static final List<String> OPERATIONS = List.of(
            "PUT /api/quality-checks/2",
            "POST /api/quality-checks/dry-run",
            "POST /api/quality-checks/1/accept",
            "POST /api/items/orders/quick-rules?preview=true",
            "POST /api/items/churn/metrics",
            "POST /api/scans?wait=true",
            "PATCH /api/anomalies/1",
            "PATCH /api/anomalies",
            "POST /api/anomalies/1/comments",
            "POST /api/tokens");

    private static final int TRIES_PER_VALUE = 2;
    private static final Pattern VALUE =
            Pattern.compile("\"[^\"]*\"(?=[,}\\]])|(?<=[ \\[])(-?[0-9][0-9.e-]*|true|false|null)(?=[,}\\]])");
    private static final List<String> AWKWARD = Stream.of(
                    "null",
                    "true",
                    "[]",
                    "[null]",
                    "[[]]",
                    "{}",
                    "{'': {}}",
                    "''",
                    "' '",
                    "'\\u0000'",
                    "'^\\'`;--'",
                    "'😀'",
                    "'email'",
                    "'" + "x".repeat(20_000) + "'",
                    "0",
                    "-1",
                    "NaN",
                    "1e400",
                    "1e-400",
                    "99999999999999999999",
                    "'1e400s'",
                    "'999999999999 days'",
                    "'0000-01-01'",
                    "'9999-12-31T23:59:59-18:00'",
                    "'%s{0}$1'")
            .map(WithServer::json)
            .toList();

    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) {
        server = new TestServer(folder)
                .write("assay.yaml", TestServer.SHOP + "    mask: [email]\nmodels: {churn: {}}\n")
                .start();
        server.editor().create(WithServer.json("{'item': 'orders', 'rule': 'not_null', 'fields': ['customer']}"));
        server.editor().scan();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static Stream<String> seeds() {
        return Stream.of(
                        "a{'rule': 'between', 'fields': ['amount'], 'properties': {'min': 0, 'max': 1e3, 'inclusive_max': false}, 'coverage': 0.9, 'tags': ['a'], 'time_limit': '9s', 'points': 2}",
                        "a{'rule': 'row_count', 'properties': {'relative': {'direction': 'changes_by', 'success': 5, 'warning': 10, 'look_back': '2 runs'}}, 'partition_by': ['region']}",
                        "a{'rule': 'schema', 'fields': ['amount'], 'properties': {'types': {'amount': 'number'}}, 'status': 'draft'}",
                        "b{'item': 'orders', 'rule': 'not_null', 'fields': ['customer'], 'impact_metrics': [{'name': 'T', 'guided': {'measure': 'total', 'field': 'amount'}, 'pattern': '{{short}}', 'limit': {'max': 1}}]}",
                        "b{'item': 'orders', 'rule': 'satisfies', 'properties': {'expression': 'amount / 2 > 1 OR customer rlike ^a.*^'}, 'filter': 'region IN (^EMEA^)'}",
                        "b{'item': 'orders', 'rule': 'distribution', 'fields': ['region'], 'properties': {'shares': {'EMEA': [45, 55]}}}",
                        "b{'item': 'orders', 'rule': 'metric', 'fields': ['amount'], 'properties': {'comparison': 'percentage_change', 'min': -30}, 'filter': 'order_id = 1'}",
                        "b{'item': 'orders', 'rule': 'aggregate', 'properties': {'expression': 'sum(amount)', 'adaptive': {'sensitivity': 'low'}}}",
                        "b{'item': 'orders', 'rule': 'expected_values', 'fields': ['amount'], 'properties': {'values': [10, '30'], 'nulls': 'fail'}}",
                        "c{'partition': {}, 'strategy': 'full'}",
                        "d{'field': 'region', 'kind': 'distribution', 'values': ['EMEA'], 'top': 1, 'change': [10], 'individual': true, 'percent': 2}",
                        "d{'field': 'amount', 'kind': 'valid-values', 'min': 0, 'max': '9', 'where': 'amount < 1', 'name': 'n', 'time_limit': '1m'}",
                        "e{'version': 1, 'metrics': {'auc': 0.9, 'loss': {'train': 1e-3}, 'algorithm': 'x'}, 'at': '2027-01-01'}",
                        "f{'items': ['orders'], 'incremental': true, 'at': '2027-01-02T06:00:00+01:00', 'partition': {'order_id': '1'}, 'category': 'data_integrity'}",
                        "g{'status': 'acknowledged', 'tags': ['a'], 'assignee': null, 'comment': 'c'}",
                        "h{'ids': [1, 2], 'status': 'resolved'}",
                        "i{'text': '\\u0000\\ud83d\\ude00'}",
                        "j{'name': 'ci', 'role': 'viewer', 'link': true}")
                .map(WithServer::json);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachSeedIsTaken(String seed) {
        assertThat(send(seed.getBytes(StandardCharsets.UTF_8)).status()).isBetween(200, 201);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyValueInAnyPlaceEndsInAResultOrARefusal(String seed) {
        Random random = new Random(seed.hashCode());
        VALUE.matcher(seed)
                .results()
                .forEach(value -> random.ints(TRIES_PER_VALUE, 0, AWKWARD.size())
                        .mapToObj(AWKWARD::get)
                        .map(awkward -> seed.substring(0, value.start()) + awkward + seed.substring(value.end()))
                        .forEach(input -> send(input.getBytes(StandardCharsets.UTF_8))));
    }

    static Reply send(byte[] input) {
        String[] operation =
                OPERATIONS.get(Math.floorMod(input[0] - 'a', OPERATIONS.size())).split(" ");
        Reply reply = server.as(Role.ADMIN)
                .send(
                        operation[0],
                        operation[1],
                        BodyPublishers.ofByteArray(Arrays.copyOfRange(input, 1, input.length)));

        assertThat(reply.status())
                .as(() -> new String(input, StandardCharsets.UTF_8) + reply.text() + server.log())
                .isLessThan(500);
        assertThat(reply.text())
                .as(() -> new String(input, StandardCharsets.UTF_8))
                .doesNotContain("@example.com", "Exception");
        return reply;
    }
}
