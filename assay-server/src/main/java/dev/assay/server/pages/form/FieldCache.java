package dev.assay.server.pages.form;

import dev.assay.data.FieldType;
import dev.assay.engine.Reread;
import dev.assay.error.AssayException;
import dev.assay.project.Dataset;
import dev.assay.project.Item;
import dev.assay.scan.Datasets;
import dev.assay.server.Backend;
import dev.assay.server.service.Background;
import dev.assay.sql.Field;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Remembers datasets' fields, since form and search are drawn at each key stroke and opening a dataset takes time. */
public final class FieldCache {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Backend backend;
    private final Map<String, Fields> readings = new ConcurrentHashMap<>();
    private CompletableFuture<?> opening = CompletableFuture.completedFuture(true);

    public FieldCache(Backend backend) {
        this.backend = backend;
    }

    /** What is known without touching the data. */
    Fields known(Item item) {
        return Objects.requireNonNullElseGet(readings.get(item.name()), () -> new Fields(profiled(item), ""));
    }

    /** Opens the dataset. A form asks for this once, after it has been shown. */
    void refresh(Item item) {
        if (item instanceof Dataset) {
            readings.put(item.name(), read(item, backend.workspace().clock().instant()));
        }
    }

    /** The names that opening the dataset gave; none if it has not been opened. */
    public Set<String> names(Item item) {
        Fields read = readings.get(item.name());
        return read == null ? Set.of() : read.types().keySet();
    }

    /** Opens those that have never been opened. A slow source is left to answer in the background. */
    public void learn(List<Item> items) {
        startOpening(items)
                .handle((done, failure) -> true)
                .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private synchronized CompletableFuture<?> startOpening(List<Item> items) {
        List<Item> unread = items.stream()
                .filter(item -> item instanceof Dataset && !readings.containsKey(item.name()))
                .toList();
        if (opening.isDone() && !unread.isEmpty()) {
            opening = CompletableFuture.runAsync(
                    () -> unread.forEach(this::refresh),
                    work -> Background.threads("assay: reading field names")
                            .newThread(work)
                            .start());
        }
        return opening;
    }

    private Fields read(Item item, Instant now) {
        Map<String, FieldType> profiled = profiled(item);
        try (Datasets datasets = backend.workspace().datasets(now)) {
            Map<String, FieldType> types = new LinkedHashMap<>();
            for (Field field : Reread.untilSettled(
                    () -> datasets.table(item.name()).schema().fields())) {
                types.put(field.name(), field.type());
                // Only a profile knows the parts of a nested field.
                profiled.entrySet().stream()
                        .filter(part -> part.getKey().startsWith(field.name() + "."))
                        .forEach(part -> types.put(part.getKey(), part.getValue()));
            }
            return new Fields(types, "");
        } catch (AssayException unreadable) {
            return new Fields(profiled, unreadable.getMessage());
        }
    }

    private Map<String, FieldType> profiled(Item item) {
        Map<String, FieldType> types = new LinkedHashMap<>();
        if (item instanceof Dataset) {
            backend.profiling()
                    .latest(item.name())
                    .ifPresent(profile -> profile.allFields().forEach(field -> types.put(field.name(), field.type())));
        }
        return types;
    }
}
