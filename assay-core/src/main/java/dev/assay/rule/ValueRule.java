package dev.assay.rule;

import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import dev.assay.threshold.ThresholdReader;
import java.util.List;
import java.util.Optional;

/** Judges the last value of one of an item's metrics. */
public record ValueRule(String metric) implements Registered {
    static final RuleType TYPE = RuleType.measure(
                    "value", Operand.METRIC, Unit.PLAIN, given -> new ValueRule(given.field()))
            .described(
                    "The last value of a metric of a folder, model, evaluation store or build.",
                    "{value: build_duration, max: 5m}");

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public Optional<ThresholdReader> thresholds() {
        return Optional.of(ThresholdReader.forMeasure(MetricNames.unit(metric)));
    }

    @Override
    public List<String> fields() {
        return List.of(metric);
    }

    @Override
    public Subject subject() {
        return new Subject("the value of " + metric, MetricNames.unit(metric));
    }

    @Override
    public String sentence() {
        return "Take the last value of the metric " + metric + ".";
    }
}
