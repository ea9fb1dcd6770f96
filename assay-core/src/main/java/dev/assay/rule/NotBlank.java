package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.engine.Table;
import dev.assay.measure.Binding;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Functions;
import java.util.List;

record NotBlank(List<String> fields) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.row("not_blank", Operand.FIELDS, given -> new NotBlank(given.fields()))
            .described("A row fails when any of the fields is missing, empty or only white space.", "{not_blank: name}")
            .fitting(FieldType.TEXT);

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public String sentence() {
        return "Every row has " + Phrases.all(fields) + ", with more than white space.";
    }

    @Override
    public Probe bind(Binding binding) {
        Expr anyBlank = Exprs.any(fields.stream()
                .map(name -> isBlank(binding.table(), binding.field(name)))
                .toList());
        return new Probe.RowTest(Exprs.FALSE, false, new Failure.When(anyBlank), Phrases.any(fields) + " blank");
    }

    private static Expr isBlank(Table table, Field field) {
        if (!Readings.isWritten(table, field)) {
            return Readings.isMissing(field);
        }
        Expr text = Readings.text(field);
        return Exprs.or(Exprs.isNull(text), Exprs.call(Functions.IS_BLANK, text));
    }
}
