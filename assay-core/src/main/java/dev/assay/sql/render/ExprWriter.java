package dev.assay.sql.render;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Cells;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes expressions, each safe as an operand. */
final class ExprWriter {
    /** In characters, each counted once for every level that it is copied through. */
    private static final long BUDGET = 200_000_000;

    private static final int NODE_COST = 200;
    private static final int LONGEST_SQL = 8_000_000;
    private static final int LONGEST_FLAT_CHAIN = 32;
    private static final int MOST_EXACT_DIGITS = 38;

    private final Dialect dialect;
    private final ZoneId zone;
    private final QueryWriter queries;
    private final ArithmeticWriter arithmetic = new ArithmeticWriter(this);
    private final CastWriter casts;
    private final CallWriter calls;
    private long spent;

    ExprWriter(Dialect dialect, ZoneId zone, QueryWriter queries) {
        this.dialect = dialect;
        this.zone = zone;
        this.queries = queries;
        this.casts = new CastWriter(this, zone);
        this.calls = new CallWriter(this, dialect, zone);
    }

    ArithmeticWriter arithmetic() {
        return arithmetic;
    }

    /** Functions that repeat their arguments double the SQL at each level, so a statement has a budget. */
    String write(Expr expr) {
        String sql = node(expr);
        spent += sql.length() + NODE_COST;
        if (spent > BUDGET) {
            throw tooLarge();
        }
        return sql;
    }

