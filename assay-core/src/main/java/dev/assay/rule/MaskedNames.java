package dev.assay.rule;

import dev.assay.sql.Expr;
import dev.assay.sql.Functions;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Rewriter;
import dev.assay.sql.Trees;
import dev.assay.sql.Usage;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Which fields are masked, told from the project file alone: by name, and erring towards yes. */
public final class MaskedNames {
    /** What these give says nothing of any one value. */
    private static final Set<String> SUMMARIES =
            Set.of("count", "count_if", "sum", "avg", "stddev_samp", "stddev_pop", "var_samp", "var_pop", "length");

    private final Map<String, Set<String>> byDataset = new HashMap<>();

    /** Notes a dataset's own masks. */
    public void add(String dataset, Collection<String> fields) {
        if (!fields.isEmpty()) {
            byDataset.computeIfAbsent(dataset, name -> new LinkedHashSet<>()).addAll(fields);
        }
    }

    /** Masks what a computed dataset passes on of the masked fields of its inputs, which must be known by now. */
    public void inherit(String dataset, Query query, Collection<String> inputs) {
        add(dataset, through(query, of(inputs)));
    }

    public Set<String> of(Collection<String> datasets) {
        Set<String> fields = new LinkedHashSet<>();
        datasets.forEach(dataset -> fields.addAll(byDataset.getOrDefault(dataset, Set.of())));
        return fields;
    }

    public boolean hides(String dataset, String field) {
        return shows(new Expr.Name(List.of(field)), of(List.of(dataset)));
    }

    /** Whether the expression's value could be one of a masked field's, or a part of one. */
    static boolean shows(Expr expr, Set<String> masked) {
        if (masked.isEmpty() || isVerdict(expr)) {
            return false;
        }
        if (expr instanceof Expr.Name || expr instanceof Expr.Star) {
            return masked.stream().anyMatch(Usage.of(expr)::mayRead);
        }
        if (expr instanceof Expr.Statistic statistic) {
            return (statistic.name().startsWith("min") || statistic.name().startsWith("max"))
                    && masked.stream().anyMatch(Usage.of(expr)::mayRead);
        }
        if (expr instanceof Expr.Scalar scalar) {
            return shows(scalar.query(), masked);
        }
        if (expr instanceof Expr.Window window) {
            return shows(window.function(), masked);
        }
        return Trees.children(expr).stream().anyMatch(child -> shows(child, masked));
    }

    static boolean shows(Query query, Set<String> masked) {
        if (masked.isEmpty()) {
            return false;
        }
        if (query instanceof Query.Combined combined) {
            return shows(combined.left(), masked) || shows(combined.right(), masked);
        }
        Set<String> tainted = through(query, masked);
        return query instanceof Query.With with
                ? shows(with.body(), tainted)
                : ((Query.Select) query).outputs().stream().anyMatch(output -> shows(output.value(), tainted));
    }

    private static boolean isVerdict(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return binary.operator().compareTo(Operator.PLUS) < 0;
        }
        String function = expr instanceof Expr.Aggregate aggregate
                ? aggregate.function()
                : expr instanceof Expr.Call call ? call.function() : "";
        return expr instanceof Expr.Not
                || expr instanceof Expr.IsNull
                || expr instanceof Expr.In
                || expr instanceof Expr.InQuery
                || expr instanceof Expr.Exists
                || Functions.find(function)
                        .filter(known -> SUMMARIES.contains(known.name()))
                        .isPresent();
    }

    /** The masked names, and every name that the query gives to their values. */
    private static Set<String> through(Query query, Set<String> masked) {
        Set<String> tainted = new LinkedHashSet<>(masked);
        if (!masked.isEmpty()) {
            new Rewriter() {
                @Override
                public Query query(Query part) {
                    Query visited = super.query(part);
                    if (part instanceof Query.Select select) {
                        select.outputs().stream()
                                .filter(output ->
                                        !(output.value() instanceof Expr.Star) && passesOn(output.value(), tainted))
                                .map(Query.Output::name)
                                .toList()
                                .forEach(tainted::add);
                    } else if (part instanceof Query.Combined combined) {
                        List<String> names = Trees.outputNames(combined.left());
                        List<String> others = Trees.outputNames(combined.right());
                        IntStream.range(0, names.size())
                                .filter(i -> names.size() != others.size() || tainted.contains(others.get(i)))
                                .forEach(i -> tainted.add(names.get(i)));
                    }
                    return visited;
                }
            }.query(query);
        }
        return tainted;
    }

    /** A query's output may rest on one row, as a sum over a group of one does, so only counts pass nothing on. */
    private static boolean passesOn(Expr value, Set<String> masked) {
        if (value instanceof Expr.IsNull
                || (value instanceof Expr.Aggregate aggregate
                        && aggregate.function().startsWith("count"))) {
            return false;
        }
        List<Expr> parts = value instanceof Expr.Scalar ? List.of() : Trees.children(value);
        return parts.isEmpty()
                ? masked.stream().anyMatch(Usage.of(value)::mayRead)
                : parts.stream().anyMatch(part -> passesOn(part, masked));
    }
}
