package dev.assay.server.pages.form;

import dev.assay.data.FieldType;
import dev.assay.server.pages.view.Control;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The fields that the form offers.
 *
 * @param trouble why the dataset could not be opened; empty if it could, or has not been tried
 */
public record Fields(Map<String, FieldType> types, String trouble) {

    /** Then names have to be typed. */
    boolean areUnknown() {
        return types.isEmpty() && !trouble.isEmpty();
    }

    /** Those that do not fit stay on offer, since a text file's field can often be read as another type. */
    List<Control.Option> options(Predicate<FieldType> fits) {
        return types.entrySet().stream()
                .sorted(Comparator.comparing(field -> !fits.test(field.getValue())))
                .map(field -> new Control.Option(
                        field.getKey(),
                        field.getKey() + " (" + field.getValue().word() + ")",
                        fits.test(field.getValue()) ? "" : "Of other types"))
                .toList();
    }

    List<Control.Option> names() {
        return Control.Option.ofNames(List.copyOf(types.keySet()));
    }
}
