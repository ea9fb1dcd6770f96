package dev.assay.cli;

import dev.assay.profile.ProfileControl;
import java.util.function.Function;

/** Runs work that takes a profile, with a progress line, and stops it at Ctrl-C. */
final class Profiling {
    private Profiling() {}

    static <T> T watch(Context context, Function<ProfileControl, T> work) {
        ProfileControl control = new ProfileControl();
        context.interrupts().onInterrupt(control::cancel);
        return ProgressLine.during(
                context,
                () -> control.field().isEmpty() ? "Reading the data" : "Profiling " + control.field(),
                () -> work.apply(control));
    }
}