    private String node(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return literal(literal.value());
        } else if (expr instanceof Expr.Read read) {
            return queries.read(read);
        } else if (expr instanceof Expr.Ref ref) {
            return dialect.quote(ref.qualifier()) + "." + dialect.quote(ref.name());
        } else if (expr instanceof Expr.Binary binary) {
            return binary.operator().isLogical()
                    ? chain(binary)
                    : binary.operator().isArithmetic() ? arithmetic.write(binary) : comparison(binary);
        } else if (expr instanceof Expr.Not not) {
            return not.operand() instanceof Expr.IsNull isNull
                    ? "(" + write(isNull.operand()) + " IS NOT NULL)"
                    : "(NOT " + write(not.operand()) + ")";
        } else if (expr instanceof Expr.IsNull isNull) {
            return "(" + write(isNull.operand()) + " IS NULL)";
        } else if (expr instanceof Expr.In in) {
            List<String> all = compared(Trees.children(in));
            return in.values().isEmpty()
                    ? "(1 = 0)"
                    : "(" + all.get(0) + " IN (" + String.join(", ", all.subList(1, all.size())) + "))";
        } else if (expr instanceof Expr.InQuery in) {
            return spell("in_query", "", write(in.operand()), queries.query(in.query(), false));
        } else if (expr instanceof Expr.Exists exists) {
            return "(EXISTS (" + queries.query(exists.query(), false) + "))";
        } else if (expr instanceof Expr.Scalar scalar) {
            return spell(
                    "scalar",
                    "",
                    queries.query(scalar.query(), false),
                    dialect.quote(Trees.outputNames(scalar.query()).get(0)));
        } else if (expr instanceof Expr.Case choice) {
            return choice(choice);
        } else if (expr instanceof Expr.Cast cast) {
            return casts.write(cast.operand(), cast.type(), cast.orNull());
        } else if (expr instanceof Expr.Call call) {
            return calls.scalar(call);
        } else if (expr instanceof Expr.Aggregate aggregate) {
            return calls.aggregate(aggregate, null);
        } else if (expr instanceof Expr.Window window) {
            return calls.windowed(window);
        }
        throw new IllegalArgumentException("Not bound: " + expr);
    }

    boolean has(String name, Object variant) {
        return dialect.spellings().find(name, variant).isPresent();
    }

    String spell(String name, Object variant, String... arguments) {
        return spell(name, variant, List.of(arguments));
    }

    String spell(String name, Object variant, List<String> arguments) {
        String sql =
                Spellings.fill(dialect.spellings().find(name, variant).orElseThrow(() -> unsupported(name)), arguments);
        if (sql.length() > LONGEST_SQL) {
            throw tooLarge();
        }
        return sql;
    }

    CheckError unsupported(String feature) {
        return new CheckError(
                dialect.name() + " cannot do " + (feature.equals("full_join") ? "FULL JOIN" : feature) + ".");
    }

    /** The value as this type, which is its own or a wider one. */
    String as(Expr value, SqlType type) {
        return casts.write(value, type, false);
    }

    /** The possible results of one expression, in one type. */
    List<String> alike(List<Expr> values) {
        SqlType common = Types.commonOf(values);
        return common == SqlType.DECIMAL
                ? arithmetic.atOneScale(values)
                : values.stream().map(value -> widened(value, common)).toList();
    }

    /** On an engine that holds a very large exact result as text, the number nearest to it. */
    String comparable(Expr value) {
        boolean stored = value instanceof Expr.Literal || value instanceof Expr.Read;
        return !stored && Types.typeOf(value).isExact() ? spell("comparable", "", write(value)) : write(value);
    }

    String over(Expr.Window window) {
        StringJoiner partition = new StringJoiner(", ", "PARTITION BY ", "").setEmptyValue("");
        window.partitionBy().stream()
                .filter(key -> !(key instanceof Expr.Literal))
                .forEach(key -> partition.add(write(key)));
        Expr.Frame frame = window.frame();
        String rows = frame == null
                ? ""
                : (frame.rows() ? " ROWS" : " RANGE") + " BETWEEN " + bound(frame.start(), "PRECEDING") + " AND "
                        + bound(frame.end(), "FOLLOWING");
        return " OVER (" + partition + queries.orderBy(window.orderBy(), List.of()) + rows + ")";
    }

    private static String bound(@Nullable Long offset, String side) {
        if (offset == null) {
            return "UNBOUNDED " + side;
        }
        return offset == 0 ? "CURRENT ROW" : offset < 0 ? -offset + " PRECEDING" : offset + " FOLLOWING";
    }

    String doubleLiteral(BigDecimal number) {
        String digits = Double.toString(Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, number.doubleValue())));
        return "(" + (digits.contains("E") ? digits : digits + "E0") + ")";
    }

    private String literal(Value value) {
        if (value.isMissing()) {
            return "NULL";
        } else if (value instanceof Value.Num num) {
            BigDecimal number = num.number();
            if (Math.max(number.precision(), number.scale() + 1) > MOST_EXACT_DIGITS) {
                return doubleLiteral(number);
            }
            return number.signum() < 0 ? "(" + num.text() + ")" : num.text();
        } else if (value instanceof Value.Bool bool) {
            return bool.truth() ? "TRUE" : "FALSE";
        } else if (value instanceof Value.Date) {
            return spell("literal", SqlType.DATE, dialect.text(value.text()));
        } else if (value instanceof Value.Timestamp at) {
            return spell(
                    "literal",
                    SqlType.TIMESTAMP,
                    dialect.text(
                            Cells.wallClock(at.time().atZoneSameInstant(zone).toLocalDateTime())));
        }
        return dialect.text(value.text());
    }

    /** Walks without recursion, and brackets a long chain by halves, as engines limit the depth of an expression. */
    private String chain(Expr.Binary root) {
        List<String> parts = new ArrayList<>();
        Deque<Expr> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Expr next = pending.pop();
            if (next instanceof Expr.Binary link && link.operator() == root.operator()) {
                pending.push(link.right());
                pending.push(link.left());
            } else {
                parts.add(write(next));
            }
        }
        String operator = " " + root.operator() + " ";
        return parts.size() <= LONGEST_FLAT_CHAIN
                ? "(" + String.join(operator, parts) + ")"
                : Exprs.balanced(parts, (left, right) -> "(" + left + operator + right + ")");
    }

    private String comparison(Expr.Binary binary) {
        Optional<Expr> undivided = Fraction.crossMultiplied(binary);
        if (undivided.isPresent()) {
            return write(undivided.get());
        }
        List<Expr> operands = List.of(binary.left(), binary.right());
        boolean match = binary.operator() == Operator.EQUAL || binary.operator() == Operator.SAME;
        if (match && queries.textKeys().serves(binary)) {
            return queries.textKeys().write(binary);
        }
        // Equal exact numbers are held alike, and a join can use an index only on a bare column.
        List<String> sides = match
                        && Types.commonOf(operands).isExact()
                        && operands.stream().allMatch(side -> side instanceof Expr.Read || side instanceof Expr.Ref)
                ? operands.stream().map(this::write).toList()
                : compared(operands);
        if (binary.operator() == Operator.SAME) {
            return spell("same", Types.commonOf(operands), sides);
        }
        String sign =
                switch (binary.operator()) {
                    case EQUAL -> " = ";
                    case NOT_EQUAL -> " <> ";
                    case LESS -> " < ";
                    case LESS_OR_EQUAL -> " <= ";
                    case GREATER -> " > ";
                    default -> " >= ";
                };
        return "(" + sides.get(0) + sign + sides.get(1) + ")";
    }

    private List<String> compared(List<Expr> values) {
        SqlType common = Types.commonOf(values);
        List<String> written = new ArrayList<>();
        for (Expr value : values) {
            written.add(common.isExact() ? comparable(value) : widened(value, common));
        }
        return written;
    }

    private String widened(Expr value, SqlType common) {
        SqlType type = Types.typeOf(value);
        return common == SqlType.DOUBLE && type.isExact() || common == SqlType.TIMESTAMP && type == SqlType.DATE
                ? as(value, common)
                : write(value);
    }

    private String choice(Expr.Case choice) {
        if (choice.branches().isEmpty()) {
            return write(choice.otherwise());
        }
        List<String> results =
                alike(Stream.concat(choice.branches().stream().map(Expr.When::result), Stream.of(choice.otherwise()))
                        .toList());
        StringBuilder sql = new StringBuilder("CASE");
        for (int i = 0; i < choice.branches().size(); i++) {
            sql.append(" WHEN ")
                    .append(write(choice.branches().get(i).condition()))
                    .append(" THEN ")
                    .append(results.get(i));
        }
        return sql + (choice.otherwise().equals(Exprs.NULL) ? "" : " ELSE " + results.get(results.size() - 1)) + " END";
    }

    private static CheckError tooLarge() {
        return new CheckError(
                "The SQL nests its functions too deeply to be written for the engine. Compute the inner parts in a sub-query.");
    }
}
