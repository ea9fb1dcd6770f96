package dev.assay.sql;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies a tree. Override a method to replace nodes of its kind or to look at them; call {@code super} to go on into
 * the node's parts.
 */
public class Rewriter {
    public Expr expr(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return new Expr.Binary(binary.operator(), expr(binary.left()), expr(binary.right()));
        } else if (expr instanceof Expr.Not not) {
            return new Expr.Not(expr(not.operand()));
        } else if (expr instanceof Expr.IsNull isNull) {
            return new Expr.IsNull(expr(isNull.operand()));
        } else if (expr instanceof Expr.In in) {
            return new Expr.In(expr(in.operand()), exprs(in.values()));
        } else if (expr instanceof Expr.InQuery in) {
            return new Expr.InQuery(expr(in.operand()), query(in.query()));
        } else if (expr instanceof Expr.Exists exists) {
            return new Expr.Exists(query(exists.query()));
        } else if (expr instanceof Expr.Scalar scalar) {
            return new Expr.Scalar(query(scalar.query()));
        } else if (expr instanceof Expr.Case choice) {
            List<Expr.When> branches = new ArrayList<>();
            for (Expr.When branch : choice.branches()) {
                branches.add(new Expr.When(expr(branch.condition()), expr(branch.result())));
            }
            return new Expr.Case(branches, expr(choice.otherwise()));
        } else if (expr instanceof Expr.Cast cast) {
            return new Expr.Cast(expr(cast.operand()), cast.type(), cast.orNull());
        } else if (expr instanceof Expr.Call call) {
            return new Expr.Call(call.function(), exprs(call.arguments()));
        } else if (expr instanceof Expr.Aggregate aggregate) {
            return new Expr.Aggregate(
                    aggregate.function(),
                    exprs(aggregate.arguments()),
                    aggregate.distinct(),
                    optional(aggregate.filter()));
        } else if (expr instanceof Expr.Window window) {
            return new Expr.Window(
                    expr(window.function()), exprs(window.partitionBy()), orders(window.orderBy()), window.frame());
        }
        return expr;
    }

    public Query query(Query query) {
        if (query instanceof Query.Combined combined) {
            return new Query.Combined(combined.combination(), query(combined.left()), query(combined.right()));
        } else if (query instanceof Query.With with) {
            List<Query.Definition> definitions = new ArrayList<>();
            for (Query.Definition definition : with.definitions()) {
                definitions.add(new Query.Definition(definition.name(), query(definition.query())));
            }
            return new Query.With(definitions, query(with.body()));
        }
        Query.Select select = (Query.Select) query;
        List<Query.Output> outputs = new ArrayList<>();
        for (Query.Output output : select.outputs()) {
            outputs.add(new Query.Output(expr(output.value()), output.name()));
        }
        Relation from = select.from();
        return new Query.Select(
                select.distinct(),
                outputs,
                from == null ? null : relation(from),
                optional(select.where()),
                exprs(select.groupBy()),
                optional(select.having()),
                orders(select.orderBy()),
                select.limit(),
                select.offset());
    }

    public Relation relation(Relation relation) {
        if (relation instanceof Relation.Source source) {
            List<Relation.KeySet> joins = new ArrayList<>();
            for (Relation.KeySet keys : source.joins()) {
                joins.add(new Relation.KeySet(query(keys.keys()), keys.alias(), expr(keys.on())));
            }
            return new Relation.Source(source.dataset(), source.from(), source.alias(), joins, expr(source.where()));
        } else if (relation instanceof Relation.Derived derived) {
            return new Relation.Derived(query(derived.query()), derived.alias());
        } else if (relation instanceof Relation.Join join) {
            return new Relation.Join(join.kind(), relation(join.left()), relation(join.right()), expr(join.on()));
        }
        return relation;
    }

    protected final List<Expr> exprs(List<Expr> exprs) {
        List<Expr> rewritten = new ArrayList<>(exprs.size());
        for (Expr expr : exprs) {
            rewritten.add(expr(expr));
        }
        return rewritten;
    }

    private @Nullable Expr optional(@Nullable Expr expr) {
        return expr == null ? null : expr(expr);
    }

    private List<Query.Order> orders(List<Query.Order> orders) {
        return orders.stream()
                .map(order -> new Query.Order(expr(order.key()), order.descending(), order.nullsFirst()))
                .toList();
    }
}
