package dev.assay.item;

import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.document.Block;
import dev.assay.document.Documents;
import dev.assay.document.Faults;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.error.CheckError;
import dev.assay.measure.Observation;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.rule.Ages;
import dev.assay.rule.PythonRule;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Workspace;
import dev.assay.text.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a user's Python function in a process of its own. All its groups share one time limit. */
final class PythonCheck {
    private static final Duration USUAL_LIMIT = Duration.ofMinutes(1);
    private static final String RUNNER = "run_check.py";
    private static final long GRACE_MILLIS = 300;

    private final Workspace workspace;
    private final ScanControl control;
    private final String name;
    private final Path file;
    private final Duration limit;
    private final long started = System.nanoTime();

    PythonCheck(Workspace workspace, Check check, PythonRule rule, ScanControl control) {
        this.workspace = workspace;
        this.control = control;
        this.name = rule.file();
        this.limit = Objects.requireNonNullElse(check.timeLimit(), USUAL_LIMIT);
        Path declaredIn = check.location() == null
                ? workspace.projectFile().file()
                : check.location().file();
        try {
            this.file = declaredIn.resolveSibling(name).normalize();
        } catch (InvalidPathException e) {
            throw new CheckError("'" + name + "' is no path: " + e.getReason() + ".");
        }
        if (!Files.isRegularFile(file)) {
            throw new CheckError("There is no Python file " + file + ".");
        }
    }

    Observation run(Item item, @Nullable Path itemPath, Partition partition, Collection<MetricPoint> lastValues) {
        try {
            Path scratch = Files.createTempDirectory("assay-python");
            try (InputStream runner = Objects.requireNonNull(PythonCheck.class.getResourceAsStream(RUNNER))) {
                Files.copy(runner, scratch.resolve(RUNNER));
                Files.writeString(
                        scratch.resolve("request"), Documents.toJson(request(item, itemPath, partition, lastValues)));
                return answer(scratch);
            } finally {
                for (String made : List.of(RUNNER, "request", "answer.part", "answer", "")) {
                    Files.deleteIfExists(scratch.resolve(made));
                }
            }
        } catch (IOException e) {
            throw CheckError.source("Cannot use the temporary folder to run " + name + ": " + e.getMessage() + ".", e);
        }
    }

    private Observation answer(Path scratch) throws IOException {
        Path answer = scratch.resolve("answer");
        Process process = start(scratch.resolve(RUNNER), scratch.resolve("request"), answer);
        control.onCancel(() -> stop(process));
        boolean ended = Processes.endsWithin(process, limit.minusNanos(System.nanoTime() - started));
        stop(process);
        control.throwIfCancelled();
        if (!Files.exists(answer)) {
            return error(
                    ended
                            ? "ended Python with exit code " + process.exitValue() + " before it returned"
                            : "was stopped at its time limit of " + Unit.SECONDS.format(Ages.seconds(limit))
                                    + ". Raise 'time_limit' if it needs longer");
        }
        Block reply = Place.root(Documents.parseJson(Files.readString(answer)), "The answer", new Faults())
                .block();
        String message = reply.at("message").flatMap(Place::text).orElse("").strip();
        String outcome = reply.at("outcome").flatMap(Place::text).orElse("");
        String sentence = message.isEmpty() ? name + " returned " + outcome + "." : message;
        return switch (outcome) {
            case "OK" -> Observation.Verdict.of(Outcome.PASS, sentence);
            case "WARNING" -> Observation.Verdict.of(Outcome.WARN, sentence);
            case "ERROR" -> Observation.Verdict.of(Outcome.FAIL, sentence);
            case "EMPTY" -> new Observation.Absent(sentence);
            default -> error(message);
        };
    }

    private Observation error(String what) {
        return Observation.Verdict.of(Outcome.ERROR, name + " " + what + (what.endsWith(".") ? "" : "."));
    }

    private Process start(Path runner, Path request, Path answer) {
        Project project = workspace.projectFile();
        String python = project.extras().python();
        ProcessBuilder builder = new ProcessBuilder(python, runner.toString(), request.toString(), answer.toString())
                .directory(project.folder().toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(workspace.environment());
        builder.environment().putIfAbsent("PYTHONIOENCODING", "utf-8");
        try {
            return builder.start();
        } catch (IOException e) {
            throw CheckError.source(
                    "Cannot start the interpreter " + python
                            + ". Install Python 3, or give its path as 'python' at the top of the project file.",
                    e);
        }
    }

    /** Closing its input makes the runner end its whole process group, which holds orphans too. */
    private static void stop(Process process) {
        if (!process.isAlive()) {
            return;
        }
        List<ProcessHandle> children = process.descendants().toList();
        try {
            process.getOutputStream().close();
            Processes.endsWithin(process, Duration.ofMillis(GRACE_MILLIS));
        } catch (IOException alreadyClosed) {
            // It is ended by force below.
        }
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    private Node request(Item item, @Nullable Path itemPath, Partition partition, Collection<MetricPoint> lastValues) {
        Node about = Node.Mapping.EMPTY
                .with("name", item.name())
                .with("kind", item.kind())
                .with("path", Node.of(itemPath == null ? null : itemPath.toString()));
        return Node.Mapping.EMPTY
                .with("file", file.toString())
                .with("item", about)
                .with("partition", Partitions.id(partition))
                .with(
                        "last_values",
                        Node.map(lastValues.stream()
                                .map(point -> new Node.Entry(point.name(), point(point)))
                                .toList()));
    }

    private static Node point(MetricPoint point) {
        return Node.Mapping.EMPTY
                .with("value", Node.of(point.value()))
                .with("text", point.value().text())
                .with("seconds", Node.of(Ages.seconds(Instant.EPOCH, point.at())))
                .with("partition", Partitions.id(point.partition()));
    }
}
