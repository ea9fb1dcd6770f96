package dev.assay.project;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.flow.FlowKeys;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys at the top of a project file. */
public final class ProjectKeys {
    private static final Key<Setting> URL =
            Key.required("url", Setting.TYPE, "It says where the database is, as in jdbc:postgresql://host/name.");
    private static final Key<Setting> USER = Key.optional("user", Setting.TYPE, "The user to sign in as.");
    private static final Key<Setting> PASSWORD =
            Key.optional("password", Setting.TYPE, "The password; best read from the environment.");

    /** Reads a source without its name. */
    private static final Type<Source> SOURCE = Types.block(List.of(URL, USER, PASSWORD), block -> {
        Setting url = block.get(URL);
        Setting user = block.get(USER);
        Setting password = block.get(PASSWORD);
        return url == null ? null : new Source("store", url, user, password);
    });

    static final Key<String> CRON = Key.required(
            "cron",
            Types.TEXT.then((cron, place) -> Schedule.vet(cron, place)),
            "It says when to scan, in the project's zone, as in '0 3 * * *'.");
    static final Key<List<String>> SCHEDULED_ITEMS =
            Key.withDefault("items", Types.listOf(Types.TEXT), "[]", "The items to scan; by default all.");
    static final Key<Boolean> INCREMENTAL =
            Key.withDefault("incremental", Types.BOOLEAN, "false", "Whether to read only what is new.");
    static final List<Key<?>> OF_SCHEDULE = List.of(CRON, SCHEDULED_ITEMS, INCREMENTAL);

    static final Key<ZoneId> TIMEZONE = Key.withDefault(
            "timezone",
            Types.parsed(Shape.Simple.TEXT, "a time zone such as UTC or Europe/Berlin", ProjectKeys::zone),
            "UTC",
            "The zone of timestamps that have none; never the machine's.");
    static final Key<List<String>> INCLUDE = Key.withDefault(
            "include", Types.listOf(Types.TEXT), "[]", "More files of the same shape, as paths or globs.");
    static final Key<Map<String, Node.Scalar>> VARS = Key.withDefault(
            "vars",
            Types.mapOf(Types.SCALAR),
            "{}",
            "Values that SQL reads as `:name`; `--var name=value` replaces one.");
    static final Key<Map<String, Source>> SOURCES =
            Key.withDefault("sources", Types.mapOf(SOURCE), "{}", "Databases and clusters, by name.");
    static final Key<Source> STORE =
            Key.optional("store", SOURCE, "A PostgreSQL database to keep history in, in place of `.assay/assay.db`.");
    static final Key<Map<String, Place>> SCHEDULES =
            section("schedules", OF_SCHEDULE, "Scans that the server starts by itself, by name.");
    static final Key<String> PUBLIC_URL = Key.optional(
            "public_url",
            Types.TEXT
                    .where(
                            url -> url.matches("https?://[^/?#@\\s]+(/[^?#\\s]*)?"),
                            "an address such as https://assay.example.com")
                    .then((url, place) -> url.endsWith("/") ? url.substring(0, url.length() - 1) : url),
            "The server's address behind a proxy, and the base of links in messages.");
    static final Key<List<String>> EXTERNAL_TAGS = Key.withDefault(
            "external_tags",
            Types.listOf(Types.TEXT),
            "[]",
            "Tags that another catalogue owns, which an impact metric may not add.");
    static final Key<String> PYTHON = Key.withDefault(
            "python",
            Types.TEXT,
            "python3",
            "The interpreter of Python checks: a command, or a path relative to this file.");

    private ProjectKeys() {}

    public static List<Key<?>> all() {
        List<Key<?>> keys = new ArrayList<>(List.of(TIMEZONE, INCLUDE, VARS, SOURCES, STORE));
        for (ItemKind kind : ItemKind.values()) {
            keys.add(kind.section());
        }
        keys.addAll(List.of(SCHEDULES, FlowKeys.FLOWS, FlowKeys.SMTP, PUBLIC_URL, EXTERNAL_TAGS, PYTHON));
        return keys;
    }

    /** A map of names to blocks that are read later, since they refer to one another. */
    static Key<Map<String, Place>> section(String name, List<Key<?>> keys, String help) {
        return Key.withDefault(
                name, new Type<>(new Shape.MapOf(new Shape.Keys(keys)), ProjectKeys::places), "{}", help);
    }

    private static Map<String, Place> places(Place section) {
        Block block = section.block();
        Map<String, Place> places = new LinkedHashMap<>();
        for (Node.Entry entry : block.entries()) {
            if (entry.key().isBlank()) {
                block.fault(entry.key(), "A name under " + section.name() + " must not be empty.");
            }
            // A fault of the whole block belongs on the line of its name.
            Node value = entry.value() instanceof Node.Mapping mapping
                    ? new Node.Mapping(mapping.entries(), entry.location())
                    : entry.value();
            places.put(entry.key(), section.child(entry.key(), value));
        }
        return places;
    }

    private static Optional<ZoneId> zone(String name) {
        try {
            return Optional.of(ZoneId.of(name));
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }
}
