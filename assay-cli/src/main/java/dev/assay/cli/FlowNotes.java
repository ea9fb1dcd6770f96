package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.flow.Dispatcher;
import dev.assay.scan.Workspace;
import dev.assay.store.Delivery;

/** Waits for the flows that a command's scans set off, and says what its user would want to know of them. */
final class FlowNotes {
    private FlowNotes() {}

    /** Call it once the report is out. */
    static void print(Workspace workspace, Terminal errors) {
        for (Dispatcher.Attempt attempt : workspace.dispatcher().finish()) {
            String flow = "Flow " + attempt.flow() + ": ";
            if (attempt.state() != Delivery.State.DELIVERED) {
                String then =
                        attempt.state() == Delivery.State.PENDING ? "A later scan will try again." : "It was given up.";
                errors.paragraph(
                        0,
                        Style.YELLOW.on(
                                flow + "its " + attempt.kind() + " action failed. " + attempt.note() + " " + then));
            } else if (!attempt.note().isEmpty()) {
                errors.paragraph(0, Span.of(flow + attempt.note()));
            }
        }
    }
}
