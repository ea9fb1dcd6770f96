package dev.assay.suggest;

import dev.assay.ScanRequest;
import dev.assay.data.Outcome;
import dev.assay.data.RowCounts;
import dev.assay.document.Node;
import dev.assay.engine.Reread;
import dev.assay.error.InvalidInput;
import dev.assay.profile.CheckNames;
import dev.assay.profile.Profile;
import dev.assay.profile.ProfileControl;
import dev.assay.profile.Profiles;
import dev.assay.project.Check;
import dev.assay.project.Checks;
import dev.assay.project.Dataset;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.result.CheckResult;
import dev.assay.scan.Datasets;
import dev.assay.scan.Scanner;
import dev.assay.scan.Workspace;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Proposes checks for a dataset. Each is tried on the data first, so none fails on what it came from. */
public record Suggester(Workspace workspace) {
    /** More failing rows than this show that the guess was wrong, not the rows. */
    private static final double MOST_EXCEPTIONS = 0.1;

    public record Advice(Profile profile, List<Suggestion> suggestions) {}

    /** What the dataset already checks is left out. Nothing is stored. */
    public Advice suggest(String item, ProfileControl control) {
        Profile profile = new Profiles(workspace).measure(item, control);
        List<Seen> fields = profile.allFields().stream()
                .map(field -> new Seen(profile, field))
                .toList();
        Item known = workspace.project().item(item);
        CheckNames names = new CheckNames(known);
        List<Suggestion> candidates = new Candidates(profile, fields, drifting(profile, fields), isJson(known))
                .all().stream()
                        .filter(candidate -> known.checks().stream().noneMatch(check -> covers(check, candidate)))
                        .map(candidate -> candidate.named(names.claim(candidate.name())))
                        .toList();
        return new Advice(profile, passing(item, candidates, control));
    }

    private Set<String> drifting(Profile profile, List<Seen> fields) {
        try (Datasets datasets = workspace.datasets(profile.at())) {
            return Reread.untilSettled(() -> Drift.of(datasets.table(profile.item()), fields, profile.rows()));
        }
    }

    private static boolean isJson(Item item) {
        return item instanceof Dataset dataset
                && dataset.rows() instanceof Dataset.AtPath files
                && files.path().template().matches("(?i).*\\.(nd)?json.*");
    }

    /** A draft or archived check counts too: someone has decided on it. */
    private static boolean covers(Check check, Suggestion candidate) {
        boolean sameRule = check.rule().name().equals(candidate.ruleName()) && check.filter() == null;
        if (check.name().equals(candidate.name())
                || (sameRule && (candidate.fields().isEmpty() || candidate.fit() == Suggestion.Fit.KEY))) {
            return sameRule;
        }
        return sameRule
                && candidate.fields().stream()
                        .allMatch(field -> check.rule().fields().stream().anyMatch(field.strip()::equalsIgnoreCase));
    }

    private List<Suggestion> passing(String item, List<Suggestion> candidates, ProfileControl control) {
        Map<String, CheckResult> results = tryOut(item, candidates, control);
        List<Suggestion> kept = new ArrayList<>();
        boolean keyFound = false;
        for (Suggestion candidate : candidates) {
            CheckResult result = results.get(candidate.name());
            boolean key = candidate.fit() == Suggestion.Fit.KEY;
            if (result != null && result.outcome() == Outcome.PASS && !(key && keyFound)) {
                kept.add(candidate);
                keyFound |= key;
            } else if (result != null && result.counts() != null && candidate.fit() == Suggestion.Fit.MOSTLY) {
                withExceptions(candidate, result.counts()).ifPresent(kept::add);
            }
        }
        return kept;
    }

    private static Optional<Suggestion> withExceptions(Suggestion candidate, RowCounts counts) {
        return counts.failed() == 0 || counts.failed() > MOST_EXCEPTIONS * counts.tested()
                ? Optional.empty()
                : candidate
                        .remarking("Exceptions today: " + Numbers.count(counts.failed(), "row") + ".")
                        .tolerating(counts.failed(), counts.tested());
    }

    private Map<String, CheckResult> tryOut(String item, List<Suggestion> candidates, ProfileControl control) {
        Project project = workspace.projectFile();
        List<Check> checks = candidates.stream()
                .flatMap(candidate -> check(project, item, candidate).stream())
                .toList();
        Map<String, CheckResult> results = new HashMap<>();
        if (!checks.isEmpty()) {
            Project trial = project.withChecks(item, checks);
            try (Workspace scratch = new Workspace(() -> trial, workspace.environment(), workspace.clock())) {
                ScanRequest request = ScanRequest.of(item)
                        .withChecks(checks.stream().map(Check::name).toArray(String[]::new))
                        .with(ScanRequest.Option.NO_RECORD);
                new Scanner(scratch)
                        .scan(request, control.scan())
                        .results()
                        .forEach(result -> results.put(result.check(), result));
            }
        }
        return results;
    }

    /** Nothing where a name or a value of the data is one that no check can hold. */
    private static Optional<Check> check(Project project, String item, Suggestion candidate) {
        try {
            return Optional.of(Checks.fromFile(
                    project,
                    item,
                    candidate.rule().with("name", candidate.name()).with("preview_limit", Node.of(0))));
        } catch (InvalidInput inexpressible) {
            return Optional.empty();
        }
    }
}
