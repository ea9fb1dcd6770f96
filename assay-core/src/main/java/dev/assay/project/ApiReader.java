package dev.assay.project;

import dev.assay.document.Block;
import dev.assay.document.Faults;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Scalars;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.error.Fault;
import dev.assay.rule.Rule;
import dev.assay.rule.RuleType;
import dev.assay.rule.Rules;
import dev.assay.rule.Scope;
import dev.assay.sql.Trust;
import dev.assay.text.Nearest;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a check in the API's form: it lays the keys out as the file has them, and names each fault's key as the body has it. */
final class ApiReader {
    private static final Key<String> ITEM =
            Key.required(ApiForm.ITEM, Types.TEXT, "It names the item that the check is on.");
    private static final Key<String> RULE =
            Key.required(ApiForm.RULE, Types.TEXT, "It names the rule, such as not_null.");
    private static final Key<List<String>> FIELDS =
            Key.optional(ApiForm.FIELDS, Types.listOf(Types.FIELD), "The fields that the rule is on.");
    private static final Key<Node> PROPERTIES = Key.optional(
            ApiForm.PROPERTIES,
            new Type<>(new Shape.MapOf(Shape.Simple.SCALAR), Place::node),
            "The rule's own keys and its threshold.");
    private static final Key<BigDecimal> COVERAGE =
            Key.optional(ApiForm.COVERAGE, Types.PERCENT, "The share of rows that must pass.");
    private static final List<Key<?>> AT_TOP =
            Stream.concat(CheckKeys.ALL.stream(), Stream.<Key<?>>of(COVERAGE)).toList();

    /** A form sends these as empty text when they are not filled in. */
    private static final Set<String> BLANK_IS_ABSENT = Set.of("filter", "description", "owner");

    private final Project project;
    private final Function<String, Scope> scopes;

    ApiReader(Project project) {
        this.project = project;
        this.scopes = Checks.scopes(project, Trust.HTTP);
    }

    Check read(Node body) {
        Faults faults = new Faults();
        Block top = Place.root(body, "The body", faults).block();
        List<Key<?>> keys = Stream.concat(Stream.<Key<?>>of(ITEM, RULE, FIELDS, PROPERTIES), AT_TOP.stream())
                .toList();
        top.allowOnly(
                keys,
                key -> CheckReader.isRuleKey(key)
                        ? Optional.of("'" + key + "' belongs in 'properties'.")
                        : Optional.empty());
        Item item = top.get(ITEM.as(Types.TEXT.then((name, place) -> project.find(name)
                .orElseThrow(() -> place.refusal(Project.noItem(
                        name, project.items().stream().map(Item::name).toList()))))));
        RuleType type = top.get(RULE.as(Types.TEXT.then((name, place) -> Rules.find(name)
                .orElseThrow(
                        () -> place.refusal("Unknown rule '" + name + "'." + Nearest.hint(name, Rules.names()))))));
        Block properties = top.at(ApiForm.PROPERTIES)
                .orElse(top.place().child(ApiForm.PROPERTIES, Node.Scalar.NULL))
                .block();
        Check check = item == null || type == null ? null : read(item, type, top, properties);
        faults.throwIfAny();
        return Objects.requireNonNull(check);
    }

    private @Nullable Check read(Item item, RuleType type, Block top, Block properties) {
        boolean isExpression = type.operand().isExpression();
        List<Node.Entry> flat = new ArrayList<>();
        for (Node.Entry entry : properties.entries()) {
            String key = entry.key();
            if (isAtTop(key) || key.equals(type.name())) {
                properties.fault(
                        key,
                        isAtTop(key)
                                ? "'" + key + "' stands at the top of the body, not in 'properties'."
                                : "Unknown key '" + key + "'.");
            } else if (!entry.value().isNull() && !(isExpression && key.equals(ApiForm.EXPRESSION))) {
                flat.add(
                        isExpression && key.equals(ApiForm.OTHER_EXPRESSION)
                                ? new Node.Entry(ApiForm.EXPRESSION, entry.value())
                                : entry);
            }
        }
        top.entries().stream()
                .filter(entry -> isAtTop(entry.key()) && !isUnset(entry, type))
                .forEach(flat::add);
        Node subject = (isExpression ? properties.at(ApiForm.EXPRESSION) : top.at(ApiForm.FIELDS))
                .map(Place::node)
                .orElse(Node.Scalar.NULL);
        if (isExpression) {
            top.get(FIELDS);
        }
        Faults found = new Faults();
        Place subjectPlace = new Place(subject, isExpression ? "'expression'" : "'fields'", type.name(), found);
        Check check = new CheckReader(scopes.apply(item.name()), item, project.externalTags())
                .read(
                        type,
                        subjectPlace,
                        Place.root(Node.map(flat), "The body", found).block());
        found.all()
                .forEach(fault -> top.place()
                        .faults()
                        .add(new Fault(fault.kind(), null, bodyPath(fault.key(), type), fault.message())));
        return check;
    }

    private static boolean isAtTop(String key) {
        return AT_TOP.stream().anyMatch(common -> common.name().equals(key));
    }

    /** A coverage of 1 asks nothing of a rule that tests no rows, and clients send it with every check. */
    private static boolean isUnset(Node.Entry entry, RuleType type) {
        String text = entry.value() instanceof Node.Scalar scalar ? scalar.text() : "?";
        boolean fullCoverage = entry.key().equals(ApiForm.COVERAGE)
                && Scalars.number(text)
                        .filter(share -> share.compareTo(BigDecimal.ONE) == 0)
                        .isPresent();
        return entry.value().isNull()
                || (BLANK_IS_ABSENT.contains(entry.key()) && text.isBlank())
                || (fullCoverage && type.kind() != Rule.Kind.ROW);
    }

    private static String bodyPath(String path, RuleType type) {
        String key = path.split("[.\\[]", 2)[0];
        String rest = path.substring(key.length());
        if (key.equals(type.name())) {
            return (type.operand().isExpression() ? ApiForm.PROPERTIES + "." + ApiForm.EXPRESSION : ApiForm.FIELDS)
                    + rest;
        }
        if (path.isEmpty() || key.equals(ApiForm.RULE) || isAtTop(key)) {
            return path;
        }
        return ApiForm.PROPERTIES + "."
                + (key.equals(ApiForm.EXPRESSION) && type.operand().isExpression() ? ApiForm.OTHER_EXPRESSION : path);
    }
}
