package dev.assay.project;

import dev.assay.document.Key;
import dev.assay.document.Place;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The sections of a project file that hold items. */
public enum ItemKind {
    DATASET("datasets", "Tables of rows: files, database tables and queries, by name."),
    FOLDER("folders", "Trees of files, by name."),
    MODEL("models", "Models whose metrics `assay record` is given, by name."),
    EVALUATION_STORE("evaluation_stores", "Evaluations of predictions, by name.");

    private final String sectionName;
    private final String help;

    ItemKind(String sectionName, String help) {
        this.sectionName = sectionName;
        this.help = help;
    }

    static Optional<ItemKind> bySection(String name) {
        return Arrays.stream(values())
                .filter(kind -> kind.sectionName.equals(name))
                .findFirst();
    }

    public String sectionName() {
        return sectionName;
    }

    Key<Map<String, Place>> section() {
        return ProjectKeys.section(sectionName, keys(), help);
    }

    public List<Key<?>> keys() {
        List<Key<?>> own =
                switch (this) {
                    case DATASET -> DatasetReader.KEYS;
                    case FOLDER -> ItemKeys.OF_FOLDER;
                    case MODEL -> List.of();
                    case EVALUATION_STORE -> ItemKeys.OF_EVALUATION_STORE;
                };
        return Stream.concat(own.stream(), Stream.<Key<?>>of(ItemKeys.MIN_SCORE, ItemKeys.CHECKS))
                .toList();
    }
}
