package dev.assay.project;

import dev.assay.document.Documents;
import dev.assay.document.Faults;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.rule.MaskedNames;
import dev.assay.rule.Scope;
import dev.assay.sql.Trust;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads single checks for a project, and turns them from one form into the other. Refusals are {@link InvalidInput}. */
public final class Checks {
    private Checks() {}

    /** Reads the API's form, trusted as far as anything sent over HTTP. Each fault's key is a path in the body. */
    public static Check fromApi(Project project, Node body) {
        return new ApiReader(project).read(body);
    }

    /** Reads the file's form, trusted as the project file is. */
    public static Check fromFile(Project project, String item, Node check) {
        Faults faults = new Faults();
        CheckReader reader = new CheckReader(
                scopes(project, Trust.PROJECT_FILE).apply(item), project.item(item), project.externalTags());
        Check read = reader.read(Place.root(check, "This", faults));
        faults.throwIfAny();
        return Objects.requireNonNull(read);
    }

    /**
     * Refuses, as a conflict, a check whose name is taken or that follows the same metric as an active one.
     *
     * @param project with its stored checks
     * @param replaced the name of the check that this one is an edit of
     */
    public static void refuseConflicts(Project project, Check check, @Nullable String replaced) {
        Item item = project.item(check.item());
        Conflicts conflicts = new Conflicts(item.minScore() != null, location -> location.labelFrom(project.folder()));
        item.checks().stream().filter(other -> !other.name().equals(replaced)).forEach(conflicts::add);
        Optional<Fault> conflict = conflicts.add(check);
        if (conflict.isPresent()) {
            throw new InvalidInput(List.of(conflict.get()));
        }
    }

    /** A {@link Check#definition()} as the project file would have it, with its name and without defaults. */
    public static Node.Mapping toFileForm(String definition) {
        return ApiForm.toFile((Node.Mapping) Documents.parseJson(definition));
    }

    static Function<String, Scope> scopes(Project project, Trust trust) {
        Set<String> datasets =
                project.datasets().stream().map(Dataset::name).collect(Collectors.toCollection(LinkedHashSet::new));
        MaskedNames masks = project.masks();
        return item -> new Scope(
                item,
                trust,
                project.zone(),
                name -> Optional.ofNullable(project.vars().get(name)),
                datasets,
                masks);
    }
}
