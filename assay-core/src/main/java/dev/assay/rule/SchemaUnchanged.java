package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.data.Word;
import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.measure.Binding;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Field;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Its measurement is the schema itself, as JSON, and its baseline the latest one that passed or was accepted. */
record SchemaUnchanged() implements DataRule, Registered {
    static final RuleType TYPE = RuleType.table("schema_unchanged", Operand.NONE, given -> {
                given.noSubject();
                return new SchemaUnchanged();
            })
            .described(
                    "Fails when a field came, went or changed type, and keeps failing until `assay accept`.",
                    "{schema_unchanged: null}");

    private static final String EXCEPT = " except in ";

    /** A field's type, and how many files lack it or have it otherwise. */
    private record Seen(FieldType type, int oddFiles) {
        static Seen parse(String text) {
            String[] words = text.split(" ", -1);
            return new Seen(
                    Word.parse(FieldType.class, words[0]).orElse(FieldType.UNKNOWN),
                    text.contains(EXCEPT) ? Integer.parseInt(words[3]) : 0);
        }

        String text() {
            return type.word() + (oddFiles == 0 ? "" : EXCEPT + oddFiles + (oddFiles == 1 ? " file" : " files"));
        }
    }

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public List<String> fields() {
        return List.of();
    }

    @Override
    public String sentence() {
        return "No field comes, goes or changes its type.";
    }

    @Override
    public boolean isMetadata() {
        return true;
    }

    @Override
    public Probe bind(Binding binding) {
        Layout layout = Layout.of(binding.table(), true);
        Optional<Map<String, Seen>> before =
                binding.history().latest(1, true).stream().findFirst().flatMap(point -> parse(point.value()));
        Observation verdict = observe(layout, before.orElse(null));
        return new Probe.Measuring(List.of(), Probe.Reach.WHOLE_DATASET, none -> verdict);
    }

    private static Observation observe(Layout layout, @Nullable Map<String, Seen> before) {
        Map<String, Seen> gone = new LinkedHashMap<>(before == null ? Map.of() : before);
        List<String> changes = new ArrayList<>();
        List<Node.Entry> now = new ArrayList<>();
        for (Field field : layout.schema().fields()) {
            Seen old = gone.remove(field.name());
            FieldType type = old != null && layout.stillFits(field, old.type()) ? old.type() : field.type();
            List<String> odd = Stream.concat(
                            layout.lacking(field).stream(),
                            type == FieldType.TEXT ? Stream.empty() : layout.mistyping(field, type).stream())
                    .toList();
            now.add(new Node.Entry(field.name(), Node.of(new Seen(type, odd.size()).text())));
            if (old == null) {
                changes.add(field.name() + " is new");
            } else if (type != old.type() && old.type() != FieldType.UNKNOWN) {
                changes.add(field.name() + " went from " + old.type().word() + " to " + type.word());
            } else if (odd.size() > old.oddFiles()) {
                changes.add(field.name() + " is absent or of another type in " + Phrases.all(odd));
            }
        }
        gone.keySet().forEach(name -> changes.add(name + " is gone"));
        Value schema = new Value.Nested(Documents.toJson(Node.map(now)));
        String count = Numbers.count(now.size(), "field");
        if (before == null) {
            return new Observation.Verdict(
                    Outcome.PASS,
                    schema,
                    "The schema has " + count
                            + ". There is no earlier one to compare with, so the check is still learning.",
                    null,
                    Observation.Verdict.Basis.NO_HISTORY);
        }
        return changes.isEmpty()
                ? new Observation.Verdict(Outcome.PASS, schema, "The schema is unchanged, with " + count + ".", null)
                : new Observation.Verdict(
                        Outcome.FAIL,
                        schema,
                        "The schema changed: " + String.join("; ", changes) + ".",
                        null,
                        Observation.Verdict.Basis.HISTORY);
    }

    /** Absent for a measurement that another rule took under this check's name. */
    private static Optional<Map<String, Seen>> parse(Value stored) {
        if (!(stored instanceof Value.Nested) || !(Documents.parseJson(stored.text()) instanceof Node.Mapping fields)) {
            return Optional.empty();
        }
        Map<String, Seen> seen = new LinkedHashMap<>();
        fields.entries()
                .forEach(entry -> seen.put(
                        entry.key(), Seen.parse(entry.value() instanceof Node.Scalar type ? type.text() : "")));
        return Optional.of(seen);
    }
}
