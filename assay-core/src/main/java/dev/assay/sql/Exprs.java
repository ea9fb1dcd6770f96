package dev.assay.sql;

import dev.assay.data.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Short ways to build expressions. The logical ones fold constants away. */
public final class Exprs {
    public static final Expr TRUE = new Expr.Literal(new Value.Bool(true));
    public static final Expr FALSE = new Expr.Literal(new Value.Bool(false));
    public static final Expr NULL = new Expr.Literal(Value.MISSING);
    public static final Expr COUNT_ROWS = aggregate("count");

    private Exprs() {}

    public static Expr literal(Value value) {
        return new Expr.Literal(value);
    }

    public static Expr literal(long number) {
        return literal(Value.of(number));
    }

    public static Expr literal(String text) {
        return literal(Value.of(text));
    }

    /** The value of a literal; empty for any other expression. */
    public static Optional<Value> constant(Expr expr) {
        return expr instanceof Expr.Literal literal ? Optional.of(literal.value()) : Optional.empty();
    }

    /** Reads a field of the dataset that the check is on. */
    public static Expr read(Field field, Field.Reading reading) {
        return new Expr.Read(Relation.Source.SELF, field.column(reading));
    }

    public static Expr and(Expr left, Expr right) {
        if (left.equals(TRUE) || right.equals(FALSE)) {
            return right;
        }
        return right.equals(TRUE) || left.equals(FALSE) ? left : new Expr.Binary(Operator.AND, left, right);
    }

    public static Expr or(Expr left, Expr right) {
        if (left.equals(FALSE) || right.equals(TRUE)) {
            return right;
        }
        return right.equals(FALSE) || left.equals(TRUE) ? left : new Expr.Binary(Operator.OR, left, right);
    }

    public static Expr all(List<Expr> conditions) {
        return conditions.isEmpty() ? TRUE : balanced(conditions, Exprs::and);
    }

    public static Expr any(List<Expr> conditions) {
        return conditions.isEmpty() ? FALSE : balanced(conditions, Exprs::or);
    }

    /** Joins one or more parts by halves, so that a long chain makes a shallow tree. */
    public static <T> T balanced(List<T> parts, BinaryOperator<T> join) {
        int half = (parts.size() + 1) / 2;
        return parts.size() == 1
                ? parts.get(0)
                : join.apply(balanced(parts.subList(0, half), join), balanced(parts.subList(half, parts.size()), join));
    }

    public static Expr not(Expr condition) {
        if (condition instanceof Expr.Not not) {
            return not.operand();
        }
        if (condition.equals(TRUE)) {
            return FALSE;
        }
        return condition.equals(FALSE) ? TRUE : new Expr.Not(condition);
    }

    public static Expr isNull(Expr value) {
        return new Expr.IsNull(value);
    }

    public static Expr isNotNull(Expr value) {
        return not(isNull(value));
    }

    public static Expr binary(Expr left, Operator operator, Expr right) {
        return new Expr.Binary(operator, left, right);
    }

    public static Expr when(Expr condition, Expr result, Expr otherwise) {
        return new Expr.Case(List.of(new Expr.When(condition, result)), otherwise);
    }

    public static Expr call(String function, Expr... arguments) {
        return new Expr.Call(function, List.of(arguments));
    }

    public static Expr aggregate(String function, Expr... arguments) {
        return new Expr.Aggregate(function, List.of(arguments), false, null);
    }

    public static Expr countIf(Expr condition) {
        return condition.equals(TRUE) ? COUNT_ROWS : new Expr.Aggregate("count", List.of(), false, condition);
    }
}
