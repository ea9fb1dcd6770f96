package dev.assay.rule;

import dev.assay.document.Types;
import java.util.List;

/** Leaves the verdict to a function of the user's. */
public record PythonRule(String file) implements Registered {
    static final RuleType TYPE = RuleType.table(
                    "python", Operand.FILE, given -> new PythonRule(given.subject(Types.TEXT)))
            .described(
                    "Fails when the function `process` in the file says so. Only the project file can hold one.",
                    "{python: checks/gate.py}");

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return List.of();
    }

    @Override
    public String sentence() {
        return "The function process in " + file + " gives the verdict.";
    }
}
