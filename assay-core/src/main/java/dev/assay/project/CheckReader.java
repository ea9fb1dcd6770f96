package dev.assay.project;

import dev.assay.data.Outcome;
import dev.assay.document.Block;
import dev.assay.document.Documents;
import dev.assay.document.Key;
import dev.assay.document.Node;
import dev.assay.document.Place;
import dev.assay.document.Types;
import dev.assay.rule.Operand;
import dev.assay.rule.Rule;
import dev.assay.rule.RuleType;
import dev.assay.rule.Rules;
import dev.assay.rule.Scope;
import dev.assay.sql.Expr;
import dev.assay.sql.Trust;
import dev.assay.sql.UserSql;
import dev.assay.threshold.Comparison;
import dev.assay.threshold.Threshold;
import dev.assay.threshold.ThresholdReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one validator of checks: file, API and form all end here.
 *
 * @param item absent if it is itself wrong; its checks are still read, for their faults
 */
record CheckReader(Scope scope, @Nullable Item item, List<String> externalTags) {
    /** Reads the file's form, in which one key names the rule. Null once a fault has been reported. */
    @Nullable
    Check read(Place place) {
        if (!(place.node() instanceof Node.Mapping written)) {
            place.fault("A check is a rule, a colon and the rule's subject, as in 'not_null: id' or 'row_count:'.");
            return null;
        }
        Block block = place.block();
        List<RuleType> types = written.entries().stream()
                .map(Node.Entry::key)
                .distinct()
                .flatMap(key -> Rules.find(key).stream())
                .toList();
        if (types.isEmpty()) {
            refuseWithoutRule(block);
            return null;
        }
        if (types.size() > 1) {
            String second = types.get(1).name();
            block.fault(
                    second,
                    "A check has one rule, but this has both '" + types.get(0).name() + "' and '" + second + "'. "
                            + (second.equals("value")
                                    ? "Did you mean 'values'?"
                                    : "Start a new check with '- " + second + ":'."));
            return null;
        }
        RuleType type = types.get(0);
        return read(type, block.at(type.name()).orElseThrow(), block);
    }

    @Nullable
    Check read(RuleType type, Place subject, Block block) {
        refuseMisplaced(type, block);
        Rule rule = type.read(subject, block, scope);
        Optional<ThresholdReader> thresholds = type.thresholdsOf(rule);
        allowKeys(type, thresholds, block);
        Threshold threshold = thresholds.isPresent() ? thresholds.get().read(block) : null;
        String name = block.get(CheckKeys.NAME);
        UserSql<Expr> filter = block.get(CheckKeys.FILTER.as(scope.sql().condition()));
        List<String> partitionBy = partitionBy(block);
        Outcome severity = block.value(CheckKeys.SEVERITY);
        Outcome onEmpty = block.value(CheckKeys.ON_EMPTY);
        Check.Status status = block.value(CheckKeys.STATUS);
        Duration timeLimit = block.get(CheckKeys.TIME_LIMIT);
        Check.Labels labels = new Check.Labels(
                block.get(CheckKeys.DESCRIPTION),
                block.value(CheckKeys.TAGS).stream().distinct().toList(),
                block.get(CheckKeys.OWNER));
        Check.Cost cost = cost(block, type, rule == null ? type.kind() : rule.kind());
        if (rule == null) {
            return null;
        }
        Rule guarded = RuleType.guarded(rule, threshold, block, scope);
        if (!block.isValid()) {
            return null;
        }
        String named = name != null ? name : defaultName(type, rule, subject, block, filter);
        Check check = new Check(
                scope.item(),
                named,
                guarded,
                threshold,
                filter,
                partitionBy,
                severity,
                onEmpty,
                status,
                timeLimit,
                labels,
                cost,
                block.place().node().location(),
                "");
        return check.defined(Documents.toJson(ApiForm.write(check, type, subject.node(), block)));
    }

    private static String defaultName(
            RuleType type, Rule rule, Place subject, Block block, @Nullable UserSql<Expr> filter) {
        if (type.operand().isExpression()) {
            return subject.text().orElseThrow().strip();
        }
        if (rule.fields().isEmpty() || type.operand() == Operand.SCHEMA) {
            return type.name();
        }
        String fields = String.join("_", rule.fields());
        if (rule.locked().isEmpty()) {
            return fields + "_" + type.name();
        }
        String comparison = block.at("comparison").flatMap(Place::text).orElse(Comparison.ABSOLUTE_VALUE.word());
        return fields + "_" + comparison + (filter == null ? "" : " where " + filter.text());
    }

