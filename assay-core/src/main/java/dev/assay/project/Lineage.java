package dev.assay.project;

import dev.assay.rule.MaskedNames;
import dev.assay.sql.Expr;
import dev.assay.sql.Usage;
import dev.assay.sql.UserSql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which datasets each dataset is made from, by its query or by a sub-query in its filter.
 *
 * @param ordered each after all that it is made from; those that lead into a circle are left out
 */
record Lineage(Map<String, Set<String>> inputs, List<Dataset> ordered) {
    static Lineage of(List<Dataset> datasets) {
        Map<String, String> byAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        datasets.forEach(dataset -> byAnyCase.put(dataset.name(), dataset.name()));
        Set<String> names = datasets.stream().map(Dataset::name).collect(Collectors.toSet());
        Map<String, Set<String>> inputs = new LinkedHashMap<>();
        Map<String, List<Dataset>> readers = new HashMap<>();
        Map<String, Integer> waiting = new HashMap<>();
        List<Dataset> ordered = new ArrayList<>();
        for (Dataset dataset : datasets) {
            Set<String> read = named(dataset)
                    .map(name -> names.contains(name) ? name : byAnyCase.get(name))
                    .filter(Objects::nonNull)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
            inputs.put(dataset.name(), read);
            waiting.put(dataset.name(), read.size());
            read.forEach(input ->
                    readers.computeIfAbsent(input, name -> new ArrayList<>()).add(dataset));
            if (read.isEmpty()) {
                ordered.add(dataset);
            }
        }
        for (int done = 0; done < ordered.size(); done++) {
            for (Dataset reader : readers.getOrDefault(ordered.get(done).name(), List.of())) {
                if (waiting.merge(reader.name(), -1, Integer::sum) == 0) {
                    ordered.add(reader);
                }
            }
        }
        return new Lineage(inputs, ordered);
    }

    private static Stream<String> named(Dataset dataset) {
        UserSql<Expr> filter = dataset.filter();
        Stream<String> inFilter = filter == null
                ? Stream.empty()
                : Usage.of(filter.tree()).datasets().stream().filter(name -> !name.equalsIgnoreCase(dataset.name()));
        return dataset.rows() instanceof Dataset.Computed computed
                ? Stream.concat(Usage.of(computed.query().tree()).datasets().stream(), inFilter)
                : inFilter;
    }

    /** Each circle once, from a dataset back to itself. */
    List<List<String>> circles() {
        Set<String> stuck = new LinkedHashSet<>(inputs.keySet());
        ordered.forEach(dataset -> stuck.remove(dataset.name()));
        Set<String> walked = new HashSet<>();
        List<List<String>> circles = new ArrayList<>();
        for (String start : stuck) {
            List<String> path = new ArrayList<>();
            String at = start;
            while (walked.add(at)) {
                path.add(at);
                at = inputs.getOrDefault(at, Set.of()).stream()
                        .filter(stuck::contains)
                        .findFirst()
                        .orElseThrow();
            }
            if (path.contains(at)) {
                circles.add(Stream.concat(path.stream().skip(path.indexOf(at)), Stream.of(at))
                        .toList());
            }
        }
        return circles;
    }

    MaskedNames masks() {
        MaskedNames masks = new MaskedNames();
        for (Dataset dataset : ordered) {
            masks.add(dataset.name(), dataset.mask());
            if (dataset.rows() instanceof Dataset.Computed computed) {
                masks.inherit(dataset.name(), computed.query().tree(), inputs.getOrDefault(dataset.name(), Set.of()));
            }
        }
        return masks;
    }
}
