package dev.assay.sql.parse;

import dev.assay.data.Value;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.text.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Builds what a dotted path stands for: a field, a statistic of one, or the clock. */
final class Paths {
    private static final List<String> OF_FIELD = List.of(
            "uniqueCount",
            "uniqueRatio",
            "uniquePercent",
            "nullCount",
            "nullRatio",
            "nullPercent",
            "emptyCount",
            "emptyRatio",
            "emptyPercent",
            "min",
            "max",
            "minNum",
            "maxNum",
            "mean");
    private static final List<String> OF_VALUE = OF_FIELD.subList(0, 3);

    private Paths() {}

    static Expr build(GrammarParser.PathContext context) {
        List<GrammarParser.StepContext> steps = context.step();
        if (steps.isEmpty()) {
            String written = context.getText().toLowerCase(Locale.ROOT);
            if (written.equals("$rowcount")) {
                return new Expr.Statistic(null, null, "rowCount");
            } else if (written.equals("current_date") || written.equals("current_timestamp")) {
                return Exprs.call(written);
            }
        }
        GrammarParser.PartContext last =
                steps.isEmpty() ? null : steps.get(steps.size() - 1).part();
        if (last == null || last.dollar == null) {
            return new Expr.Name(parts(context, steps));
        }
        List<GrammarParser.StepContext> before = steps.subList(0, steps.size() - 1);
        GrammarParser.StepContext keyed = before.isEmpty() ? null : before.get(before.size() - 1);
        Value key = null;
        if (keyed != null && keyed.literal() != null) {
            Value written = Words.literal(keyed.literal());
            key = keyed.minus != null && written instanceof Value.Num num
                    ? Value.of(num.number().negate())
                    : written;
            before = before.subList(0, before.size() - 1);
        }
        return new Expr.Statistic(
                String.join(".", parts(context, before)),
                key,
                statistic(Words.name(last.name()), key == null ? OF_FIELD : OF_VALUE));
    }

    private static List<String> parts(GrammarParser.PathContext context, List<GrammarParser.StepContext> steps) {
        List<String> parts = new ArrayList<>(List.of(Words.name(context.part().name())));
        for (GrammarParser.StepContext step : steps) {
            if (step.part() == null && step.literal().STRING() == null) {
                throw new SqlSyntaxException(
                        "Square brackets take the name of a nested field, or a value before a statistic as in status['A'].$uniqueCount.");
            }
            parts.add(
                    step.part() == null
                            ? Words.literal(step.literal()).text()
                            : Words.name(step.part().name()));
        }
        return List.copyOf(parts);
    }

    private static String statistic(String written, List<String> known) {
        return known.stream()
                .filter(written::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new SqlSyntaxException("There is no statistic $" + written + " here."
                        + Nearest.hint(
                                "$" + written,
                                known.stream().map(name -> "$" + name).toList())));
    }
}
