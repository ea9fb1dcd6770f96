package dev.assay.spark;

import dev.assay.error.CheckError;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * The session that the url {@code spark} stands for.
 *
 * @param views for each table name that the caller gave a Dataset for, the temporary view that holds it
 */
record Surroundings(SparkSession session, Map<String, String> views) {
    static final ThreadLocal<@Nullable Surroundings> GIVEN = new ThreadLocal<>();

    static Surroundings find() {
        Surroundings given = GIVEN.get();
        if (given != null) {
            return given;
        }
        boolean running = SparkSession.getActiveSession().isDefined()
                || SparkSession.getDefaultSession().isDefined();
        if (!running && System.getProperty("spark.master") == null) {
            throw CheckError.source(
                    "The url 'spark' needs a Spark session around Assay, and there is none."
                            + " Run it with spark-submit, or give the source a url such as sc://host:15002.",
                    null);
        }
        return new Surroundings(
                running ? SparkSession.active() : SparkSession.builder().getOrCreate(), Map.of());
    }

    /** A session with the same views and settings, whose changes and cancellations leave the caller's alone. */
    SparkSession copy() {
        try {
            // Both kinds of session have this method, but their common type does not.
            return (SparkSession) session.getClass().getMethod("cloneSession").invoke(session);
        } catch (ReflectiveOperationException failure) {
            throw CheckError.source(
                    "The surrounding Spark session cannot be copied. It must be running, and of Spark 4.2 or later.",
                    failure);
        }
    }
}
