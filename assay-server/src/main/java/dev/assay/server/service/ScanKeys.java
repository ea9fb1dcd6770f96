package dev.assay.server.service;

import dev.assay.ScanRequest;
import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.server.http.Parameters;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The options of a scan, as the API and the pages take them. */
public final class ScanKeys {
    private static final Key<List<String>> ITEMS =
            Key.withDefault("items", Types.listOf(Types.TEXT), "[]", "The items to scan; all when empty.");
    private static final Key<List<String>> CHECKS =
            Key.withDefault("checks", Types.listOf(Types.TEXT), "[]", "Only the checks of these names.");
    private static final Key<List<String>> TAGS =
            Key.withDefault("tags", Types.listOf(Types.TEXT), "[]", "Only checks with one of these tags.");
    private static final Key<ScanRequest.Category> CATEGORY =
            Key.optional("category", Types.word(ScanRequest.Category.class), "Only checks of this category.");
    private static final Key<Map<String, String>> PARTITION =
            Key.withDefault("partition", Types.mapOf(Types.ANY_TEXT), "{}", "Only rows with these values.");
    private static final Key<Boolean> INCREMENTAL =
            Key.withDefault("incremental", Types.BOOLEAN, "false", "Read only what is new.");
    private static final Key<Boolean> ADVANCE =
            Key.withDefault("advance", Types.BOOLEAN, "false", "Move the incremental mark past a failure too.");
    private static final Key<String> AT = Key.optional("at", Types.TEXT, "The scan's time; now when absent.");

    public static final List<Key<?>> ALL = List.of(ITEMS, CHECKS, TAGS, CATEGORY, PARTITION, INCREMENTAL, ADVANCE, AT);

    private ScanKeys() {}

    /** Faults are reported to the block. */
    public static ScanRequest read(Block body, Project project) {
        List<String> items = body.value(ITEMS).stream().distinct().toList();
        List<String> known = project.items().stream().map(Item::name).toList();
        Set<String> lookup = Set.copyOf(known);
        items.stream()
                .filter(item -> !lookup.contains(item))
                .forEach(item -> body.fault(ITEMS, "The project has no item '" + item + "'." + body.hint(item, known)));
        Set<ScanRequest.Option> options = EnumSet.noneOf(ScanRequest.Option.class);
        if (body.value(INCREMENTAL)) {
            options.add(ScanRequest.Option.INCREMENTAL);
        }
        if (body.value(ADVANCE)) {
            options.add(ScanRequest.Option.ADVANCE);
        }
        Instant at = body.get(AT.as(Parameters.timeIn(project.zone())));
        return new ScanRequest(
                items, body.value(CHECKS), body.value(TAGS), body.get(CATEGORY), body.value(PARTITION), at, options);
    }
}
