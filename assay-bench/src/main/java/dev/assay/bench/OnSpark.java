package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The 21 checks on a local Spark, from the jars in {@code SPARK_HOME}, beside the baseline's SQL on the same Spark. */
final class OnSpark implements Scenario {
    /** Such SQL has run 1.9 times as fast as Deequ, so this much slower is still 1.7 times as fast. */
    private static final double TARGET = 1.9 / 1.7;

    private static final String BY_HAND = """
            public class ByHand {
                public static void main(String[] statements) {
                    var spark = org.apache.spark.sql.SparkSession.builder().getOrCreate();
                    for (String sql : statements) {
                        System.out.println(spark.sql(sql).collectAsList());
                    }
                }
            }
            """;

    @Override
    public String name() {
        return "spark";
    }

    @Override
    public boolean onRequest() {
        return true;
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(20_000_000);
        Path data = rig.orders(rows, "parquet");
        String spark =
                Objects.requireNonNull(System.getenv("SPARK_HOME"), "Set SPARK_HOME to a Spark 4.2.") + "/jars/*";
        Path lib = Path.of("target", "install", "lib").toAbsolutePath();
        if (!Files.isDirectory(lib.resolve("optional"))) {
            throw new IllegalStateException("Assay was built without Spark. Run: mvn -q -f spark");
        }
        Path project = rig.project(
                name(),
                "sources: {local: {url: spark}}\n" + Rig.suite(data).replace("path:", "source: local\n    path:"));
        List<String> scan = java(spark + ":" + lib + "/*:" + lib + "/optional/*", "dev.assay.cli.Main", "scan");

        Path folder = rig.folder("spark-by-hand");
        Files.writeString(folder.resolve("ByHand.java"), BY_HAND);
        Contender.of(folder, List.of(tool("javac"), "-proc:none", "-cp", spark, "ByHand.java"))
                .run();
        String sql = Rig.resource("baseline.sql")
                .replace("FILTER (", "FILTER (WHERE ")
                .replace("regexp_matches", "regexp_like")
                .replace("\\", "\\\\")
                .replace("FROM orders", "FROM parquet.`" + data + "`");
        List<String> byHand = java(spark + ":.", "ByHand");
        byHand.addAll(List.of(sql.split(";\n")));

        List<Timing> times = rig.race(
                new Contender(scan, project, Map.of(), () -> Rig.delete(project.resolve(".assay")), Set.of(0, 1)),
                Contender.of(folder, byHand));
        return List.of(Figure.slowDown(
                "21 checks, " + Numbers.count(rows) + " rows on Spark",
                times.get(0),
                "SQL by hand",
                times.get(1),
                TARGET));
    }

    private static List<String> java(String classPath, String... mainAndArguments) {
        List<String> command = new ArrayList<>(List.of(
                tool("java"),
                "-Xmx3g",
                "-Dspark.master=local[*]",
                "-Dspark.ui.enabled=false",
                "-Dspark.driver.host=127.0.0.1",
                "-cp",
                classPath));
        Stream.of("java.lang", "java.lang.invoke", "java.nio", "java.util", "sun.nio.ch", "sun.util.calendar")
                .forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        command.addAll(List.of(mainAndArguments));
        return command;
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
