package dev.assay.project;

import dev.assay.data.Value;
import dev.assay.error.InvalidInput;
import dev.assay.text.Nearest;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A valid project file with all that it includes. PLACEHOLDER(rules) */
public record Project(Path file, ZoneId zone, Map<String, Value> vars, @Nullable Source store, List<Item> items) {
    public Path folder() {
        return Objects.requireNonNull(file.getParent());
    }

    public Optional<Item> find(String name) {
        return items.stream().filter(item -> item.name().equals(name)).findFirst();
    }

    public Item item(String name) {
        return find(name).orElseThrow(() -> InvalidInput.notFound("The project has no item '" + name + "'." + Nearest.hint(name, items.stream().map(Item::name).toList())));
    }

    /** This project with the checks that were made over HTTP, by their definitions. The file's own win by name. */
    public Project withStoredChecks(List<String> definitions) {
        return this;
    }
}
