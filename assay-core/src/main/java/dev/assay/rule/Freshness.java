package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.engine.DataFile;
import dev.assay.error.CheckError;
import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Exprs;
import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

record Freshness(@Nullable String field) implements DataRule, Registered {
    static final RuleType TYPE = RuleType.measure(
                    "freshness",
                    Operand.OPTIONAL_FIELD,
                    Unit.SECONDS,
                    given -> new Freshness(given.isSubjectEmpty() ? null : given.probedField()))
            .described(
                    "The age in seconds of the field's latest value or, without a field, of the newest file. It looks at the whole dataset in any scan, and fails without a value.",
                    "{freshness: loaded_at, max: 24h}")
            .fitting(FieldType.DATE, FieldType.TIMESTAMP);

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return field == null ? List.of() : List.of(field);
    }

    @Override
    public Subject subject() {
        return new Subject("the age of the " + latest(), Unit.SECONDS);
    }

    @Override
    public String sentence() {
        return "Measure the age of the " + latest() + ".";
    }

    @Override
    public boolean isMetadata() {
        return true;
    }

    @Override
    public boolean showsMasked(Scope scope) {
        return field != null && scope.masks().hides(scope.item(), field);
    }

    @Override
    public Probe bind(Binding binding) {
        Instant now = binding.binder().now();
        ZoneId zone = binding.binder().zone();
        if (field == null) {
            DataFile newest = binding.table().files().stream()
                    .max(Comparator.comparing(DataFile::modified))
                    .orElseThrow(
                            () -> new CheckError(
                                    "The dataset is not made of files, so 'freshness' needs a field that holds dates or times."));
            return new Probe.Measuring(
                    List.of(), Probe.Reach.WHOLE_DATASET, none -> age(newest.name(), newest.modified(), now));
        }
        Measure latest = new Measure.Aggregated(Exprs.aggregate("max", Readings.time(binding.field(field))));
        return new Probe.Measuring(List.of(latest), Probe.Reach.WHOLE_DATASET, values -> {
            if (values.get(0) instanceof Value.Date day) {
                return age(day.text(), day.date().atStartOfDay(zone).toInstant(), now);
            }
            return values.get(0) instanceof Value.Timestamp moment
                    ? age(moment.text(), moment.time().toInstant(), now)
                    : Observation.Verdict.of(
                            Outcome.FAIL,
                            "There is no value of " + field + ", so nothing shows that the data is fresh.");
        });
    }

    private Observation age(String which, Instant time, Instant now) {
        BigDecimal seconds = Ages.seconds(time, now);
        String age = Unit.SECONDS.format(seconds.abs()) + (seconds.signum() < 0 ? " in the future." : " old.");
        return new Observation.Measured(Value.of(seconds), "The " + latest() + ", " + which + ", is " + age);
    }

    private String latest() {
        return field == null ? "newest file" : "latest " + field;
    }
}
