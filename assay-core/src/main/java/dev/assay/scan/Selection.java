package dev.assay.scan;

import dev.assay.ScanRequest;
import dev.assay.error.InvalidInput;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.text.Nearest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The checks that a request picks, by item. */
record Selection(List<Chosen> items) {
    record Chosen(Item item, List<Check> checks) {}

    static Selection of(Project project, ScanRequest request) {
        List<Item> items = request.items().isEmpty()
                ? project.items()
                : request.items().stream().distinct().map(project::item).toList();
        List<String> names = items.stream()
                .flatMap(item -> item.checks().stream())
                .map(Check::name)
                .toList();
        for (String name : request.checks()) {
            if (!names.contains(name)) {
                throw InvalidInput.notFound("No selected item has a check '" + name + "'." + Nearest.hint(name, names));
            }
        }
        List<Chosen> checks = new ArrayList<>();
        for (Item item : items) {
            List<Check> picked = active(item).stream()
                    .filter(check -> isPicked(check, request))
                    .toList();
            if (!picked.isEmpty()) {
                checks.add(new Chosen(item, picked));
            }
        }
        if (checks.isEmpty()) {
            throw new InvalidInput(
                    names.isEmpty()
                            ? "No active check was selected: there are no checks yet. Add some under 'checks:', or let 'assay suggest' propose them."
                            : "No active check was selected. Widen the choice of items, checks, tags or category, or set a check's status to active.");
        }
        return new Selection(checks);
    }

    static List<Check> active(Item item) {
        return item.checks().stream()
                .filter(check -> check.status() == Check.Status.ACTIVE)
                .toList();
    }

    List<String> itemNames() {
        return items.stream().map(chosen -> chosen.item().name()).toList();
    }

    List<Check> checks() {
        return items.stream().flatMap(chosen -> chosen.checks().stream()).toList();
    }

    private static boolean isPicked(Check check, ScanRequest request) {
        boolean metadata = check.rule().isMetadata() && check.filter() == null;
        return (request.checks().isEmpty() || request.checks().contains(check.name()))
                && (request.tags().isEmpty()
                        || !Collections.disjoint(request.tags(), check.labels().tags()))
                && (request.category() == null || metadata == (request.category() == ScanRequest.Category.METADATA));
    }
}
