package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs commands in this process, as a user would in a folder. The clock moves on an hour with each. */
public final class Shell {
    public static final Instant START = Instant.parse("2027-01-01T00:00:00Z");

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>(Map.of("PATH", System.getenv("PATH")));
    private Instant now = START;
    private boolean interactive;

    public record Run(int exit, String out, String err) {
        public JsonNode json() {
            assertThat(out).as("the output; errors were: %s", err).startsWith("{");
            return JSON.readTree(out);
        }

        /** The first result of this check in a scan's JSON. */
        public JsonNode result(String check) {
            return json().get("results")
                    .valueStream()
                    .filter(result -> result.get("check").asString().equals(check))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No result " + check + " in " + out));
        }

        public Run expect(int exitCode) {
            assertThat(exit).as("the exit code, after:%n%s%s", out, err).isEqualTo(exitCode);
            return this;
        }
    }

    public Shell(Path folder) {
        this.folder = folder;
    }

    public Shell env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /** Sets the clock for the next command. */
    public Shell at(Instant time) {
        now = time;
        return this;
    }

    public Shell onTerminal() {
        interactive = true;
        return this;
    }

    public Shell write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), text);
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public String read(String name) {
        try {
            return Files.readString(folder.resolve(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Runs a line whose arguments hold no spaces. */
    public Run run(String line) {
        return run(List.of(line.split(" ")));
    }

    public Run run(List<String> arguments) {
        return run(arguments, new Interrupts());
    }

    public Run run(List<String> arguments, Interrupts interrupts) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Clock clock = Clock.fixed(now, ZoneOffset.UTC);
        now = now.plus(Duration.ofHours(1));
        Context context = new Context(
                folder,
                Map.copyOf(environment),
                clock,
                new PrintWriter(out),
                new PrintWriter(err),
                interactive,
                interrupts);
        int exit = new Cli(context).run(arguments.toArray(String[]::new));
        return new Run(exit, out.toString(), err.toString());
    }
}
