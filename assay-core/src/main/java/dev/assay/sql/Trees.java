package dev.assay.sql;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Questions about expressions and queries. All look into sub-queries unless they say otherwise. */
public final class Trees {
    private Trees() {}

    /** The expression and everything in it, parents first. */
    public static List<Expr> nodes(Expr expr) {
        Collector collector = new Collector();
        collector.expr(expr);
        return collector.exprs;
    }

    public static List<Expr> nodes(Query query) {
        Collector collector = new Collector();
        collector.query(query);
        return collector.exprs;
    }

    /** The direct parts of an expression, without those of its sub-queries. */
    public static List<Expr> children(Expr parent) {
        List<Expr> children = new ArrayList<>();
        mapChildren(parent, child -> {
            children.add(child);
            return child;
        });
        return children;
    }

    /** A copy with each direct part replaced. Sub-queries stay as they are. */
    public static Expr mapChildren(Expr parent, UnaryOperator<Expr> replace) {
        return new Rewriter() {
            private boolean inside;

            @Override
            public Expr expr(Expr expr) {
                if (inside) {
                    return replace.apply(expr);
                }
                inside = true;
                return super.expr(expr);
            }

            @Override
            public Query query(Query query) {
                return query;
            }
        }.expr(parent);
    }

    /** A copy with each node replaced, parts first. */
    public static Expr rewrite(Expr expr, UnaryOperator<Expr> replace) {
        return replacing(replace).expr(expr);
    }

    public static Query rewrite(Query query, UnaryOperator<Expr> replace) {
        return replacing(replace).query(query);
    }

    /** The columns that a bound expression reads, each once. */
    public static List<Column> columns(Expr expr) {
        return columns(nodes(expr));
    }

    public static List<Column> columns(Query query) {
        return columns(nodes(query));
    }

    /** The sources that a bound expression's sub-queries read. */
    public static List<Relation.Source> sources(Expr expr) {
        Collector collector = new Collector();
        collector.expr(expr);
        return collector.sources;
    }

    public static List<Relation.Source> sources(Query query) {
        Collector collector = new Collector();
        collector.query(query);
        return collector.sources;
    }

    public static List<String> outputNames(Query query) {
        if (query instanceof Query.Combined combined) {
            return outputNames(combined.left());
        }
        return query instanceof Query.With with
                ? outputNames(with.body())
                : ((Query.Select) query)
                        .outputs().stream().map(Query.Output::name).toList();
    }

    /** The query with its outputs named anew, by position from 0. */
    public static Query renamed(Query query, IntFunction<String> name) {
        if (query instanceof Query.With with) {
            return new Query.With(with.definitions(), renamed(with.body(), name));
        } else if (query instanceof Query.Combined combined) {
            return new Query.Combined(combined.combination(), renamed(combined.left(), name), combined.right());
        }
        Query.Select select = (Query.Select) query;
        List<Query.Output> outputs = new ArrayList<>();
        select.outputs().forEach(output -> outputs.add(new Query.Output(output.value(), name.apply(outputs.size()))));
        return new Query.Select(
                select.distinct(),
                outputs,
                select.from(),
                select.where(),
                select.groupBy(),
                select.having(),
                select.orderBy(),
                select.limit(),
                select.offset());
    }

    /** Whether a bound expression gives the same value each time: it calls nothing outside the table. */
    public static boolean isDeterministic(Expr expr) {
        return nodes(expr).stream().noneMatch(Trees::isUnknownCall);
    }

    public static boolean isDeterministic(Query query) {
        return nodes(query).stream().noneMatch(Trees::isUnknownCall);
    }

    /** Whether this node is a call of a function outside the table. */
    public static boolean isUnknownCall(Expr expr) {
        return expr instanceof Expr.Call call && Functions.find(call.function()).isEmpty()
                || expr instanceof Expr.Aggregate aggregate
                        && Functions.find(aggregate.function()).isEmpty();
    }

    /** Whether it holds an aggregate of its own level: not a window's function, nor one in a sub-query. */
    public static boolean hasAggregate(Expr expr) {
        if (expr instanceof Expr.Window window) {
            List<Expr> parts = children(window);
            return Stream.concat(
                            children(window.function()).stream(), parts.stream().skip(1))
                    .anyMatch(Trees::hasAggregate);
        }
        if (expr instanceof Expr.Aggregate) {
            return true;
        }
        for (Expr child : children(expr)) {
            if (hasAggregate(child)) {
                return true;
            }
        }
        return false;
    }

    private static List<Column> columns(List<Expr> nodes) {
        Set<Column> columns = new LinkedHashSet<>();
        for (Expr node : nodes) {
            if (node instanceof Expr.Read read) {
                columns.add(read.column());
            }
        }
        return List.copyOf(columns);
    }

    private static Rewriter replacing(UnaryOperator<Expr> replace) {
        return new Rewriter() {
            @Override
            public Expr expr(Expr expr) {
                return replace.apply(super.expr(expr));
            }
        };
    }

    private static final class Collector extends Rewriter {
        private final List<Expr> exprs = new ArrayList<>();
        private final List<Relation.Source> sources = new ArrayList<>();

        @Override
        public Expr expr(Expr expr) {
            exprs.add(expr);
            return super.expr(expr);
        }

        @Override
        public Relation relation(Relation relation) {
            if (relation instanceof Relation.Source source) {
                sources.add(source);
            }
            return super.relation(relation);
        }
    }
}
