package dev.assay.server.service;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.profile.QuickCheck;
import dev.assay.profile.QuickRule;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A quick rule, as the API and the pages take it. */
public final class QuickRuleKeys {
    private static final Key<String> FIELD = Key.required("field", Types.FIELD, "It names the field to check.");
    private static final Key<QuickRule.Kind> KIND =
            Key.required("kind", Types.word(QuickRule.Kind.class), "It is unique, valid-values or distribution.");
    private static final Key<List<String>> VALUES =
            Key.withDefault("values", Types.listOf(Types.ANY_TEXT), "[]", "The values to allow or follow.");
    private static final Key<String> MIN = Key.optional("min", Types.TEXT, "The lowest valid value.");
    private static final Key<String> MAX = Key.optional("max", Types.TEXT, "The highest valid value.");
    private static final Key<Integer> TOP =
            Key.withDefault("top", Types.integer(0, Integer.MAX_VALUE), "0", "Also this many of the commonest values.");
    private static final Key<Integer> BOTTOM =
            Key.withDefault("bottom", Types.integer(0, Integer.MAX_VALUE), "0", "Also this many of the rarest values.");
    private static final Key<List<BigDecimal>> CHANGE =
            Key.withDefault("change", Types.listOf(Types.PERCENT), "[]", "How far each share may move.");
    private static final Key<Boolean> INDIVIDUAL =
            Key.withDefault("individual", Types.BOOLEAN, "false", "One check for each value.");
    private static final Key<String> NAME = Key.optional("name", Types.TEXT, "The check's name.");
    private static final Key<String> WHERE = Key.optional("where", Types.TEXT, "Another breaking condition.");
    private static final Key<BigDecimal> POINTS = Key.optional("points", Types.NUMBER, "What a failure costs.");
    private static final Key<BigDecimal> PERCENT =
            Key.optional("percent", Types.PERCENT, "The share of rows that costs those points.");
    private static final Key<Integer> PREVIEW_LIMIT =
            Key.optional("preview_limit", Types.integer(0, Integer.MAX_VALUE), "How many failing rows to keep.");
    private static final Key<String> TIME_LIMIT = Key.optional("time_limit", Types.TEXT, "How long the check may run.");
    private static final Key<String> SEVERITY =
            Key.optional("severity", Types.TEXT, "It is fail, the default, or warn.");

    public static final List<Key<?>> ALL = List.of(
            FIELD,
            KIND,
            VALUES,
            MIN,
            MAX,
            TOP,
            BOTTOM,
            CHANGE,
            INDIVIDUAL,
            NAME,
            WHERE,
            POINTS,
            PERCENT,
            PREVIEW_LIMIT,
            TIME_LIMIT,
            SEVERITY);

    public record Wanted(QuickRule rule, Profiling.Edits edits) {}

    private QuickRuleKeys() {}

    /** Null once a fault has been reported to the block. */
    public static @Nullable Wanted read(Block body) {
        String field = body.get(FIELD);
        QuickRule.Kind kind = body.get(KIND);
        QuickCheck.Costs usual = QuickCheck.Costs.USUAL;
        QuickCheck.Costs costs = new QuickCheck.Costs(
                Objects.requireNonNullElse(body.get(POINTS), usual.points()),
                Objects.requireNonNullElse(body.get(PERCENT), usual.percent()),
                Objects.requireNonNullElse(body.get(PREVIEW_LIMIT), usual.previewLimit()),
                Objects.requireNonNullElse(body.get(TIME_LIMIT), usual.timeLimit()));
        if (field == null || kind == null) {
            return null;
        }
        QuickRule rule = new QuickRule(
                field,
                kind,
                body.value(VALUES),
                body.get(MIN),
                body.get(MAX),
                body.value(TOP),
                body.value(BOTTOM),
                body.value(CHANGE),
                body.value(INDIVIDUAL));
        return new Wanted(rule, new Profiling.Edits(body.get(NAME), body.get(WHERE), costs, body.get(SEVERITY)));
    }
}
