package dev.assay.impact;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.project.ImpactMetric;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Functions;
import dev.assay.sql.Operator;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

/** The six guided measures, as expressions. */
final class GuidedMeasures {
    /** A measure over many rows, and over one. */
    record Forms(Expr aggregate, Expr ofRow) {}

    private static final Expr SECONDS_A_DAY = Exprs.literal(86_400);

    private GuidedMeasures() {}

    static Forms of(ImpactMetric.GuidedMeasure measure, Field field, Instant now) {
        return switch (measure) {
            case TOTAL -> over("sum", Exprs.call("abs", Exprs.read(field, Field.Reading.NUMBER)));
            case AVERAGE -> over("avg", Exprs.read(field, Field.Reading.NUMBER));
            case LARGEST -> over("max", Exprs.read(field, Field.Reading.NUMBER));
            case DISTINCT -> distinct(field);
            case AVERAGE_AGE -> age("avg", field, now);
            case OLDEST_AGE -> age("max", field, now);
        };
    }

    private static Forms over(String function, Expr value) {
        return new Forms(Exprs.aggregate(function, value), value);
    }

    private static Forms distinct(Field field) {
        if (field.type() == FieldType.NESTED) {
            throw new CheckError(
                    field.name() + " is nested, so its different values cannot be counted. Name one of its parts.");
        }
        Expr key = Exprs.read(field, Field.Reading.KEY);
        return new Forms(
                new Expr.Aggregate("count", List.of(key), true, null),
                Exprs.when(Exprs.isNull(key), Exprs.literal(0), Exprs.literal(1)));
    }

    private static Forms age(String function, Field field, Instant now) {
        BigDecimal nowSeconds =
                BigDecimal.valueOf(now.getEpochSecond()).add(BigDecimal.valueOf(now.getNano() / 1000, 6));
        Expr seconds = Exprs.binary(
                Exprs.literal(Value.of(nowSeconds)),
                Operator.MINUS,
                Exprs.call(Functions.EPOCH_SECONDS, Exprs.read(field, Field.Reading.TIME)));
        return new Forms(
                Exprs.binary(Exprs.aggregate(function, seconds), Operator.DIVIDE, SECONDS_A_DAY),
                Exprs.binary(seconds, Operator.DIVIDE, SECONDS_A_DAY));
    }
}
