package dev.assay.rule;

import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.util.List;

/** Stands in for the rule of a stored check that the project no longer allows, so that it ends in {@code error} and not in silence. */
public record InvalidRule(String name, String reason) implements Rule {
    @Override
    public Kind kind() {
        return Kind.TABLE;
    }

    @Override
    public List<String> fields() {
        return List.of();
    }

    @Override
    public Subject subject() {
        return new Subject("the value", Unit.PLAIN);
    }

    @Override
    public String sentence() {
        return "This check is no longer valid; edit or archive it. " + reason;
    }
}
