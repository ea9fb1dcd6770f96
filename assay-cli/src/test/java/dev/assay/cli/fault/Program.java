package dev.assay.cli.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.cli.Main;
import dev.assay.cli.install.NativeLibraries;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts the real program in processes of its own, as the launcher does, and ends those that are left. */
final class Program implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private final Path libraries;
    private final Path folder;
    private final List<Process> started = new ArrayList<>();

    /** A process, and the file that takes both its streams. */
    record Running(Process process, Path log) {
        int exitCode() throws InterruptedException {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("it ended")
                    .isTrue();
            return process.exitValue();
        }

        String output() throws IOException {
            return Files.readString(log);
        }

        void await(Path file) throws IOException, InterruptedException {
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            while (process.isAlive() && !Files.exists(file) && System.nanoTime() < deadline) {
                Thread.sleep(5);
            }
            assertThat(file).as("after: %s", output()).exists();
        }

        /** Runs a tool whose last argument is this process's id. */
        void apply(String... tool) throws IOException, InterruptedException {
            List<String> command = Stream.concat(Stream.of(tool), Stream.of(Long.toString(process.pid())))
                    .toList();
            assertThat(new ProcessBuilder(command).start().waitFor())
                    .as("%s", command)
                    .isZero();
        }
    }

    Program(Path libraries, Path folder) {
        this.libraries = libraries;
        this.folder = folder;
    }

    /** Once for all processes, which then start faster and leave no copy behind when they are killed. */
    static Path unpackLibraries(Path into) throws IOException, InterruptedException {
        String alreadyUnpacked = System.getProperty("org.sqlite.lib.path");
        if (alreadyUnpacked != null) {
            return Path.of(alreadyUnpacked);
        }
        assertThat(new ProcessBuilder(JAVA, "-cp", CLASS_PATH, NativeLibraries.class.getName(), into.toString())
                        .start()
                        .waitFor())
                .isZero();
        return into;
    }

    Running start(String arguments) throws IOException {
        return start(List.of(), arguments);
    }

    /** The wrapper is a command that runs the rest of its line. */
    Running start(List<String> wrapper, String arguments) throws IOException {
        String classPath = Stream.of(CLASS_PATH.split(File.pathSeparator, -1))
                .map(entry -> entry.contains("duckdb_jdbc") && Files.exists(libraries.resolve("duckdb.jar"))
                        ? libraries.resolve("duckdb.jar")
                        : Path.of(entry).toAbsolutePath())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(wrapper);
        // A build that runs in the background passes on an ignored SIGINT.
        command.addAll(List.of(
                "env",
                "--default-signal=INT",
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
                "-Dorg.sqlite.lib.path=" + libraries,
                "-cp",
                classPath,
                Main.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        Path log = folder.resolve("process-" + started.size() + ".log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        started.add(process);
        return new Running(process, log);
    }

    @Override
    public void close() {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }
}
