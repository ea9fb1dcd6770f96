package dev.assay.project;

import dev.assay.data.Value;
import dev.assay.error.InvalidInput;
import dev.assay.flow.Flow;
import dev.assay.flow.Smtp;
import dev.assay.rule.MaskedNames;
import dev.assay.text.Nearest;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A valid project file with all that it includes. */
public record Project(
        Path file,
        ZoneId zone,
        Map<String, Value> vars,
        @Nullable Source store,
        List<Item> items,
        Extras extras) {
    /**
     * What a scan of one dataset does not need.
     *
     * @param publicUrl without a slash at its end
     * @param python the interpreter of Python checks: a command's name, or an absolute path
     */
    public record Extras(
            List<Source> sources,
            List<Schedule> schedules,
            List<Flow> flows,
            @Nullable Smtp smtp,
            @Nullable String publicUrl,
            List<String> externalTags,
            String python,
            List<Include> includes) {
        public static final Extras NONE =
                new Extras(List.of(), List.of(), List.of(), null, null, List.of(), "python3", List.of());
    }

    public Project(Path file, ZoneId zone, Map<String, Value> vars, @Nullable Source store, List<Item> items) {
        this(file, zone, vars, store, items, Extras.NONE);
    }

    public Path folder() {
        return Objects.requireNonNull(file.getParent());
    }

    public Optional<Item> find(String name) {
        for (Item item : items) {
            if (item.name().equals(name)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    public Item item(String name) {
        return find(name)
                .orElseThrow(() -> InvalidInput.notFound(
                        noItem(name, items.stream().map(Item::name).toList())));
    }

    public List<Dataset> datasets() {
        return items.stream()
                .filter(Dataset.class::isInstance)
                .map(Dataset.class::cast)
                .toList();
    }

    public List<Source> sources() {
        return extras.sources();
    }

    public List<Schedule> schedules() {
        return extras.schedules();
    }

    public List<Flow> flows() {
        return extras.flows();
    }

    public @Nullable Smtp smtp() {
        return extras.smtp();
    }

    public @Nullable String publicUrl() {
        return extras.publicUrl();
    }

    public List<String> externalTags() {
        return extras.externalTags();
    }

    /** The project file and those that its {@code include}s match at this moment, so a new one shows here. */
    public List<Path> files() {
        return Stream.concat(Stream.of(file), extras.includes().stream().flatMap(include -> include.matches().stream()))
                .distinct()
                .toList();
    }

    /** Which fields are masked, with those that computed datasets pass on. */
    public MaskedNames masks() {
        return Lineage.of(datasets()).masks();
    }

    /** This project, in which the item has exactly these checks. */
    public Project withChecks(String item, List<Check> checks) {
        return withItems(items.stream()
                .map(each -> each.name().equals(item) ? each.withChecks(checks) : each)
                .toList());
    }

    public Project withItems(List<Item> others) {
        return new Project(file, zone, vars, store, others, extras);
    }

    /**
     * This project with the checks that were made over HTTP, by their definitions. The file's own win by name. One whose
     * item is gone is left out, and one that is no longer valid ends in {@code error} when it runs.
     */
    public Project withStoredChecks(List<String> definitions) {
        return definitions.isEmpty() ? this : StoredChecks.addTo(this, definitions);
    }

    static String noItem(String name, Collection<String> names) {
        return "The project has no item '" + name + "'." + Nearest.hint(name, names);
    }
}
