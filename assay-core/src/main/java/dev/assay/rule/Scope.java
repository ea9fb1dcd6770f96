package dev.assay.rule;

import dev.assay.data.Value;
import dev.assay.document.Place;
import dev.assay.document.Refusal;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.sql.Trust;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What a check may refer to while it is read.
 *
 * @param item the one that the check is on
 * @param variables gives the value of each of the project's {@code vars}
 */
public record Scope(
        String item,
        Trust trust,
        ZoneId zone,
        Function<String, Optional<Value>> variables,
        Set<String> datasets,
        MaskedNames masks) {
    public SqlReader sql() {
        return new SqlReader(this);
    }

    /** The same, for a key whose fields are another dataset's. */
    public Scope on(String dataset) {
        return new Scope(dataset, trust, zone, variables, datasets, masks);
    }

    /** By its exact name, or else the one dataset equal but for case. */
    public Optional<String> findDataset(String name) {
        if (datasets.contains(name)) {
            return Optional.of(name);
        }
        List<String> alike = datasets.stream().filter(name::equalsIgnoreCase).toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    /** Reads the name of one of the project's datasets. */
    public Type<String> dataset() {
        return Types.TEXT
                .shaped(Shape.Simple.DATASET)
                .then((name, place) -> findDataset(name).orElseThrow(() -> noDataset(name, place)));
    }

    Refusal noDataset(String name, Place place) {
        return place.refusal("The project has no dataset '" + name + "'." + place.hint(name, datasets));
    }
}
