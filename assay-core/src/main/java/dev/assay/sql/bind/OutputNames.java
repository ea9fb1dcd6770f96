package dev.assay.sql.bind;

import dev.assay.data.Value;
import dev.assay.error.CheckError;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Trees;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A SELECT's unbound outputs, which its later clauses may name by alias or by position. */
final class OutputNames {
    private static final int MOST_OUTPUTS = 20_000;

    private final Scope scope;
    private final List<String> names = new ArrayList<>();
    private final List<Expr> values = new ArrayList<>();

    OutputNames(List<Query.Output> outputs, Scope scope) {
        this.scope = scope;
        Map<String, Integer> uses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Query.Output written : outputs) {
            for (Query.Output output :
                    written.value() instanceof Expr.Star star ? scope.expand(star) : List.of(written)) {
                String name = output.name();
                while (uses.putIfAbsent(name, 1) != null) {
                    name = output.name() + "_" + uses.merge(output.name(), 1, Integer::sum);
                }
                if (names.size() == MOST_OUTPUTS) {
                    throw new CheckError("A SELECT gives at most 20,000 values. Name the fields that it needs.");
                }
                names.add(name);
                values.add(output.value());
            }
        }
    }

    List<String> names() {
        return names;
    }

    List<Expr> values() {
        return values;
    }

    /** A key of GROUP BY, where a field hides an alias, or of ORDER BY, where it is the other way round. */
    Expr key(Expr key, boolean aliasFirst) {
        Optional<BigDecimal> position = Exprs.constant(key).flatMap(Value::asNumber);
        if (position.isEmpty()) {
            return substitute(key, aliasFirst);
        }
        BigDecimal number = position.get();
        if (number.scale() > 0 || number.signum() <= 0 || number.compareTo(BigDecimal.valueOf(values.size())) > 0) {
            throw new CheckError("The SELECT has no value at position " + number.toPlainString() + ".");
        }
        return values.get(number.intValue() - 1);
    }

    Expr substitute(Expr expr, boolean aliasFirst) {
        if (expr instanceof Expr.Name name && name.parts().size() == 1 && (aliasFirst || !scope.has(name))) {
            return Scope.indexOf(names, name.parts().get(0)).map(values::get).orElse(expr);
        }
        return expr instanceof Expr.Aggregate ? expr : Trees.mapChildren(expr, part -> substitute(part, aliasFirst));
    }
}
