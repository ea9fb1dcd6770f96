package dev.assay.sql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an unbound tree mentions, sub-queries included.
 *
 * @param names field names as written, qualifiers included
 * @param datasets what stands after FROM and JOIN, less the names that WITH defines
 * @param star whether a query selects {@code *}, and so every field of what it reads
 */
public record Usage(
        List<Expr.Name> names,
        Set<String> datasets,
        Set<String> variables,
        List<Expr.Statistic> statistics,
        boolean star) {
    public static Usage of(Expr expr) {
        DatasetNames datasets = new DatasetNames();
        datasets.expr(expr);
        return of(Trees.nodes(expr), datasets.found);
    }

    public static Usage of(Query query) {
        DatasetNames datasets = new DatasetNames();
        datasets.query(query);
        return of(Trees.nodes(query), datasets.found);
    }

    /** Whether it could read this field or a part of it, under any qualifier or case. It errs towards yes. */
    public boolean mayRead(String field) {
        String wanted = dotted(field);
        Stream<String> written = Stream.concat(
                names.stream().map(name -> String.join(".", name.parts())),
                statistics.stream().map(Expr.Statistic::field).filter(Objects::nonNull));
        return star
                || written.map(Usage::dotted)
                        .anyMatch(name -> name.contains(wanted)
                                || IntStream.range(2, wanted.length())
                                        .anyMatch(end -> wanted.charAt(end) == '.'
                                                && name.endsWith(wanted.substring(0, end + 1))));
    }

    /** Whether it holds an aggregate or statistic, or a function outside the table, which may be an aggregate. */
    public static boolean mayAggregate(Expr expr) {
        return Trees.hasAggregate(expr)
                || Trees.nodes(expr).stream()
                        .anyMatch(node -> node instanceof Expr.Statistic || Trees.isUnknownCall(node));
    }

    /** The first field that stands outside every aggregate, sub-query and function outside the table. */
    public static Optional<String> bareField(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return Optional.of(String.join(".", name.parts()));
        }
        if (!(expr instanceof Expr.Aggregate) && !Trees.isUnknownCall(expr)) {
            for (Expr child : Trees.children(expr)) {
                Optional<String> field = bareField(child);
                if (field.isPresent()) {
                    return field;
                }
            }
        }
        return Optional.empty();
    }

    private static String dotted(String name) {
        return Arrays.stream(name.toLowerCase(Locale.ROOT).split("\\.", -1))
                .map(String::strip)
                .collect(Collectors.joining(".", ".", "."));
    }

    private static Usage of(List<Expr> nodes, Set<String> datasets) {
        Set<String> variables = new LinkedHashSet<>();
        all(nodes, Expr.Variable.class).forEach(variable -> variables.add(variable.name()));
        return new Usage(
                all(nodes, Expr.Name.class),
                datasets,
                variables,
                all(nodes, Expr.Statistic.class),
                !all(nodes, Expr.Star.class).isEmpty());
    }

    private static <T> List<T> all(List<Expr> nodes, Class<T> kind) {
        return nodes.stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .distinct()
                .toList();
    }

    private static final class DatasetNames extends Rewriter {
        private final Set<String> found = new LinkedHashSet<>();
        private final List<String> defined = new ArrayList<>();

        @Override
        public Query query(Query query) {
            if (!(query instanceof Query.With with)) {
                return super.query(query);
            }
            int outer = defined.size();
            for (Query.Definition definition : with.definitions()) {
                query(definition.query());
                defined.add(definition.name());
            }
            query(with.body());
            defined.subList(outer, defined.size()).clear();
            return query;
        }

        @Override
        public Relation relation(Relation relation) {
            if (relation instanceof Relation.Named named
                    && defined.stream().noneMatch(named.name()::equalsIgnoreCase)) {
                found.add(named.name());
            }
            return super.relation(relation);
        }
    }
}
