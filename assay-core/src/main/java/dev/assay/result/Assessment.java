package dev.assay.result;

import dev.assay.data.Impact;
import java.util.List;

/**
 * How much an alarm matters.
 *
 * @param reason a sentence that says what decided the level
 * @param tags those of the limits that its metrics broke
 */
public record Assessment(Impact level, String reason, List<String> tags, List<ImpactValue> metrics) {}
