package dev.assay.server.pages.form;

import dev.assay.data.FieldType;
import dev.assay.engine.Reread;
import dev.assay.error.AssayException;
import dev.assay.project.Dataset;
import dev.assay.project.Item;
import dev.assay.scan.Datasets;
import dev.assay.server.Backend;
import dev.assay.sql.Field;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Remembers datasets' fields, since the form is drawn anew at each key stroke and opening a dataset takes time. */
final class FieldCache {
    private static final Duration FRESH_FOR = Duration.ofMinutes(5);

    private record Reading(Fields fields, Instant at) {}

    private final Backend backend;
    private final Map<String, Reading> readings = new ConcurrentHashMap<>();

    FieldCache(Backend backend) {
        this.backend = backend;
    }

    /** What is known without touching the data. */
    Fields known(Item item) {
        Reading reading = readings.get(item.name());
        return reading == null ? new Fields(profiled(item), "") : reading.fields();
    }

    /** Opens the dataset, unless that was done a moment ago. */
    void refresh(Item item) {
        Instant now = backend.workspace().clock().instant();
        Reading last = readings.get(item.name());
        if (item instanceof Dataset
                && (last == null
                        || !last.fields().trouble().isEmpty()
                        || last.at().plus(FRESH_FOR).isBefore(now))) {
            readings.put(item.name(), new Reading(read(item, now), now));
        }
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
