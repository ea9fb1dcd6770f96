package dev.assay.scan;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.plan.Need;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Rewriter;
import dev.assay.sql.Schema;
import dev.assay.sql.Trees;
import dev.assay.text.Nearest;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Knows which fields are masked, follows them into computed datasets, and tells whether a value would give one away. */
public final class Masks {
    public static final Value HIDDEN = Value.of("***");

    /** How far from the cells a value stands. */
    public enum Distance {
        /** It may rest on one row, so only counts are safe. */
        ONE_ROW,
        /** It rests on many rows, so sums, means and spreads are safe too. */
        MANY_ROWS
    }

    private static final Set<String> COUNTS = Set.of("count", "count_if");
    private static final Pattern BLENDS = Pattern.compile("(try_)?(sum|avg)|mean|std.*|var.*|corr|covar.*");

    private final Map<String, Set<String>> byDataset = new HashMap<>();

    /** A name that matches no field is an error, since the field that was meant would be shown. */
    void declare(String dataset, List<String> names, Schema schema) {
        for (String name : names) {
            Field field = schema.find(name)
                    .orElseThrow(() -> new CheckError("The mask of " + dataset + " names '" + name
                            + "', which is not one of its fields." + Nearest.hint(name, schema.names())));
            byDataset.computeIfAbsent(dataset, any -> new HashSet<>()).add(field.name());
        }
    }

    /** Masks those fields of a computed dataset that are made from masked ones. */
    void inherit(String dataset, Query query) {
        Set<String> revealing = revealingOutputs(query, Distance.ONE_ROW);
        Trees.outputNames(query).stream()
                .filter(revealing::contains)
                .forEach(name -> byDataset
                        .computeIfAbsent(dataset, any -> new HashSet<>())
                        .add(name));
    }

    /** A masked field hides its parts, and the nested fields that hold it. */
    public boolean hides(String dataset, String field) {
        return byDataset.getOrDefault(dataset, Set.of()).stream()
                .anyMatch(masked ->
                        masked.equals(field) || masked.startsWith(field + ".") || field.startsWith(masked + "."));
    }

    public boolean hides(Column column) {
        return hides(column.dataset(), column.field());
    }

    public boolean reveals(Expr expression, Distance distance) {
        return reveals(expression, distance, Set.of());
    }

    /** An engine's complaint may quote the value that it stumbled on. */
    public String safeMessage(CheckError error, List<? extends Need> needs) {
        boolean readsMasked = error.kind() == CheckError.Kind.EXPRESSION
                && error.getCause() != null
                && needs.stream()
                        .flatMap(need -> need.expressions().stream())
                        .flatMap(part -> Trees.columns(part).stream())
                        .anyMatch(this::hides);
        return readsMasked
                ? "The query failed. The engine's message is left out, since it may quote a masked value; 'assay explain' shows the query."
                : error.getMessage();
    }

    private boolean reveals(Expr expression, Distance distance, Set<String> revealingOutputs) {
        if (expression instanceof Expr.Read read) {
            return hides(read.column());
        }
        if (expression instanceof Expr.Ref ref) {
            return revealingOutputs.contains(ref.name());
        }
        if (expression instanceof Expr.Scalar scalar) {
            return !Collections.disjoint(revealingOutputs(scalar.query(), distance), Trees.outputNames(scalar.query()));
        }
        if (expression instanceof Expr.Window window) {
            // A window may hold a single row.
            return reveals(window.function(), Distance.ONE_ROW, revealingOutputs);
        }
        boolean safe = expression instanceof Expr.IsNull
                || (expression instanceof Expr.Aggregate aggregate
                        && (COUNTS.contains(aggregate.function())
                                || (distance == Distance.MANY_ROWS
                                        && BLENDS.matcher(aggregate.function()).matches())));
        return !safe
                && Trees.children(expression).stream().anyMatch(child -> reveals(child, distance, revealingOutputs));
    }

    /** Follows outputs by name through every level of the query, which errs towards hiding. */
    private Set<String> revealingOutputs(Query whole, Distance distance) {
        Set<String> revealing = new HashSet<>();
        new Rewriter() {
            @Override
            public Query query(Query query) {
                super.query(query);
                if (query instanceof Query.Select select) {
                    Distance own = select.groupBy().isEmpty() ? distance : Distance.ONE_ROW;
                    select.outputs().stream()
                            .filter(output -> reveals(output.value(), own, revealing))
                            .map(Query.Output::name)
                            .toList()
                            .forEach(revealing::add);
                } else if (query instanceof Query.Combined combined) {
                    List<String> right = Trees.outputNames(combined.right());
                    IntStream.range(0, right.size())
                            .filter(i -> revealing.contains(right.get(i)))
                            .forEach(i -> revealing.add(
                                    Trees.outputNames(combined.left()).get(i)));
                }
                return query;
            }
        }.query(whole);
        return revealing;
    }
}
