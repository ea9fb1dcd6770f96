package dev.assay.spark;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.error.InvalidInput;
import dev.assay.result.ScanResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Scans a program's own Datasets. In the project they are tables of a source whose url is {@code spark}.
 *
 * <pre>{@code
 * try (Assay assay = Assay.open(Path.of("assay.yaml"))) {
 *     ScanResult scan = SparkScan.of(assay, ScanRequest.all(), Map.of("orders", orders));
 * }
 * }</pre>
 */
public final class SparkScan {
    private SparkScan() {}

    /**
     * Runs checks and records them, as {@link Assay#scan(ScanRequest)} does.
     *
     * @param tables Datasets of one session, by the name that the project gives as {@code table}
     */
    public static ScanResult of(Assay assay, ScanRequest request, Map<String, Dataset<Row>> tables) {
        List<SparkSession> sessions =
                tables.values().stream().map(Dataset::sparkSession).distinct().toList();
        if (sessions.size() != 1) {
            throw new InvalidInput("Give at least one Dataset, and all from the same Spark session.");
        }
        Map<String, String> views = new HashMap<>();
        try {
            tables.forEach((table, rows) -> {
                String view = "assay_" + UUID.randomUUID().toString().replace("-", "");
                // Dropping a view also drops the cache of equal rows, so the view must differ from the caller's
                // Dataset.
                rows.where("true").createOrReplaceTempView(view);
                views.put(table, view);
            });
            Surroundings.GIVEN.set(new Surroundings(sessions.get(0), views));
            return assay.scan(request);
        } finally {
            Surroundings.GIVEN.remove();

            views.values().forEach(sessions.get(0).catalog()::dropTempView);
        }
    }
}
