package dev.assay.project;

import dev.assay.error.Fault;
import dev.assay.error.Location;
import dev.assay.sql.Expr;
import dev.assay.sql.Trees;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the checks of one item that cannot stand beside an earlier one. */
final class Conflicts {
    private static final String METRIC = "metric";

    private record Followed(String fieldAndComparison, Optional<Expr> filter, Set<String> partitionBy) {}

    private final boolean hasScoreResult;
    private final Function<Location, String> label;
    private final Map<String, Check> byName = new HashMap<>();
    private final Map<Followed, Check> metrics = new HashMap<>();

    Conflicts(boolean hasScoreResult, Function<Location, String> label) {
        this.label = label;
        this.hasScoreResult = hasScoreResult;
    }

    Optional<Fault> add(Check check) {
        String name = check.name();
        if (name.equals("well_formed") || (hasScoreResult && name.equals("score"))) {
            return conflict(
                    check,
                    "name",
                    "Assay gives a result of its own the name '" + name + "'. Give this check another 'name'.");
        }
        Check namesake = byName.putIfAbsent(name, check);
        Check rival = followed(check)
                .map(followed -> metrics.putIfAbsent(followed, check))
                .orElse(null);
        if (rival != null) {
            return conflict(
                    check,
                    "fields",
                    "This check conflicts with the active metric check '" + rival.name() + "'" + where(rival)
                            + ", which has the same field, filter, comparison and partition_by. Put the limits into one check, or archive the other.");
        }
        return namesake == null
                ? Optional.empty()
                : conflict(
                        check,
                        "name",
                        check.item() + " already has a check named '" + name + "'" + where(namesake)
                                + ". Give this one another 'name'.");
    }

    private static Optional<Followed> followed(Check check) {
        if (!check.rule().name().equals(METRIC) || check.status() != Check.Status.ACTIVE) {
            return Optional.empty();
        }
        Optional<Expr> filter = Optional.ofNullable(check.filter())
                .map(sql -> Trees.rewrite(
                        sql.tree(),
                        node -> node instanceof Expr.Name name
                                ? new Expr.Name(name.parts().stream()
                                        .map(Conflicts::folded)
                                        .toList())
                                : node));
        Set<String> groups = check.partitionBy().stream().map(Conflicts::folded).collect(Collectors.toSet());
        return check.rule().locked().map(what -> new Followed(folded(what), filter, groups));
    }

    private static String folded(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    private String where(Check check) {
        return check.location() == null ? "" : " (" + label.apply(check.location()) + ")";
    }

    private static Optional<Fault> conflict(Check check, String key, String message) {
        return Optional.of(new Fault(Fault.Kind.CONFLICT, check.location(), key, message));
    }
}
