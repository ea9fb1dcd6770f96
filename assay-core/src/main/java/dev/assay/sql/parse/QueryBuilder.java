package dev.assay.sql.parse;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.Trees;
import dev.assay.sql.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds unbound queries and windows. */
final class QueryBuilder {
    private final ExprBuilder exprs;

    QueryBuilder(ExprBuilder exprs) {
        this.exprs = exprs;
    }

    Query query(GrammarParser.QueryContext context) {
        return with(context.with(), tail(term(context.term()), context.tail()));
    }

    Query subquery(GrammarParser.SubqueryContext context) {
        return with(context.with(), tail(select(context.select()), context.tail()));
    }

    Expr window(Expr function, GrammarParser.WindowContext context) {
        List<GrammarParser.BoundContext> bounds = context.bound();
        Expr.Frame frame = bounds.isEmpty()
                ? null
                : new Expr.Frame(
                        context.ROWS() != null,
                        bound(bounds.get(0), true),
                        bounds.size() > 1 ? bound(bounds.get(1), false) : Long.valueOf(0));
        return new Expr.Window(function, exprs.expressions(context.expressions()), orders(context.orderBy()), frame);
    }

    private static @Nullable Long bound(GrammarParser.BoundContext bound, boolean start) {
        if (bound.UNBOUNDED() != null) {
            if (start != (bound.PRECEDING() != null)) {
                throw new SqlSyntaxException(
                        "A window runs from UNBOUNDED PRECEDING to UNBOUNDED FOLLOWING, not the other way.");
            }
            return null;
        }
        return bound.NUMBER() == null
                ? 0
                : Words.count(bound.NUMBER().getSymbol()) * (bound.PRECEDING() == null ? 1 : -1);
    }

    private Query with(GrammarParser.@Nullable WithContext with, Query body) {
        if (with == null) {
            return body;
        }
        List<Query.Definition> definitions = new ArrayList<>();
        for (GrammarParser.DefinitionContext definition : with.definition()) {
            definitions.add(new Query.Definition(Words.name(definition.name()), query(definition.query())));
        }
        return new Query.With(definitions, body);
    }

    private Query term(GrammarParser.TermContext term) {
        return term.select() == null ? query(term.query()) : select(term.select());
    }

    private Query tail(Query first, GrammarParser.TailContext tail) {
        Query body = combine(first, tail.combination());
        if (tail.orderBy() == null && tail.limit == null) {
            return body;
        }
        Query.Select select = body instanceof Query.Select plain
                        && plain.limit() == null
                        && plain.orderBy().isEmpty()
                ? plain
                : Query.Select.named(
                        List.of(new Query.Output(new Expr.Star(null), "")), new Relation.Derived(body, ""));
        return new Query.Select(
                select.distinct(),
                select.outputs(),
                select.from(),
                select.where(),
                select.groupBy(),
                select.having(),
                orders(tail.orderBy()),
                tail.limit == null ? null : Words.count(tail.limit),
                tail.offset == null ? 0 : Words.count(tail.offset));
    }

    /** INTERSECT binds more tightly than UNION and EXCEPT. */
    private Query combine(Query first, List<GrammarParser.CombinationContext> steps) {
        List<Query> terms = new ArrayList<>(List.of(first));
        List<Query.Combination> between = new ArrayList<>();
        for (GrammarParser.CombinationContext step : steps) {
            if (step.INTERSECT() != null) {
                terms.add(new Query.Combined(
                        Query.Combination.INTERSECT, terms.remove(terms.size() - 1), term(step.term())));
            } else {
                terms.add(term(step.term()));
                between.add(
                        step.EXCEPT() != null
                                ? Query.Combination.EXCEPT
                                : step.ALL() != null ? Query.Combination.UNION_ALL : Query.Combination.UNION);
            }
        }
        Query result = terms.get(0);
        for (int i = 0; i < between.size(); i++) {
            result = new Query.Combined(between.get(i), result, terms.get(i + 1));
        }
        return result;
    }

    private Query select(GrammarParser.SelectContext select) {
        List<Query.Output> outputs = new ArrayList<>();
        for (GrammarParser.OutputContext output : select.output()) {
            outputs.add(output(output));
        }
        FromBuilder tables = new FromBuilder(this, exprs);
        Relation from = select.from() == null ? null : tables.from(select.from());
        List<Expr> conditions = Stream.concat(
                        tables.conditions().stream(), Stream.ofNullable(exprs.optional(select.where)))
                .toList();
        List<Expr> keys = select.everyKey == null
                ? exprs.expressions(select.groupBy)
                : outputs.stream()
                        .map(Query.Output::value)
                        .filter(QueryBuilder::isKey)
                        .toList();
        return new Query.Select(
                select.DISTINCT() != null,
                outputs,
                from,
                conditions.isEmpty() ? null : Exprs.all(conditions),
                keys,
                exprs.optional(select.having),
                List.of(),
                null);
    }

    /** What GROUP BY ALL groups by. */
    private static boolean isKey(Expr output) {
        new SizeGuard().expr(output);
        if (output instanceof Expr.Star) {
            throw new SqlSyntaxException("GROUP BY ALL needs the outputs by name, not *.");
        }
        return !Trees.hasAggregate(output) && Usage.bareField(output).isPresent();
    }

    private Query.Output output(GrammarParser.OutputContext output) {
        if (output.star != null) {
            return new Query.Output(new Expr.Star(output.name() == null ? null : Words.name(output.name())), "");
        }
        Expr value = exprs.expression(output.expression());
        String own = value instanceof Expr.Name name
                ? name.parts().get(name.parts().size() - 1)
                : output.expression().getText();
        return new Query.Output(value, Words.alias(output.alias(), own));
    }

    private List<Query.Order> orders(GrammarParser.@Nullable OrderByContext context) {
        List<Query.Order> orders = new ArrayList<>();
        if (context != null) {
            for (GrammarParser.OrderContext order : context.order()) {
                boolean descending = order.DESC() != null;
                orders.add(new Query.Order(
                        exprs.expression(order.expression()),
                        descending,
                        order.NULLS() == null ? !descending : order.FIRST() != null));
            }
        }
        return orders;
    }
}
