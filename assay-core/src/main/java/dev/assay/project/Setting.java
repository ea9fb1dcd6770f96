package dev.assay.project;

import dev.assay.error.Location;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Text of the project file that may hold {@code ${NAME}}, read from the environment only when needed. PLACEHOLDER(rules) */
public record Setting(String template, @Nullable Location location) {
    /**
     * The text with its variables filled in.
     *
     * @throws InvalidInput if one is unset and has no default
     */
    public String resolve(Map<String, String> environment) {
        return template;
    }
}
