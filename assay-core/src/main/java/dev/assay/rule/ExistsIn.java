package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.document.Key;
import dev.assay.document.Shape;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Failure;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Notation;
import dev.assay.sql.Numerals;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import dev.assay.sql.TimeOfDay;
import dev.assay.sql.Trust;
import dev.assay.sql.UserSql;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code exists_in} and {@code not_exists_in}. */
record ExistsIn(
        List<String> fields,
        String dataset,
        List<String> otherFields,
        @Nullable UserSql<Expr> otherFilter,
        boolean failsIfFound,
        Nulls nulls)
        implements DataRule, Registered {
    private static final Key<String> DATASET = Key.required(
            "dataset",
            Types.TEXT.shaped(Shape.Simple.DATASET),
            "It names the other dataset, which may be on any source.");
    private static final Key<List<String>> FIELDS = Key.optional(
            "fields",
            Types.nonEmptyListOf(Types.FIELD),
            "The other dataset's fields, in the same order; by default the same names.");
    private static final Key<String> REF_FILTER = Key.optional(
            "ref_filter", SqlReader.TEXT, "Only the other dataset's rows that meet this SQL condition count.");

    static final RuleType EXISTS = RuleType.row("exists_in", Operand.FIELDS, given -> read(given, false))
            .described(
                    "A row fails when its key is not in another dataset.",
                    "{exists_in: customer_id, dataset: customers, fields: [id]}")
            .taking(DATASET, FIELDS, REF_FILTER, Nulls.KEY);

    static final RuleType NOT_EXISTS = RuleType.row("not_exists_in", Operand.FIELDS, given -> read(given, true))
            .described(
                    "A row fails when its key is in another dataset.",
                    "{not_exists_in: customer_id, dataset: customers, fields: [id], ref_filter: blocked}")
            .taking(DATASET, FIELDS, REF_FILTER, Nulls.KEY);

    private static Rule read(Arguments given, boolean failsIfFound) {
        List<String> fields = given.fields();
        Scope scope = given.scope();
        String dataset = given.value(DATASET.as(scope.dataset()));
        List<String> others = Objects.requireNonNullElse(given.optional(FIELDS), fields);
        if (others.size() != fields.size()) {
            throw given.refuse(
                    FIELDS,
                    "'fields' must name " + Numbers.count(fields.size(), "field") + " of " + dataset
                            + ", one for each part of the key.");
        }
        for (int i = 0; scope.trust() == Trust.HTTP && i < fields.size(); i++) {
            // The kept rows of the open side would tell the values of the masked one.
            if (scope.masks().hides(dataset, others.get(i)) && !scope.masks().hides(scope.item(), fields.get(i))) {
                throw given.refuse(
                        FIELDS,
                        "The field '" + others.get(i) + "' of " + dataset
                                + " is masked, so only the project file may match an open field with it.");
            }
        }
        return new ExistsIn(
                fields,
                dataset,
                others,
                given.optional(REF_FILTER.as(scope.on(dataset).sql().condition())),
                failsIfFound,
                given.value(Nulls.KEY));
    }

    @Override
    public RuleType type() {
        return failsIfFound ? NOT_EXISTS : EXISTS;
    }

    @Override
    public String sentence() {
        return (failsIfFound ? "No " : "Every ") + Phrases.key(fields) + " is found in " + other() + nulls.ending();
    }

    @Override
    public Probe bind(Binding binding) {
        Schema other = binding.table(dataset).schema();
        List<Expr> key = new ArrayList<>();
        List<Expr> otherKey = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Field ours = binding.field(fields.get(i));
            Field theirs = other.field(otherFields.get(i));
            boolean bothWritten =
                    Readings.isWritten(binding.table(), ours) && Readings.isWritten(binding.table(dataset), theirs);
            Field.Reading reading = commonReading(ours, theirs, bothWritten);
            Expr left = Exprs.read(ours, reading);
            Expr right = Exprs.read(theirs, reading);
            if (Notation.of(left) == Notation.TIME_OF_DAY || Notation.of(right) == Notation.TIME_OF_DAY) {
                left = TimeOfDay.spelled(left);
                right = TimeOfDay.spelled(right);
            } else if (reading == Field.Reading.TEXT
                    && !bothWritten
                    && (ours.type() == FieldType.NUMBER || theirs.type() == FieldType.NUMBER)) {
                left = Numerals.shortest(left);
                right = Numerals.shortest(right);
            }
            boolean unlike = Readings.isDate(left) != Readings.isDate(right);
            key.add(unlike ? asTimestamp(left) : left);
            otherKey.add(unlike ? asTimestamp(right) : right);
        }
        Expr filter = otherFilter == null ? Exprs.TRUE : binding.binder().condition(otherFilter.tree(), other);
        Failure lookup = new Failure.Lookup(List.copyOf(key), dataset, List.copyOf(otherKey), filter, failsIfFound);
        return nulls.test(
                Readings.allNull(key),
                lookup,
                Phrases.key(fields) + (failsIfFound ? " found in " : " not found in ") + other());
    }

    /** Two files' keys match as written, so that 007 is not 7. Where one side has only a value, they match by value. */
    private static Field.Reading commonReading(Field ours, Field theirs, boolean bothWritten) {
        if (ours.type().isTime() && theirs.type().isTime()) {
            return Field.Reading.TIME;
        }
        if (bothWritten) {
            boolean alike = ours.column(Field.Reading.KEY).type()
                    == theirs.column(Field.Reading.KEY).type();
            return alike ? Field.Reading.KEY : Field.Reading.TEXT;
        }
        if (ours.type().isNumeric() && theirs.type().isNumeric()) {
            return Field.Reading.NUMBER;
        }
        return ours.type() == theirs.type() ? Field.Reading.VALUE : Field.Reading.TEXT;
    }

    private static Expr asTimestamp(Expr time) {
        return Readings.isDate(time) ? new Expr.Cast(time, SqlType.TIMESTAMP, false) : time;
    }

    private String other() {
        String where = otherFilter == null ? "" : " where " + otherFilter.text();
        return (otherFields.equals(fields) ? dataset : dataset + "." + Phrases.key(otherFields)) + where;
    }
}
