package dev.assay.cli;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Terminal;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;

/** One line on a terminal's error stream that says what is going on, and is gone when the work is done. */
final class ProgressLine {
    private static final String SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
    private static final String ERASE_LINE = "\r\033[K";
    private static final int QUIET_MILLIS = 600;
    private static final int TICK_MILLIS = 100;

    private final Terminal terminal;
    private final Supplier<String> status;
    private int ticks;
    private boolean done;

    private ProgressLine(Terminal terminal, Supplier<String> status) {
        this.terminal = terminal;
        this.status = status;
    }

    /** Work that ends quickly shows nothing. */
    static <T> T during(Context context, Supplier<String> status, Supplier<T> work) {
        if (!context.interactive() || context.variable("TERM").equals("dumb")) {
            return work.get();
        }
        ProgressLine line = new ProgressLine(context.errors(), status);
        Timer timer = new Timer("assay-progress", true);
        timer.scheduleAtFixedRate(
                new TimerTask() {
                    @Override
                    public void run() {
                        line.draw();
                    }
                },
                QUIET_MILLIS,
                TICK_MILLIS);
        try {
            return work.get();
        } finally {
            timer.cancel();
            line.erase();
        }
    }

    private synchronized void draw() {
        if (!done) {
            int seconds = (QUIET_MILLIS + ticks * TICK_MILLIS) / 1000;
            Span text =
                    Span.of(SPINNER.charAt(ticks++ % SPINNER.length()) + " " + status.get() + " (" + seconds + "s)");
            terminal.writer()
                    .print(ERASE_LINE + text.clipped(terminal.width() - 1).text());
            terminal.flush();
        }
    }

    private synchronized void erase() {
        done = true;
        if (ticks > 0) {
            terminal.writer().print(ERASE_LINE);
            terminal.flush();
        }
    }
}
