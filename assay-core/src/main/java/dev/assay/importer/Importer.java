package dev.assay.importer;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import dev.assay.project.Checks;
import dev.assay.project.Project;
import dev.assay.project.ProjectLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns data contracts and dbt properties files into one project file. Each check goes through the project file's own
 * validator, so the result always loads, and what would not is listed instead.
 *
 * @param projectFile where the result will stand, which its paths are relative to
 * @param data a folder, file or pattern with {@code {name}} that holds the rows, in place of a database
 * @param server which of a contract's servers holds the rows; the first when absent
 */
public record Importer(
        Path projectFile, @Nullable Path data, @Nullable String server) {
    /** The notes say what the user has yet to do before a scan. */
    public record Imported(String yaml, int datasets, int checks, List<Skipped> skipped, List<String> notes) {}

    public Imported run(List<Path> files) {
        Draft draft = new Draft();
        files.forEach(file -> read(file, draft));
        if (draft.sheets().isEmpty()) {
            throw new InvalidInput("There is no table in " + (files.size() == 1 ? "this file" : "these files")
                    + ", and so nothing to import.");
        }
        Whereabouts whereabouts = new Whereabouts(data, Objects.requireNonNull(projectFile.getParent()));
        Map<String, Node.Mapping> places = new HashMap<>();
        draft.sheets().forEach(sheet -> places.put(sheet.name(), whereabouts.of(sheet)));
        Function<Draft.Sheet, Node.Mapping> place = sheet -> Objects.requireNonNull(places.get(sheet.name()));
        Project bare = ProjectLoader.parse(yaml(whereabouts, draft, place), projectFile, Map.of());
        String yaml = yaml(whereabouts, draft, sheet -> {
            List<Node.Mapping> checks = valid(bare, sheet, draft);
            return checks.isEmpty() ? place.apply(sheet) : place.apply(sheet).with("checks", Node.list(checks));
        });
        Project project = ProjectLoader.parse(yaml, projectFile, Map.of());
        List<Skipped> skipped = draft.skipped().stream()
                .sorted(Comparator.comparing(
                        Skipped::location,
                        Comparator.nullsLast(
                                Comparator.comparing(Location::file).thenComparingInt(Location::line))))
                .toList();
        return new Imported(
                yaml + comments(skipped),
                project.items().size(),
                project.items().stream().mapToInt(item -> item.checks().size()).sum(),
                skipped,
                whereabouts.notes());
    }

    private void read(Path path, Draft draft) {
        Foreign file = new Foreign(Documents.readYaml(path), String.valueOf(path.getFileName()));
        if (file.isMap() && ContractReader.reads(file)) {
            new ContractReader(draft, file).read(server);
        } else if (file.isMap() && DbtReader.reads(file)) {
            new DbtReader(draft).read(file);
        } else {
            throw file.refusal(
                    "is neither a contract of the Open Data Contract Standard 3, which has 'apiVersion', nor a dbt file with a list of 'models', 'sources', 'seeds' or 'snapshots'.");
        }
    }

    private static String yaml(Whereabouts whereabouts, Draft draft, Function<Draft.Sheet, Node.Mapping> dataset) {
        List<Node.Entry> sources = whereabouts.sources();
        Node.Mapping top =
                sources.isEmpty() ? Node.Mapping.EMPTY : Node.Mapping.EMPTY.with("sources", Node.map(sources));
        return Documents.toYaml(top.with(
                "datasets",
                Node.map(draft.sheets().stream()
                        .map(sheet -> new Node.Entry(sheet.name(), dataset.apply(sheet)))
                        .toList())));
    }

    /** Leaves out exact repeats, and numbers checks that would share a name. */
    private static List<Node.Mapping> valid(Project bare, Draft.Sheet sheet, Draft draft) {
        Set<String> seen = new HashSet<>();
        Set<String> names = new HashSet<>(Set.of("score", "well_formed"));
        List<Node.Mapping> checks = new ArrayList<>();
        for (Draft.Candidate candidate : sheet.checks()) {
            try {
                String name =
                        Checks.fromFile(bare, sheet.name(), candidate.check()).name();
                if (seen.add(Documents.toJson(candidate.check()))) {
                    String free = name;
                    for (int number = 2; !names.add(free); number++) {
                        free = name + "_" + number;
                    }
                    checks.add(
                            free.equals(name)
                                    ? candidate.check()
                                    : candidate.check().with("name", free));
                }
            } catch (InvalidInput refused) {
                draft.skip(candidate.origin(), candidate.what(), refused);
            }
        }
        return checks;
    }

    private static String comments(List<Skipped> skipped) {
        return skipped.isEmpty()
                ? ""
                : skipped.stream()
                        .map(one -> "#   "
                                + (one.what() + ": " + one.reason()).replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]+", " ") + "\n")
                        .collect(Collectors.joining("", "\n# Not carried over:\n", ""));
    }
}
