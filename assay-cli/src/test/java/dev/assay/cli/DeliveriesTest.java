package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetupTest;
import dev.assay.scan.Services;
import dev.assay.store.Delivery;
import dev.assay.store.Paging;
import dev.assay.store.Store;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How messages reach targets that are well, down, slow or busy. Each command is a process of its own to the store. */
class DeliveriesTest {
    @TempDir
    Path folder;

    private Shell shell;
    private Receiver receiver;

    @BeforeEach
    void start() throws IOException {
        receiver = new Receiver(0);
        shell = new Shell(folder).env("HOOK", receiver.url("/T0KEN")).write("orders.csv", "id,größe\n1,\n");
        project("{webhook: '${HOOK}'}", "");
    }

    @AfterEach
    void stop() {
        receiver.close();
    }

    private void project(String actions, String more) {
        shell.write(
                "assay.yaml",
                "datasets: {orders: {path: orders.csv, checks: [{not_null: größe, preview_limit: 0}]}}\nflows: {tell: {when: {event: anomaly}, do: ["
                        + actions + "]}}\n" + more);
    }

    private String scanAfter(int seconds) {
        return shell.at(Shell.START.plusSeconds(seconds)).run("scan").expect(1).err();
    }

    private List<Delivery> deliveries() {
        try (Store store = Services.store().open(folder, null, true)) {
            return store.read(transaction ->
                    transaction.deliveries().list(null, Paging.ALL).items());
        }
    }

    @Test
    void aWebhookIsSignedAndMayLogIn() throws GeneralSecurityException {
        project("{webhook: {url: '${HOOK}', secret: '${SECRET}'}}", "");
        shell.env("SECRET", "sésame").env("HOOK", receiver.url("/").replace("//", "//me:pw@"));
        assertThat(scanAfter(0)).isEmpty();

        Receiver.Request request = receiver.take().get(0);
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec("sésame".getBytes(StandardCharsets.UTF_8), "HmacSHA256"));
        assertThat(request.headers().getFirst("X-Assay-Signature"))
                .isEqualTo("sha256="
                        + HexFormat.of().formatHex(mac.doFinal(request.body().getBytes(StandardCharsets.UTF_8))));
        assertThat(Base64.getDecoder()
                        .decode(request.headers().getFirst("Authorization").substring(6)))
                .asString()
                .isEqualTo("me:pw");
    }

    @Test
    void aTargetThatWasDownGetsTheMessageFromALaterRunAndItsAddressIsNowhere() throws IOException {
        int port = receiver.port();
        receiver.close();
        assertThat(scanAfter(0)).contains("tell", "refused the connection").doesNotContain("T0KEN", "127.0.0.1");

        receiver = new Receiver(port);
        assertThat(scanAfter(1)).isEmpty();
        assertThat(scanAfter(2)).isEmpty();
        assertThat(receiver.take())
                .extracting(request -> request.json().get("scan").asInt())
                .containsExactly(1);
        assertThat(Files.readString(folder.resolve(".assay/assay.db"), StandardCharsets.ISO_8859_1))
                .doesNotContain("T0KEN", "127.0.0.1");
    }

    @Test
    void aTargetThatNeverAnswersHoldsUpNeitherTheCommandNorAnotherTarget() {
        project("{webhook: '" + receiver.url("/silent") + "'}, {webhook: '${HOOK}'}", "");

        assertThat(scanAfter(0)).contains("did not answer in time");
        assertThat(deliveries())
                .extracting(Delivery::action, Delivery::state)
                .containsExactly(tuple(1, Delivery.State.DELIVERED), tuple(0, Delivery.State.PENDING));
    }

    @Test
    void aBusyTargetIsLeftAloneForAsLongAsItAsks() {
        receiver.answerNext(429, "Retry-After", "90");
        assertThat(scanAfter(0)).contains("answered 429");
        String first = receiver.take().get(0).headers().getFirst("X-Assay-Delivery");

        scanAfter(89);
        assertThat(receiver.take()).isEmpty();
        scanAfter(90);
        assertThat(receiver.take())
                .extracting(request -> request.headers().getFirst("X-Assay-Delivery"))
                .containsExactly(first);
    }

    @Test
    void triesBackOffAndEndAfterThreeDays() {
        IntStream.range(0, 9).forEach(i -> receiver.answerNext(503, "Server", "test"));
        List<Integer> tries = new ArrayList<>();
        for (int second : List.of(0, 1, 2, 3, 12, 13)) {
            scanAfter(second);
            tries.add(receiver.take().size());
        }

        assertThat(tries).containsExactly(1, 1, 0, 1, 0, 1);
        assertThat(scanAfter(4 * 86_400)).contains("given up");
        assertThat(deliveries())
                .extracting(Delivery::state, Delivery::attempts)
                .containsExactly(tuple(Delivery.State.FAILED, 5));
    }

    @Test
    void aRedirectIsNotFollowedAndARefusedMessageIsNotSentAgain() {
        receiver.answerNext(307, "Location", receiver.url("/elsewhere"));
        receiver.answerNext(400, "Server", "test");
        IntStream.of(0, 60, 120).forEach(this::scanAfter);

        assertThat(receiver.take()).extracting(Receiver.Request::path).containsExactly("/T0KEN", "/T0KEN");
    }

    @Test
    void anUnsetVariableIsNamedAndTheMessageWaitsForIt() {
        project("{slack: '${LATER}'}", "");
        assertThat(scanAfter(0)).contains("LATER is not set");

        shell.env("LATER", receiver.url("/"));
        scanAfter(1);
        assertThat(receiver.take()).hasSize(1);
    }

    @Test
    void mailWaitsForTheRightPasswordAndForEncryptionWhereThatIsAskedFor() throws Exception {
        GreenMail mail = new GreenMail(ServerSetupTest.SMTP.dynamicPort());
        mail.start();
        try {
            mail.setUser("assay@example.com", "assay", "right");
            String smtp = "smtp: {host: 127.0.0.1, port: " + mail.getSmtp().getPort()
                    + ", user: assay, password: '${PASSWORD}', from: assay@example.com";
            project("{email: {to: [data@example.com, finance@example.com]}}", smtp + "}");
            shell.env("PASSWORD", "wr0ng");
            assertThat(scanAfter(0)).contains("refused the user or password").doesNotContain("wr0ng");

            shell.env("PASSWORD", "right");
            project("{email: {to: [data@example.com, finance@example.com]}}", smtp + ", security: starttls}");
            assertThat(scanAfter(60)).contains("offers no encryption");

            project("{email: {to: [data@example.com, finance@example.com]}}", smtp + "}");
            assertThat(scanAfter(120)).isEmpty();
            assertThat(mail.getReceivedMessages()).hasSize(2);
            MimeMessage message = mail.getReceivedMessages()[0];
            assertThat(message.getSubject()).isEqualTo("[Assay] 1 anomaly in orders, of high impact");
            assertThat(message.getContent().toString())
                    .contains("orders: größe_not_null (high impact, new)", "assay anomaly 1");
        } finally {
            mail.stop();
        }
    }
}
