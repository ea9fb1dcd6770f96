package dev.assay.project;

import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text of the project file that may hold {@code ${NAME}} or {@code ${NAME:-default}}, read from the environment only when needed. */
public record Setting(String template, @Nullable Location location) {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{([A-Za-z_]\\w*+)(?::-([^}]{0,4096}+))?}");

    /** Its refusals never quote the text, which may be a secret. */
    public static final Type<Setting> TYPE = Types.ANY_TEXT
            .unless(
                    text -> text.contains("${")
                            && VARIABLE.matcher(text).replaceAll("").contains("${"),
                    "has a malformed variable. Write ${NAME} or ${NAME:-default}.")
            .then((text, place) -> new Setting(text, place.node().location()));

    /**
     * The text with its variables filled in. As in a shell, the default also replaces an empty variable.
     *
     * @throws InvalidInput if one is unset and has no default
     */
    public String resolve(Map<String, String> environment) {
        if (isLiteral()) {
            return template;
        }
        return VARIABLE.matcher(template).replaceAll(variable -> {
            String value = environment.get(variable.group(1));
            String fallback = variable.group(2);
            if (fallback != null && (value == null || value.isEmpty())) {
                return Matcher.quoteReplacement(fallback);
            }
            if (value == null) {
                String message = "The environment variable " + variable.group(1)
                        + " is not set. Set it, or give a default: ${" + variable.group(1) + ":-default}.";
                throw new InvalidInput(List.of(new Fault(Fault.Kind.INVALID, location, "", message)));
            }
            return Matcher.quoteReplacement(value);
        });
    }

    /** Whether it reads nothing from the environment. */
    public boolean isLiteral() {
        return !template.contains("${");
    }

    /** Says nothing of the text, which may be a secret. */
    @Override
    public String toString() {
        return location == null ? "a setting" : "the setting at " + location.label();
    }
}
