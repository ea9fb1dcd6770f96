package dev.assay.scan;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Table;
import dev.assay.project.Project;
import dev.assay.sql.Binder;
import dev.assay.sql.Field;
import java.time.Instant;
import java.util.Map;

/** The project's datasets as of one time, each opened once, with the engine sessions that hold them. PLACEHOLDER(lead) */
public final class Datasets implements AutoCloseable {
    public Datasets(Project project, Map<String, String> environment, Instant at) {}

    /** The dataset, narrowed by its own filter. Ask again after a {@code Reread}. */
    public Table table(String name) {
        throw new UnsupportedOperationException();
    }

    public EmbeddedEngine embedded() {
        throw new UnsupportedOperationException();
    }

    public Binder binder() {
        throw new UnsupportedOperationException();
    }

    /** Which values of the dataset must stay hidden. */
    public boolean isMasked(String dataset, Field field) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
