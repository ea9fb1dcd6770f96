package dev.assay.plan;

import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import java.util.List;

/**
 * Finds the duplicates among dense integer keys in one pass. Each 64 neighbouring keys share a word, one bit each. The
 * bits that OR sets and XOR does not are the keys with an even number of rows. If there are just as many of them as the
 * word has rows beyond its keys, each has two rows and every other key one. Only other words are read again.
 */
final class KeyBitmap {
    private static final int SHIFT = 6;
    private static final int BITS = 1 << SHIFT;
    private static final Relation CROWDED = new Relation.Named("crowded", "w");
    private static final Expr WORD = new Expr.Ref("w", "v0", SqlType.INTEGER);
    private static final Expr SURPLUS = new Expr.Ref("w", "v1", SqlType.INTEGER);
    private static final Expr EVEN = new Expr.Ref("w", "v2", SqlType.INTEGER);
    private static final Expr ONLY_PAIRS = Exprs.binary(SURPLUS, Operator.EQUAL, Exprs.call("bits_set", EVEN));

    private KeyBitmap() {}

    /** Each key that several of the rows share, with their number. */
    static Query.Select duplicates(Expr key, Relation.Source rows) {
        Query.Select searched = searched(key, rows);
        Query both = new Query.With(
                List.of(new Query.Definition("crowded", crowdedWords(key, rows))),
                new Query.Combined(Query.Combination.UNION_ALL, searched, pairs()));
        return Query.Select.of(Conditions.outputsOf(searched, "d"), new Relation.Derived(both, "d"));
    }

    /** The words that hold more than pairs. Without the EXISTS, Spark would shuffle every row to join it with none. */
    private static Query.Select searched(Expr key, Relation.Source rows) {
        Query.Select words = Query.Select.of(List.of(WORD), CROWDED).where(Exprs.not(ONLY_PAIRS));
        Expr found = Conditions.outputsOf(words, "u").get(0);
        Relation.KeySet join = new Relation.KeySet(words, "u", Exprs.binary(word(key), Operator.EQUAL, found));
        return Query.Select.of(List.of(key, Exprs.COUNT_ROWS), rows.narrowed(List.of(join), Exprs.isNotNull(found)))
                .where(new Expr.Exists(words))
                .groupBy(List.of(key))
                .having(Need.Offenders.SHARED);
    }

    private static Query crowdedWords(Expr key, Relation rows) {
        Expr bit = bit(Exprs.call("bit_and", key, Exprs.literal(BITS - 1)));
        Expr taken = Exprs.aggregate("bit_or", bit);
        Expr keys = Exprs.call("bits_set", taken);
        List<Expr> outputs = List.of(
                word(key),
                Exprs.binary(Exprs.COUNT_ROWS, Operator.MINUS, keys),
                Exprs.call("bits_apart", taken, Exprs.aggregate("bit_xor", bit)));
        return Query.Select.of(outputs, rows)
                .groupBy(List.of(word(key)))
                .having(Exprs.binary(Exprs.COUNT_ROWS, Operator.GREATER, keys));
    }

    private static Query pairs() {
        Query places = Conditions.ofOneRow(List.of(new Query.Output(Exprs.call("bit_places"), "v0")));
        Expr place = new Expr.Ref("p", "v0", SqlType.INTEGER);
        Expr key = Exprs.binary(Exprs.binary(WORD, Operator.TIMES, Exprs.literal(BITS)), Operator.PLUS, place);
        Expr isEven = Exprs.binary(Exprs.call("bit_and", EVEN, bit(place)), Operator.NOT_EQUAL, Exprs.literal(0));
        return Query.Select.of(
                        List.of(key, Exprs.literal(2)),
                        new Relation.Join(
                                Relation.JoinKind.CROSS, CROWDED, new Relation.Derived(places, "p"), Exprs.TRUE))
                .where(Exprs.and(ONLY_PAIRS, isEven));
    }

    private static Expr word(Expr key) {
        return Exprs.call("shift_right", key, Exprs.literal(SHIFT));
    }

    private static Expr bit(Expr place) {
        return Exprs.call("shift_left", Exprs.literal(1), place);
    }
}
