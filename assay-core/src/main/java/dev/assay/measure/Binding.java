package dev.assay.measure;

import dev.assay.engine.Table;
import dev.assay.sql.Binder;
import dev.assay.sql.Field;
import dev.assay.threshold.Series;

/** What a rule sees while it binds to a dataset. */
public interface Binding {
    Table table();

    /** Another dataset of the project. */
    Table table(String dataset);

    /** Binds users' SQL. It also holds the scan's time and the project's zone. */
    Binder binder();

    /** The check's earlier measurements, for a rule that judges against them itself. */
    Series history();

    /** Whether the values of this field must stay out of messages. */
    boolean isMasked(Field field);

    default Field field(String name) {
        return table().schema().field(name);
    }
}
