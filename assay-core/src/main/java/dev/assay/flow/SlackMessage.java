package dev.assay.flow;

import dev.assay.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A notice in Slack's Block Kit. Users' text goes into {@code plain_text} objects only, so it can neither mention nor
 * link. Slack takes 50 blocks, 150 characters in a header and 3,000 in a section, and has been seen to refuse blocks of
 * over about 13,000 characters together.
 */
final class SlackMessage {
    private static final int MOST_ENTRIES = 8;
    private static final int HEADER = 150;
    private static final int SECTION = 1_000;

    private SlackMessage() {}

    static Json of(Notice notice) {
        List<Json> blocks = new ArrayList<>();
        blocks.add(Json.object().put("type", "header").put("text", plain(notice.headline(), HEADER)));
        List<Notice.Entry> shown = notice.shown(MOST_ENTRIES);
        for (Notice.Entry entry : shown) {
            blocks.add(Json.object().put("type", "section").put("text", plain(entry.text(), SECTION)));
            blocks.add(context(List.of(
                    link(notice.link(entry), "Anomaly " + entry.anomaly().id()))));
        }
        Json footer = plain(notice.footer(shown.size()), SECTION);
        blocks.add(context(
                notice.link() == null ? List.of(footer) : List.of(footer, link(notice.link(), "Open the scan"))));
        return Json.object()
                .put("text", escape(notice.headline(), SECTION))
                .put("mrkdwn", false)
                .put("blocks", blocks, block -> block);
    }

    private static Json context(List<Json> elements) {
        return Json.object().put("type", "context").put("elements", elements, element -> element);
    }

    private static Json plain(String text, int longest) {
        return Json.object()
                .put("type", "plain_text")
                .put("text", escape(text, longest))
                .put("emoji", false);
    }

    private static Json link(@Nullable String url, String label) {
        return url == null
                ? plain(label, SECTION)
                : Json.object()
                        .put("type", "mrkdwn")
                        .put("text", "<" + escape(url, SECTION) + "|" + label + ">")
                        .put("verbatim", true);
    }

    /** Slack decodes these three entities and no others. A cut falls between characters, never within an entity. */
    private static String escape(String text, int longest) {
        StringBuilder escaped = new StringBuilder();
        for (int character : text.codePoints().toArray()) {
            String spelt =
                    switch (character) {
                        case '&' -> "&amp;";
                        case '<' -> "&lt;";
                        case '>' -> "&gt;";
                        default -> Character.toString(character);
                    };
            if (escaped.length() + spelt.length() >= longest) {
                return escaped + "…";
            }
            escaped.append(spelt);
        }
        return escaped.toString();
    }
}
