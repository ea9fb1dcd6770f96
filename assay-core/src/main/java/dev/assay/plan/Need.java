package dev.assay.plan;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.util.List;
import java.util.stream.Stream;

/** One thing to ask an engine, with a value for each group of its scope. Equal needs are answered once. */
public sealed interface Need {
    Scope scope();

    /** What it computes, besides its scope. */
    List<Expr> parts();

    default List<Expr> expressions() {
        return Stream.of(List.of(scope().filter()), scope().groups(), parts())
                .flatMap(List::stream)
                .toList();
    }

    /** An expression of aggregates over the rows for which the condition is true. */
    record Total(Scope scope, Expr condition, Expr aggregate) implements Need {
        @Override
        public List<Expr> parts() {
            return List.of(condition, aggregate);
        }

        Expr rows() {
            return Exprs.and(scope.filter(), condition);
        }

        boolean isPlainCount() {
            return aggregate.equals(Exprs.COUNT_ROWS) && Conditions.dependsOnRowsAlone(rows());
        }
    }

    /** The number of different keys that are not wholly missing. */
    record Distinct(Scope scope, List<Expr> key) implements Need {
        @Override
        public List<Expr> parts() {
            return key;
        }
    }

    /**
     * The number of rows whose key is at fault, and without groups the first such keys.
     *
     * @param where picks the rows to group by key, and may look into the joins
     * @param atFault a condition on the aggregates of one key's rows
     * @param size how many of one key's rows count
     */
    record Offenders(
            Scope scope,
            List<Expr> key,
            List<Relation.KeySet> joins,
            Expr where,
            Expr atFault,
            Expr size,
            int keysWanted)
            implements Need {
        /** True of a key that several rows share. */
        public static final Expr SHARED = Exprs.binary(Exprs.COUNT_ROWS, Operator.GREATER, Exprs.literal(1));

        @Override
        public List<Expr> parts() {
            return Stream.of(key, joins.stream().map(Relation.KeySet::on).toList(), List.of(where, atFault, size))
                    .flatMap(List::stream)
                    .toList();
        }

        /** One row for each key at fault: its groups, its parts, and last its size. */
        public Query.Select keys() {
            List<Expr> parts =
                    Stream.concat(scope.groups().stream(), key.stream()).toList();
            Expr counts =
                    size.equals(Exprs.COUNT_ROWS) ? Exprs.TRUE : Exprs.binary(size, Operator.GREATER, Exprs.literal(0));
            Query.Select keys = Query.Select.of(
                            Stream.concat(parts.stream(), Stream.of(size)).toList(),
                            scope.rows().narrowed(joins, where))
                    .groupBy(parts);
            Expr having = Exprs.and(atFault, counts);
            return having.equals(Exprs.TRUE) ? keys : keys.having(having);
        }
    }

    /** The one value of a bound query, which runs in the engine of the scope's table. */
    record Selected(Scope scope, Query query) implements Need {
        @Override
        public List<Expr> parts() {
            return List.of(new Expr.Scalar(query));
        }
    }
}
