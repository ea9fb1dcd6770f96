package dev.assay.sql.render;

import dev.assay.sql.Query;
import java.time.ZoneId;

/** Writes bound trees in an engine's SQL. What the engine cannot do is a {@link CheckError} that names it. */
public record Renderer(Dialect dialect, ZoneId zone) {
    /** A query fit to stand inside another, or to be exported. Its outputs keep their names. */
    public String query(Query query) {
        throw new UnsupportedOperationException();
    }

    /** A query whose answer goes to {@code Cells}, which finishes its exact quotients. */
    public String answer(Query query) {
        throw new UnsupportedOperationException();
    }
}
