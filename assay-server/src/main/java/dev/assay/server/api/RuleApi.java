package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.data.FieldType;
import dev.assay.document.JsonSchema;
import dev.assay.document.Key;
import dev.assay.json.Json;
import dev.assay.rule.Operand;
import dev.assay.rule.RuleType;
import dev.assay.rule.Rules;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import java.util.Locale;
import java.util.stream.Stream;

/** {@code /api/rules}. */
final class RuleApi {
    private RuleApi() {}

    static void register(Routes routes) {
        routes.get("/api/rules", Role.VIEWER, context -> Replies.page(context, Rules.all(), RuleApi::rule));
    }

    private static Json rule(RuleType rule) {
        Operand operand = rule.operand();
        return Json.object()
                .put("name", rule.name())
                .put("kind", rule.kind().name().toLowerCase(Locale.ROOT))
                .put("description", rule.help())
                .put("subject", operand.phrase())
                .put(
                        "subject_key",
                        operand == Operand.NONE ? null : operand.isExpression() ? "properties.expression" : "fields")
                .put("field_types", rule.fits().stream().map(FieldType::word).toList())
                .put("file_only", rule.isFileOnly())
                .put(
                        "keys",
                        Stream.concat(rule.keys().stream(), rule.thresholdKeys().stream())
                                .toList(),
                        key -> key(rule, key));
    }

    /** Where the key stands in a check's body. */
    private static String path(RuleType rule, String key) {
        if (key.equals("coverage")) {
            return key;
        }
        return "properties." + (key.equals("expression") && rule.operand().isExpression() ? "other_expression" : key);
    }

    private static Json key(RuleType rule, Key<?> key) {
        return Json.object()
                .put("name", key.name())
                .put("path", path(rule, key.name()))
                .put("required", key.isRequired())
                .put("schema", Json.of(JsonSchema.of(key)));
    }
}