    private void refuseMisplaced(RuleType type, Block block) {
        if (type.isFileOnly() && scope.trust() == Trust.HTTP) {
            block.fault("rule", "A '" + type.name() + "' check runs code, so only the project file can hold one.");
        } else if (type.needsDataset() && item != null && !(item instanceof Dataset)) {
            block.fault(
                    "rule",
                    "The rule '" + type.name() + "' needs rows, but " + item.name()
                            + " is no dataset. Check its metrics with 'value' or 'python'.");
        } else if (!type.needsDataset() && block.has(CheckKeys.FILTER)) {
            block.fault(CheckKeys.FILTER, "A '" + type.name() + "' check reads no rows, so it takes no 'filter'.");
        } else if (type.operand() == Operand.QUERY
                && !block.value(CheckKeys.PARTITION_BY).isEmpty()) {
            block.fault(
                    CheckKeys.PARTITION_BY,
                    "A SELECT gives one value, so '" + type.name()
                            + "' takes no 'partition_by'. Use 'aggregate', or a dataset with a 'query' that groups.");
        }
    }

    private static void allowKeys(RuleType type, Optional<ThresholdReader> thresholds, Block block) {
        List<Key<?>> keys = new ArrayList<>(type.keys());
        thresholds.ifPresent(reader -> keys.addAll(reader.keys()));
        keys.addAll(CheckKeys.ALL);
        keys.add(Key.optional(type.name(), Types.SCALAR, ""));
        block.allowOnly(
                keys,
                key -> isRuleKey(key)
                        ? Optional.of(misplacedKey(type, thresholds.isPresent(), key, keys))
                        : Optional.empty());
    }

    private static String misplacedKey(RuleType type, boolean hasThreshold, String key, List<Key<?>> allowed) {
        List<String> own = allowed.stream()
                .filter(other -> !CheckKeys.ALL.contains(other))
                .map(Key::name)
                .filter(name -> !name.equals(type.name()))
                .toList();
        String lead = type.kind() == Rule.Kind.ROW && !hasThreshold
                ? "With $ statistics the check judges the whole table, and"
                : "The rule '" + type.name() + "'";
        return lead + " takes no '" + key + "'."
                + (own.isEmpty() ? "" : " Beside the keys of every check, it takes " + String.join(", ", own) + ".");
    }

    /** Whether any rule, or any rule's threshold, takes this key. */
    static boolean isRuleKey(String key) {
        return RuleKeys.NAMES.contains(key);
    }

    /** Gathered only when a fault has to be worded. */
    private static final class RuleKeys {
        static final Set<String> NAMES = Rules.all().stream()
                .flatMap(type -> Stream.concat(type.keys().stream(), type.thresholdKeys().stream()))
                .map(Key::name)
                .collect(Collectors.toSet());
    }

    private static void refuseWithoutRule(Block block) {
        Optional<String> unknown = block.entries().stream()
                .map(Node.Entry::key)
                .filter(key ->
                        CheckKeys.ALL.stream().noneMatch(common -> common.name().equals(key)) && !isRuleKey(key))
                .findFirst();
        if (unknown.isPresent()) {
            block.fault(
                    unknown.get(), "Unknown rule '" + unknown.get() + "'." + block.hint(unknown.get(), Rules.names()));
        } else {
            block.fault(
                    "This check names no rule, such as 'not_null: id'. If its keys belong to the check above, remove its '-'.");
        }
    }

    private List<String> partitionBy(Block block) {
        List<String> fields = block.value(CheckKeys.PARTITION_BY);
        for (String field : fields) {
            if (item instanceof Folder folder && !folder.partitions().contains(field)) {
                block.fault(
                        CheckKeys.PARTITION_BY,
                        "'" + field + "' is not among the folder's 'partitions'."
                                + block.hint(field, folder.partitions()));
            } else if (scope.masks().hides(scope.item(), field)) {
                block.fault(
                        CheckKeys.PARTITION_BY,
                        "The field '" + field
                                + "' is masked, and groups are named by their values. Group by another field.");
            }
        }
        return fields;
    }

    private Check.Cost cost(Block block, RuleType type, Rule.Kind kind) {
        if (kind != Rule.Kind.ROW && !block.value(CheckKeys.IMPACT_METRICS).isEmpty()) {
            block.fault(
                    CheckKeys.IMPACT_METRICS,
                    "Impact metrics measure the rows that failed, and this '" + type.name()
                            + "' check judges the whole, so it has none. Only row rules take 'impact_metrics'.");
        }
        List<ImpactMetric> metrics =
                kind == Rule.Kind.ROW ? new ImpactMetricReader(scope, externalTags).read(block) : List.of();
        return new Check.Cost(
                block.get(CheckKeys.POINTS),
                block.value(CheckKeys.PERCENT),
                block.value(CheckKeys.PREVIEW_LIMIT),
                block.get(CheckKeys.IMPACT),
                metrics);
    }
}
