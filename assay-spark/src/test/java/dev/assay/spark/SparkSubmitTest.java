package dev.assay.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.result.ScanResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A job under spark-submit, whose two executors are processes of their own and have none of Assay's classes. */
class SparkSubmitTest {
    @Test
    void aJobScansItsDatasetOnSeparateExecutors(@TempDir Path home) throws IOException, InterruptedException {
        Path jars = Files.createDirectory(home.resolve("jars"));
        Files.createFile(home.resolve("RELEASE"));
        for (String entry : SparkProcesses.serverClassPath()) {
            Path jar = Path.of(entry);
            if (entry.endsWith(".jar") && !jar.getFileName().toString().startsWith("assay-")) {
                Files.copy(jar, jars.resolve(jars.toFile().list().length + "-" + jar.getFileName()));
            }
        }
        Files.writeString(home.resolve("assay.yaml"), """
                sources: {cluster: {url: spark}}
                datasets:
                  orders:
                    source: cluster
                    table: orders
                    checks:
                      - {name: sum, aggregate: sum(id), min: 0}
                      - {name: keys, unique: code}

                      - {name: elsewhere, forbidden_values: executor, values: [driver]}
                  endless: {source: cluster, table: endless, checks: [{name: slow, aggregate: max(id % 7), min: 0, time_limit: 1s}]}
                """);
        Process job = SparkProcesses.start(
                home,
                Map.of(
                        "spark.executor.memory",
                        "600m",
                        "spark.executor.extraJavaOptions",
                        SparkProcesses.QUICK_START,
                        "spark.master.rest.enabled",
                        "false"),
                List.of(
                        "org.apache.spark.deploy.SparkSubmit",
                        "--master",
                        "local-cluster[2,1,600]",
                        "--class",
                        Job.class.getName(),
                        "spark-internal"));
        try {
            assertThat(job.waitFor(4, TimeUnit.MINUTES)).isTrue();
        } finally {
            SparkProcesses.stop(job);
        }
        assertThat(Files.readString(home.resolve("spark.log")))
                .contains(
                        "sum=pass 4999950000",
                        "keys=fail 99.998",
                        "elsewhere=pass 100",
                        "time limit",
                        "still running: 3");
    }

    public static final class Job {
        private Job() {}

        public static void main(String[] arguments) throws IOException {
            try (SparkSession spark = SparkSession.builder().getOrCreate();
                    Assay assay = Assay.open(Path.of("assay.yaml"))) {
                spark.range(1_000_000_000_000_000L).createOrReplaceTempView("endless");
                Dataset<Row> orders = spark.range(0, 100_000, 1, 4)
                        .selectExpr(
                                "id",
                                "greatest(id, 1) AS code",
                                "java_method('java.lang.System', 'getProperty', 'spark.master', 'executor') AS master")
                        .selectExpr("id", "code", "if(master = 'executor', master, 'driver') AS executor");
                ScanResult scan = SparkScan.of(assay, ScanRequest.all(), Map.of("orders", orders));
                scan.results()
                        .forEach(result -> System.out.println(result.check() + "="
                                + result.outcome().word() + " " + result.value().text() + " " + result.message()));
                System.out.println("still running: " + spark.range(3).count());
            }
        }
    }
}
