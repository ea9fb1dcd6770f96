package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.error.AssayException;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import dev.assay.text.Numbers;
import java.util.List;

/** Tells the user what stopped a command. */
record Problems(Context context, boolean verbose) {
    /** Prints the failure, and gives its exit code. */
    int report(Throwable failure) {
        context.out().flush();
        Terminal errors = context.errors().unwrapped();
        if (failure instanceof InvalidInput invalid) {
            invalid.faults().forEach(fault -> print(errors, line(fault)));
            if (invalid.faults().size() > 1) {
                errors.line(Numbers.count(invalid.faults().size(), "fault") + " to fix.");
            }
            new GitHubActions(context).annotate(invalid.faults());
        } else {
            print(errors, message(failure));
        }
        if (verbose) {
            failure.printStackTrace(context.err());
        }
        if (context.interrupts().isInterrupted()) {
            return ExitCode.INTERRUPTED;
        }
        return failure instanceof InvalidInput ? ExitCode.REFUSED : ExitCode.ERROR;
    }

    private String line(Fault fault) {
        Location location = fault.location();
        return location == null
                ? fault.message()
                : context.label(location.file()) + ":" + location.line() + ": " + fault.message();
    }

    private static void print(Terminal errors, String message) {
        List<String> lines = message.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            errors.line(i == 0 ? Style.RED.on("error: ") : Span.of("       "), Span.of(lines.get(i)));
        }
    }

    private String message(Throwable failure) {
        if (failure instanceof AssayException known) {
            return known.getMessage();
        }
        if (failure instanceof OutOfMemoryError) {
            return "Java ran out of memory. Give it more, as in ASSAY_JAVA_OPTS=-Xmx4g.";
        }
        return "Assay met a fault of its own: " + failure
                + (verbose ? "" : "\nRun the command again with --verbose to see where.");
    }
}
