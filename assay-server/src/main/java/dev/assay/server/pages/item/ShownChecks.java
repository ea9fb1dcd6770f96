package dev.assay.server.pages.item;

import dev.assay.server.pages.view.Link;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * Which of an item's checks this browser shows. A cookie holds those that it hides, so that a new check is shown.
 * Names can be long, so each is kept as a short digest.
 */
public record ShownChecks(List<String> names, Set<String> hidden) {
    private static final String COOKIE = "assay_hidden";
    private static final Duration LIFE = Duration.ofDays(365);

    static ShownChecks of(Context context, List<Line> lines) {
        List<String> names = lines.stream()
                .map(Line::name)
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
        String kept = Objects.requireNonNullElse(context.cookie(COOKIE), "");
        return new ShownChecks(names, Set.copyOf(Arrays.asList(kept.split("-"))));
    }

    /** Makes the browser show just these. */
    void choose(Context context, Link item, List<String> chosen) {
        Set<String> shown = Set.copyOf(chosen);
        String digests = names.stream()
                .map(ShownChecks::digest)
                .filter(digest -> !shown.contains(digest))
                .collect(Collectors.joining("-"));
        context.cookie(
                new Cookie(COOKIE, digests, item.path(), (int) LIFE.toSeconds(), false, true, null, SameSite.LAX));
    }

    public static String digest(String name) {
        CRC32 sum = new CRC32();
        sum.update(name.getBytes(StandardCharsets.UTF_8));
        return Long.toString(sum.getValue(), Character.MAX_RADIX);
    }

    public boolean shows(String name) {
        return !hidden.contains(digest(name));
    }

    public String label() {
        return names.stream().filter(this::shows).count() + "/" + names.size() + " checks";
    }
}
