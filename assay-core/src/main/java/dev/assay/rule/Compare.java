package dev.assay.rule;

import dev.assay.data.Outcome;
import dev.assay.data.Value;
import dev.assay.document.Key;
import dev.assay.document.Scalars;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.measure.Binding;
import dev.assay.measure.Measure;
import dev.assay.measure.Observation;
import dev.assay.measure.Probe;
import dev.assay.sql.Expr;
import dev.assay.sql.Notation;
import dev.assay.sql.UserSql;
import dev.assay.text.Numbers;
import dev.assay.text.Unit;
import dev.assay.threshold.Subject;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

record Compare(UserSql<Expr> ours, String dataset, UserSql<Expr> theirs, String operator, Tolerance tolerance)
        implements DataRule, Registered {
    private static final Key<String> DATASET = Key.required(
            "dataset",
            Types.TEXT.shaped(Shape.Simple.DATASET),
            "It names the other dataset, which may be on any source.");
    private static final Key<String> EXPRESSION = Key.optional(
            "expression", SqlReader.TEXT, "The aggregate over all of the other dataset; by default the same one.");
    private static final Key<String> OPERATOR = Key.withDefault(
            "operator",
            Types.choice(List.of("=", "!=", "<", "<=", ">", ">=")),
            "=",
            "How this dataset's value must stand to the other's.");
    private static final Key<Tolerance> TOLERANCE = Key.withDefault(
            "tolerance",
            Types.parsed(Shape.Simple.PERCENT, "a number or a percentage, 0 or more", Tolerance::parse),
            "0",
            "How far off it may be: a number, or a percentage of the other value's size.");

    static final RuleType TYPE = RuleType.table("compare", Operand.AGGREGATE, Compare::read)
            .described(
                    "Fails when the aggregate differs from another dataset's. Its value is this dataset's.",
                    "{compare: sum(amount), dataset: customers, expression: sum(spent), tolerance: 0.5%}")
            .taking(DATASET, EXPRESSION, OPERATOR, TOLERANCE);

    record Tolerance(BigDecimal size, boolean inPercent) {
        static Optional<Tolerance> parse(String text) {
            return Scalars.percent(text)
                    .map(size -> new Tolerance(size, true))
                    .or(() -> Scalars.number(text).map(size -> new Tolerance(size, false)))
                    .filter(parsed -> parsed.size.signum() >= 0);
        }

        BigDecimal around(BigDecimal other) {
            return inPercent ? other.abs().multiply(size).movePointLeft(2) : size;
        }

        String phrase() {
            return size.signum() == 0 ? "" : ", give or take " + Numbers.exact(size) + (inPercent ? "%" : "");
        }
    }

    private static Rule read(Arguments given) {
        UserSql<Expr> ours = given.subject(given.sql().aggregate());
        String dataset = given.value(DATASET.as(given.scope().dataset()));
        Type<UserSql<Expr>> overOther = given.scope().on(dataset).sql().aggregate();
        UserSql<Expr> theirs = given.optional(EXPRESSION.as(overOther));
        return new Compare(
                ours,
                dataset,
                theirs == null ? given.subject(overOther) : theirs,
                given.value(OPERATOR),
                given.value(TOLERANCE));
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
    public Subject subject() {
        return new Subject("the value of " + ours.text(), Unit.PLAIN);
    }

    @Override
    public String sentence() {
        return "The value of " + ours.text() + " is " + relation() + " " + other() + tolerance.phrase() + ".";
    }

    @Override
    public boolean showsMasked(Scope scope) {
        return scope.sql().showsMasked(ours.tree()) || scope.on(dataset).sql().showsMasked(theirs.tree());
    }

    @Override
    public Probe bind(Binding binding) {
        Expr here = binding.binder().aggregate(ours.tree(), binding.table().schema());
        Expr there =
                binding.binder().aggregate(theirs.tree(), binding.table(dataset).schema());
        Notation notation = Notation.either(Stream.of(here, there).map(Notation::of));
        if (notation == Notation.INTERVAL && !operator.equals("=") && !operator.equals("!=")) {
            throw Notation.unordered("The value of " + (Notation.of(here) == notation ? ours.text() : other()));
        }
        UnaryOperator<Value> spelled =
                value -> value instanceof Value.Text ? Value.of(notation.spelling(value.text())) : value;
        // The other dataset is read whole, so new rows alone could never match it.
        return new Probe.Measuring(
                List.of(new Measure.Aggregated(here), new Measure.Elsewhere(dataset, there)),
                Probe.Reach.WHOLE_DATASET,
                values -> observe(spelled.apply(values.get(0)), spelled.apply(values.get(1))));
    }

    private Observation observe(Value here, Value there) {
        String both = "The value of " + ours.text() + " is " + Phrases.value(here) + ", and " + other() + " is "
                + Phrases.value(there) + ".";
        if (here.isMissing() || there.isMissing()) {
            return new Observation.Absent(both + " There is nothing to compare.");
        }
        Optional<Integer> order = LikeValues.compare(here, there);
        if (order.isEmpty() || (here.asNumber().isEmpty() && tolerance.size().signum() > 0)) {
            return Observation.Verdict.of(
                    Outcome.ERROR,
                    both
                            + (order.isEmpty()
                                    ? " They are of different types, and cannot be compared."
                                    : " A 'tolerance' needs numbers."));
        }
        BigDecimal difference =
                here.asNumber().flatMap(a -> there.asNumber().map(a::subtract)).orElse(BigDecimal.valueOf(order.get()));
        if (holds(difference, there.asNumber().map(tolerance::around).orElse(BigDecimal.ZERO))) {
            return new Observation.Verdict(Outcome.PASS, here, both, null);
        }
        String gap = here.asNumber().isPresent() && difference.signum() != 0
                ? "They differ by " + Numbers.readable(difference.abs()) + ", but the"
                : "The";
        return new Observation.Verdict(
                Outcome.FAIL,
                here,
                both + " " + gap + " first must be " + relation() + " the second" + tolerance.phrase() + ".",
                null);
    }

    private boolean holds(BigDecimal difference, BigDecimal slack) {
        return switch (operator) {
            case "=" -> difference.abs().compareTo(slack) <= 0;
            case "!=" -> difference.abs().compareTo(slack) > 0;
            case "<" -> difference.compareTo(slack) < 0;
            case "<=" -> difference.compareTo(slack) <= 0;
            case ">" -> difference.compareTo(slack.negate()) > 0;
            default -> difference.compareTo(slack.negate()) >= 0;
        };
    }

    private String relation() {
        return switch (operator) {
            case "=" -> "equal to";
            case "!=" -> "different from";
            case "<" -> "below";
            case "<=" -> "at most";
            case ">" -> "above";
            default -> "at least";
        };
    }

    private String other() {
        return theirs.text() + " of " + dataset;
    }
}
