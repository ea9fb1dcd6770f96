package dev.assay.server.pages.view;

import dev.assay.document.Faults;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.server.http.Parameters;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The control that dates a scan or a recorded value. It takes no future time, which on a page is a slip.
 */
public record PastTime(Times times) {
    public static final String NAME = "at";

    public Control control(String label, Form form) {
        return Control.text(NAME, label, form)
                .placeholder("Now")
                .help("An earlier time, such as 2026-01-31 06:00, in " + times.zone() + ".");
    }

    /** Absent when the control is blank. */
    public @Nullable Instant read(Form form) {
        if (form.filled(NAME) == null) {
            return null;
        }
        Key<Instant> key = Key.optional(NAME, Parameters.timeIn(times.zone()), "The time.");
        Faults faults = new Faults();
        Instant time = Place.root(Node.Mapping.EMPTY.with(NAME, form.text(NAME).strip()), "The form", faults)
                .block(List.of(key))
                .get(key);
        faults.throwIfAny();
        if (time != null && time.isAfter(times.now())) {
            throw new InvalidInput(List.of(Fault.invalid(
                    NAME, times.minute(time) + " is in the future. Give an earlier time, or leave it blank for now.")));
        }
        return time;
    }
}
