package dev.assay.project;

import dev.assay.data.Outcome;
import dev.assay.document.Block;
import dev.assay.document.Documents;
import dev.assay.document.Faults;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.rule.InvalidRule;
import dev.assay.rule.Rule;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Adds the checks that were made over HTTP to a project, whose file may have changed since. */
final class StoredChecks {
    private StoredChecks() {}

    static Project addTo(Project project, List<String> definitions) {
        ApiReader reader = new ApiReader(project);
        Map<String, Map<String, Check>> byItem = new HashMap<>();
        for (Item item : project.items()) {
            Map<String, Check> checks = new LinkedHashMap<>();
            item.checks().forEach(check -> checks.put(check.name(), check));
            byItem.put(item.name(), checks);
        }
        for (String definition : definitions) {
            Node.Mapping body = (Node.Mapping) Documents.parseJson(definition);
            Map<String, Check> checks = byItem.get(text(body, ApiForm.ITEM));
            if (checks != null) {
                checks.computeIfAbsent(text(body, "name"), name -> read(reader, body, definition));
            }
        }
        return project.withItems(project.items().stream()
                .map(item -> item.withChecks(
                        List.copyOf(byItem.getOrDefault(item.name(), Map.of()).values())))
                .toList());
    }

    private static Check read(ApiReader reader, Node.Mapping body, String definition) {
        try {
            return reader.read(body);
        } catch (InvalidInput stale) {
            Block block = Place.root(body, "The check", new Faults()).block();
            Rule rule = new InvalidRule(
                    text(body, ApiForm.RULE),
                    stale.faults().stream().map(Fault::message).collect(Collectors.joining(" ")));
            Check.Labels labels = new Check.Labels(
                    block.get(CheckKeys.DESCRIPTION), block.value(CheckKeys.TAGS), block.get(CheckKeys.OWNER));
            Check.Cost cost = new Check.Cost(null, BigDecimal.ONE, 0, null, List.of());
            return new Check(
                    text(body, ApiForm.ITEM),
                    text(body, "name"),
                    rule,
                    null,
                    null,
                    List.of(),
                    Outcome.FAIL,
                    Outcome.NOT_ASSERTED,
                    block.value(CheckKeys.STATUS),
                    null,
                    labels,
                    cost,
                    null,
                    definition);
        }
    }

    private static String text(Node.Mapping body, String key) {
        return body.find(key).orElse(null) instanceof Node.Scalar scalar ? scalar.text() : "";
    }
}
