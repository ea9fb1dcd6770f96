package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The 21 checks on a local Spark 4, beside Deequ on its Spark 3.5 and the baseline's SQL. Maven fetches both Sparks. */
final class OnSpark implements Scenario {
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
        String spark = jars(rig, "spark");
        maven("-Dquick", "-Plauncher", "-pl", "assay-spark", "-am", "package");
        String assay = absolute("target/install/lib/*") + ":" + absolute("assay-spark/target/launcher/classes");
        Path project = rig.project(
                name(),
                "sources: {local: {url: spark}}\n" + Rig.suite(data).replace("path:", "source: local\n    path:"));
        List<String> scan = java(spark + ":" + assay, "dev.assay.cli.Main", "scan");
        String sql = Rig.resource("baseline.sql")
                .replace("FILTER (", "FILTER (WHERE ")
                .replace("regexp_matches", "regexp_like")
                .replace("\\", "\\\\")
                .replace("FROM orders", "FROM parquet.`" + data + "`");

        List<Timing> times = rig.race(
                new Contender(scan, project, Map.of(), () -> Rig.delete(project.resolve(".assay")), Set.of(0, 1)),
                program(rig, "DeequSuite", jars(rig, "deequ"), data.toString()),
                program(rig, "SparkSql", spark, sql.split(";\n")));
        String work = "21 checks, " + Numbers.count(rows) + " rows on Spark";
        return List.of(
                Figure.speedUp(work, times.get(0), "Deequ", times.get(1), 1.7),
                Figure.slowDown(work, times.get(0), "SQL by hand", times.get(2), 1.2));
    }

    /** The class path of a profile of {@code peers.xml}. */
    private static String jars(Rig rig, String profile) throws Exception {
        Path folder = rig.home().resolve("jars").resolve(profile);
        maven("-f", "assay-bench/peers.xml", "-P" + profile, "-DoutputDirectory=" + folder);
        return folder + "/*";
    }

    private static void maven(String... arguments) throws Exception {
        List<String> command = Stream.concat(Stream.of("mvn", "-B", "-q"), Stream.of(arguments))
                .toList();
        ProcessBuilder maven = new ProcessBuilder(command).redirectErrorStream(true);
        Process process = maven.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " failed:\n" + output);
        }
    }

    /** Compiled only now, so that the build needs no peer's libraries. */
    private static Contender program(Rig rig, String name, String jars, String... arguments) throws Exception {
        Path folder = rig.folder(name);
        Files.writeString(folder.resolve(name + ".java"), Rig.resource(name + ".java.txt"));
        Contender.of(folder, List.of(tool("javac"), "-proc:none", "-cp", jars, name + ".java"))
                .run();
        List<String> command = java(jars + ":.", name);
        command.addAll(List.of(arguments));
        return Contender.of(folder, command);
    }

    private static Path absolute(String inCheckout) {
        return Path.of(inCheckout).toAbsolutePath();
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
