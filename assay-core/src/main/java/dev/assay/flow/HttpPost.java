package dev.assay.flow;

import dev.assay.store.Delivery;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Posts a delivery's JSON. A redirect is not followed: only the project file says where messages go. */
final class HttpPost {
    private static final Duration LONGEST_PAUSE = Duration.ofHours(6);

    /** These refuse the message itself; after any other status, a mended target or address may take it. */
    private static final Set<Integer> FINAL_REFUSALS = Set.of(400, 410, 413, 415, 422);

    /** Made at the first post, not when a project is read. */
    private static final class Shared {
        static final HttpClient CLIENT = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Sender.TIME_LIMIT)
                .build();
    }

    private HttpPost() {}

    static Optional<URI> parse(String address) {
        try {
            return Optional.of(new URI(address.strip()))
                    .filter(uri -> uri.getHost() != null
                            && uri.getPort() <= 65_535
                            && ("http".equalsIgnoreCase(uri.getScheme()) || "https".equalsIgnoreCase(uri.getScheme())));
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    static void send(Delivery delivery, String address, @Nullable String secret, Instant now)
            throws InterruptedException {
        URI uri = parse(address)
                .orElseThrow(() -> Undelivered.forNow("The target is not an http:// or https:// address."));
        byte[] body = delivery.payload().getBytes(StandardCharsets.UTF_8);
        HttpRequest.Builder request = HttpRequest.newBuilder(uri)
                .timeout(Sender.TIME_LIMIT)
                .header("Content-Type", "application/json; charset=utf-8")
                .header("User-Agent", "Assay")
                .header("X-Assay-Delivery", Long.toString(delivery.id()))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        if (secret != null) {
            request.header("X-Assay-Signature", "sha256=" + sign(body, secret));
        }
        if (uri.getUserInfo() != null) {
            request.header(
                    "Authorization",
                    "Basic "
                            + Base64.getEncoder()
                                    .encodeToString(uri.getUserInfo().getBytes(StandardCharsets.UTF_8)));
        }
        try {
            HttpResponse<InputStream> response =
                    Shared.CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
            response.body().close();
            judge(response, now);
        } catch (IOException e) {
            throw Undelivered.unreachable(e);
        }
    }

    private static void judge(HttpResponse<?> response, Instant now) {
        int status = response.statusCode();
        String answer = "The target answered " + status + ".";
        if (FINAL_REFUSALS.contains(status)) {
            throw Undelivered.forGood(answer);
        } else if (status / 100 != 2) {
            Duration pause = response.headers()
                    .firstValue("Retry-After")
                    .flatMap(text -> pause(text, now))
                    .orElse(Duration.ofSeconds(status == 429 ? 2 : 0));
            throw Undelivered.forAtLeast(Collections.min(List.of(pause, LONGEST_PAUSE)), answer);
        }
    }

    /** {@code Retry-After} is a number of seconds or a date. */
    private static Optional<Duration> pause(String text, Instant now) {
        if (text.matches("\\d{1,18}")) {
            return Optional.of(Duration.ofSeconds(Long.parseLong(text)));
        }
        try {
            return Optional.of(Duration.between(now, DateTimeFormatter.RFC_1123_DATE_TIME.parse(text, Instant::from)));
        } catch (DateTimeParseException malformed) {
            return Optional.empty();
        }
    }

    private static String sign(byte[] body, String secret) {
        if (secret.isEmpty()) {
            throw Undelivered.forNow("The webhook's secret is empty. Set it, or remove 'secret'.");
        }
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(StandardCharsets.UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
