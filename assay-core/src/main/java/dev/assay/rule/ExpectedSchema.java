package dev.assay.rule;

import dev.assay.data.FieldType;
import dev.assay.data.Outcome;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

record ExpectedSchema(List<String> fields, Map<String, FieldType> types, boolean allowOthers)
        implements DataRule, Registered {
    static final Key<Map<String, FieldType>> TYPES = Key.withDefault(
            "types",
            Types.mapOf(Types.word(List.of(
                    FieldType.INTEGER,
                    FieldType.NUMBER,
                    FieldType.BOOLEAN,
                    FieldType.TEXT,
                    FieldType.DATE,
                    FieldType.TIMESTAMP,
                    FieldType.NESTED))),
            "{}",
            "The types of some of the listed fields.");
    private static final Key<Boolean> ALLOW_OTHERS = Key.withDefault(
            "allow_other_fields", Types.BOOLEAN, "true", "Whether the dataset may have fields that are not listed.");

    static final RuleType TYPE = RuleType.table("schema", Operand.SCHEMA, ExpectedSchema::read)
            .described(
                    "Fails when a listed field is absent or of another type, in any of the dataset's files.",
                    "{schema: {order_id: integer, amount: number}}")
            .taking(TYPES, ALLOW_OTHERS);

    private static Rule read(Arguments given) {
        Map<String, FieldType> types = new LinkedHashMap<>();
        Set<String> fields = new LinkedHashSet<>();
        if (given.subject().node() instanceof Node.Mapping) {
            types.putAll(given.subject(TYPES.type()));
        } else {
            fields.addAll(given.fields());
        }
        given.value(TYPES).forEach(types::putIfAbsent);
        fields.addAll(types.keySet());
        return new ExpectedSchema(List.copyOf(fields), types, given.value(ALLOW_OTHERS));
    }

    @Override
    public RuleType type() {
        return TYPE;
    }

    @Override
    public String sentence() {
        List<String> listed = fields.stream()
                .map(name ->
                        types.containsKey(name) ? name + " (" + types.get(name).word() + ")" : name)
                .toList();
        return "The dataset has " + Phrases.all(listed) + (allowOthers ? "." : ", and no other field.");
    }

    @Override
    public boolean isMetadata() {
        return true;
    }

    @Override
    public Probe bind(Binding binding) {
        List<String> faults = faults(Layout.of(binding.table(), !types.isEmpty()));
        Observation verdict = faults.isEmpty()
                ? Observation.Verdict.of(Outcome.PASS, "The schema is as expected.")
                : Observation.Verdict.of(
                        Outcome.FAIL, "The schema is not as expected: " + String.join("; ", faults) + ".");
        return new Probe.Measuring(List.of(), Probe.Reach.WHOLE_DATASET, none -> verdict);
    }

    private List<String> faults(Layout layout) {
        List<String> faults = new ArrayList<>();
        Set<String> others = new LinkedHashSet<>(layout.schema().names());
        for (String name : fields) {
            Field field = layout.schema().find(name).orElse(null);
            if (field == null) {
                faults.add(name + " is absent");
                continue;
            }
            if (!others.remove(field.name())) {
                others.removeIf(parent -> field.name().startsWith(parent + "."));
            }
            List<String> lacking = layout.lacking(field);
            if (!lacking.isEmpty()) {
                faults.add(name + " is absent from " + Phrases.all(lacking));
            }
            FieldType expected = types.get(name);
            if (expected != null && !Layout.fits(field.type(), expected)) {
                faults.add(name + " is " + field.type().word() + ", not " + expected.word());
            } else if (expected != null
                    && expected != FieldType.TEXT
                    && !layout.mistyping(field, expected).isEmpty()) {
                faults.add(
                        name + " is not " + expected.word() + " in " + Phrases.all(layout.mistyping(field, expected)));
            }
        }
        if (!allowOthers) {
            others.forEach(name -> faults.add(name + " is not listed"));
        }
        return faults;
    }
}
