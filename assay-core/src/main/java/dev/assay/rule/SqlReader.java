package dev.assay.rule;

import dev.assay.document.Place;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.sql.Expr;
import dev.assay.sql.Query;
import dev.assay.sql.SqlParser;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.SqlText;
import dev.assay.sql.Trees;
import dev.assay.sql.Trust;
import dev.assay.sql.Usage;
import dev.assay.sql.UserSql;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads users' SQL, and refuses what can be told to be wrong without the data. */
public record SqlReader(Scope scope) {
    /** The type to describe a key with; read it {@link Key#as} one of this reader's. */
    public static final Type<String> TEXT = Types.TEXT.shaped(Shape.Simple.SQL);

    /** A condition on one row. */
    public Type<UserSql<Expr>> condition() {
        return expression().then((sql, place) -> {
            if (!Usage.of(sql.tree()).statistics().isEmpty()) {
                throw place.refusal(place.name()
                        + " is a condition on one row, and cannot hold $ statistics. Those belong in 'breaks_when'.");
            }
            return rowCondition(sql, place);
        });
    }

    /** A condition on one row, or one made of {@code $} statistics alone. */
    Type<UserSql<Expr>> conditionOrStatistics() {
        return expression().then((sql, place) -> {
            if (Usage.of(sql.tree()).statistics().isEmpty()) {
                return rowCondition(sql, place);
            }
            Optional<String> field = Usage.bareField(sql.tree());
            if (field.isPresent()) {
                throw place.refusal(
                        "The condition mixes $ statistics, which describe the whole table, with the row field '"
                                + field.get() + "'. Make them two checks, or move the field into 'filter'.");
            }
            return sql;
        });
    }

    /** An expression that gives one value for many rows. */
    public Type<UserSql<Expr>> aggregate() {
        return expression().then((sql, place) -> {
            Optional<String> field = Usage.bareField(sql.tree());
            if (field.isPresent()) {
                throw place.refusal(place.name() + " must give one value for all rows, but '" + field.get()
                        + "' stands outside any aggregate. Write, say, sum(" + SqlText.name(field.get()) + ").");
            }
            if (!Usage.mayAggregate(sql.tree())) {
                throw place.refusal(place.name() + " needs an aggregate, such as count(*) or sum(amount).");
            }

            return sql;
        });
    }

    /** A SELECT that defines a dataset. */
    public Type<UserSql<Query>> query() {
        return TEXT.then((text, place) -> parseQuery(text, place, null));
    }

    /**
     * A SELECT of one value.
     *
     * @param ownRows a further name under which it reads the item's rows
     */
    public Type<UserSql<Query>> value(@Nullable String ownRows) {
        return TEXT.then((text, place) -> {
            UserSql<Query> sql = parseQuery(text, place, ownRows);
            int outputs = Trees.outputNames(sql.tree()).size();
            if (outputs != 1) {
                throw place.refusal(place.name() + " must select one value, but selects " + outputs + ".");
            }

            return sql;
        });
    }

    private static UserSql<Expr> rowCondition(UserSql<Expr> sql, Place place) {
        if (Trees.hasAggregate(sql.tree())) {
            throw place.refusal(
                    place.name()
                            + " is a condition on one row, and cannot hold an aggregate. Put that in a sub-query, or use the rule 'aggregate'.");
        }
        return sql;
    }

    private Type<UserSql<Expr>> expression() {
        return TEXT.then((text, place) -> {
            UserSql<Expr> sql = parse(() -> SqlParser.expression(text.strip(), scope.trust()), place);
            vet(Usage.of(sql.tree()), place, null, true);
            return sql;
        });
    }

    private UserSql<Query> parseQuery(String text, Place place, @Nullable String ownRows) {
        UserSql<Query> sql = parse(() -> SqlParser.query(text.strip(), scope.trust()), place);
        vet(Usage.of(sql.tree()), place, ownRows, ownRows != null);
        return sql;
    }

    private static <T> T parse(Supplier<T> parser, Place place) {
        try {
            return parser.get();
        } catch (SqlSyntaxException e) {
            throw place.refusal("In " + place.name() + ": " + e.getMessage());
        }
    }

    private void vet(Usage usage, Place place, @Nullable String ownRows, boolean readsItem) {
        for (String dataset : usage.datasets()) {
            if (!dataset.equalsIgnoreCase(ownRows) && scope.findDataset(dataset).isEmpty()) {
                throw scope.noDataset(dataset, place);
            }
        }
        for (String variable : usage.variables()) {
            if (scope.variables().apply(variable).isEmpty()) {
                throw place.refusal("The variable :" + variable
                        + " has no value. Give it one under 'vars', or with --var " + variable + "=VALUE.");
            }
        }
        if (scope.trust() == Trust.HTTP) {
            for (String field : masked(usage, readsItem)) {
                if (usage.mayRead(field)) {
                    throw place.refusal(place.name() + " reads the masked field '" + field + "'"
                            + (usage.star() ? " (* reads every field)" : "")
                            + ". Only SQL in the project file may do that.");
                }
            }
        }
    }

    private Set<String> masked(Usage usage, boolean readsItem) {
        Stream<String> named = usage.datasets().stream().flatMap(name -> scope.findDataset(name).stream());
        return scope.masks()
                .of(Stream.concat(named, readsItem ? Stream.of(scope.item()) : Stream.empty())
                        .toList());
    }

    /** Whether its result could be a value of a masked field. */
    public boolean showsMasked(Expr expr) {
        return MaskedNames.shows(expr, masked(Usage.of(expr), true));
    }

    public boolean showsMasked(Query query) {
        return MaskedNames.shows(query, masked(Usage.of(query), true));
    }
}
