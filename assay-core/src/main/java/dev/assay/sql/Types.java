package dev.assay.sql;

import dev.assay.data.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The types of bound expressions and queries. */
public final class Types {
    private Types() {}

    public static SqlType typeOf(Value value) {
        if (value instanceof Value.Num num) {
            return num.number().scale() == 0 ? SqlType.INTEGER : SqlType.DECIMAL;
        } else if (value instanceof Value.Text) {
            return SqlType.TEXT;
        } else if (value instanceof Value.Bool) {
            return SqlType.BOOLEAN;
        } else if (value instanceof Value.Date) {
            return SqlType.DATE;
        } else if (value instanceof Value.Timestamp) {
            return SqlType.TIMESTAMP;
        }
        return value.isMissing() ? SqlType.UNKNOWN : SqlType.NESTED;
    }

    public static SqlType typeOf(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return typeOf(literal.value());
        } else if (expr instanceof Expr.Read read) {
            return read.column().type();
        } else if (expr instanceof Expr.Ref ref) {
            return ref.type();
        } else if (expr instanceof Expr.Cast cast) {
            return cast.type();
        } else if (expr instanceof Expr.Binary binary) {
            return binary.operator().isArithmetic()
                    ? arithmetic(binary.operator(), typeOf(binary.left()), typeOf(binary.right()))
                    : SqlType.BOOLEAN;
        } else if (expr instanceof Expr.Case choice) {
            List<Expr> results = new ArrayList<>(List.of(choice.otherwise()));
            choice.branches().forEach(branch -> results.add(branch.result()));
            return commonOf(results);
        } else if (expr instanceof Expr.Call call) {
            return result(call.function(), call.arguments());
        } else if (expr instanceof Expr.Aggregate aggregate) {
            return result(aggregate.function(), aggregate.arguments());
        } else if (expr instanceof Expr.Window window) {
            return typeOf(window.function());
        } else if (expr instanceof Expr.Scalar scalar) {
            return outputs(scalar.query()).get(0);
        }
        boolean condition = expr instanceof Expr.Not
                || expr instanceof Expr.IsNull
                || expr instanceof Expr.In
                || expr instanceof Expr.InQuery
                || expr instanceof Expr.Exists;
        return condition ? SqlType.BOOLEAN : SqlType.UNKNOWN;
    }

    /** The type of each output of a bound query. */
    public static List<SqlType> outputs(Query query) {
        if (query instanceof Query.Combined combined) {
            List<SqlType> left = outputs(combined.left());
            List<SqlType> right = outputs(combined.right());
            return IntStream.range(0, left.size())
                    .mapToObj(i -> common(List.of(left.get(i), right.get(i))))
                    .toList();
        }
        return query instanceof Query.With with
                ? outputs(with.body())
                : ((Query.Select) query)
                        .outputs().stream()
                                .map(output -> typeOf(output.value()))
                                .toList();
    }

    public static SqlType commonOf(List<Expr> values) {
        return common(values.stream().map(Types::typeOf).toList());
    }

    /** The type that holds values of all these: the widest number, a timestamp for times, else the first known. */
    public static SqlType common(List<SqlType> types) {
        SqlType common = SqlType.UNKNOWN;
        for (SqlType type : types) {
            boolean akin = common.isNumeric() && type.isNumeric() || common.isTime() && type.isTime();
            if (common == SqlType.UNKNOWN || akin && type.compareTo(common) > 0) {
                common = type;
            }
        }
        return common;
    }

    public static SqlType arithmetic(Operator operator, SqlType left, SqlType right) {
        if (operator == Operator.DIVIDE) {
            return quotient(left, right);
        }
        return left.isNumeric() && right.isNumeric() ? common(List.of(left, right)) : SqlType.UNKNOWN;
    }

    static SqlType quotient(SqlType left, SqlType right) {
        return left.isExact() && right.isExact() ? SqlType.DECIMAL : SqlType.DOUBLE;
    }

    private static SqlType result(String function, List<Expr> arguments) {
        return Functions.find(function)
                .map(signature -> signature
                        .result()
                        .apply(arguments.stream().map(Types::typeOf).toList()))
                .orElse(SqlType.UNKNOWN);
    }
}
