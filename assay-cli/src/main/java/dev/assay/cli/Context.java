package dev.assay.cli;

import dev.assay.cli.terminal.Terminal;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/**
 * All that a command takes from its process, so that tests can run one in theirs.
 *
 * @param folder the working folder
 * @param interactive a person is watching on a terminal
 */
public record Context(
        Path folder,
        Map<String, String> environment,
        Clock clock,
        PrintWriter out,
        PrintWriter err,
        boolean interactive,
        Interrupts interrupts) {
    private static final int USUAL_WIDTH = 100;
    private static final int LEAST_WIDTH = 40;

    public Terminal output() {
        return terminal(out);
    }

    public Terminal errors() {
        return terminal(err);
    }

    /** The variable's value; empty when it is unset. */
    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    /** The path as the user would write it. */
    public String label(Path path) {
        return (path.startsWith(folder) && !path.equals(folder) ? folder.relativize(path) : path).toString();
    }

    private Terminal terminal(PrintWriter writer) {
        boolean colour = interactive
                && variable("NO_COLOR").isEmpty()
                && !variable("TERM").equals("dumb");
        return new Terminal(writer, colour, interactive ? width() : Terminal.UNLIMITED);
    }

    private int width() {
        String columns = variable("COLUMNS");
        return columns.matches("[0-9]{1,4}") ? Math.max(LEAST_WIDTH, Integer.parseInt(columns)) : USUAL_WIDTH;
    }
}
