package dev.assay.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.data.Value;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlParserTest {
    private static Expr expression(String text) {
        return SqlParser.expression(text, Trust.HTTP).tree();
    }

    private static Query query(String text) {
        return SqlParser.query(text, Trust.HTTP).tree();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " is ", quoteCharacter = '§', textBlock = """
            a OR b AND NOT c = 1 is a OR (b AND (NOT (c = 1)))
            a - b - c * -d is (a - b) - (c * (-d))
            a BETWEEN 1 AND 2 AND b is (a >= 1 AND a <= 2) AND b
            "a""b" == `c``d` is `a"b` = "c`d"
            $price /* why */ > 1 -- so is price > 1
            address['city'] is address.city
            start < end is `start` < `end`
            day + key + order + date + interval + größe is `day` + `key` + `order` + `date` + `interval` + `größe`
            NVL(a, 1.50) is coalesce(a, 1.5)
            a || b || c is concat(a, b, c)
            r'\\d' is '\\d'
            """)
    void readsTwoSpellingsAlike(String one, String other) {
        assertThat(expression(one)).isEqualTo(expression(other));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '§', textBlock = """
            1=1; DROP TABLE t => unexpected ';' at column 4. Write one expression
            a // b => unexpected '/'
            a > => ends too early, after '>'
            a = 'x => a ' at column 5 that is never closed
            a /* b => a comment at column 3 that is never closed
            unit price > 0 => goes in backticks
            a = 0x1F => unexpected '0x1F'
            SELECT 1 => put a sub-query in brackets
            read_text('x') = '' => read_text is not in Assay's list
            full_match(a, 'x') => full_match is not in Assay's list
            lenght(a) => Did you mean 'length'?
            substring(a) => substring takes 2 to 3 arguments, not 1
            sum(*) => Only count takes *
            rank() => needs OVER
            a rlike '(?=x)' => not valid RE2
            a rlike '((a{999}){999}){999}' => repeats too much
            a.$uniqCount => Did you mean '$uniqueCount'?
            a['x'].$mean => no statistic $mean
            DATE '2027-02-30' => not a date
            a + INTERVAL 1 FORTNIGHT => not a unit of time
            cast(a AS blob) => no type blob
            1e999 => more than 300 digits
            isnan(a) => IS NULL
            """)
    void refusesAnExpressionWithTheReason(String text, String reason) {
        assertThatThrownBy(() -> expression(text))
                .isInstanceOf(SqlSyntaxException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "SELECT * FROM read_text('t.csv')",
                "SELECT * FROM 't.csv'",
                "SELECT * FROM pg_catalog.pg_authid",
                "DELETE FROM t",
                "SELECT 1; SELECT 2",
                "SELECT 1 INTO x FROM t",
                "SELECT a FROM t FOR UPDATE",
                "COPY t TO 'x'",
                "WITH x AS (DELETE FROM t RETURNING *) SELECT 1",
                "SELECT 1 FROM a NATURAL JOIN b",
                "SELECT 1 FROM a ANTI JOIN b",
                "SELECT (a, b) IN (SELECT a, b FROM t)",
                "SELECT a IN b",
                "SELECT 1 FROM a LEFT JOIN b",
                "SELECT (SELECT pg_sleep(1))",
                "SELECT `sleep`(1)",
                "SELECT 'a\0'"
            })
    void refusesAllButOneSelectOverNames(String text) {
        assertThatThrownBy(() -> query(text)).isInstanceOf(SqlSyntaxException.class);
    }

    @Test
    void passesOtherFunctionsOfTheProjectFileThrough() {
        assertThat(Trees.isDeterministic(
                        SqlParser.expression("random() < 1", Trust.PROJECT_FILE).tree()))
                .isFalse();
        assertThat(Trees.isUnknownCall(
                        SqlParser.expression("bit_and(a)", Trust.PROJECT_FILE).tree()))
                .isTrue();
    }

    @Test
    void keepsAClauseAfterBlankLines() {
        assertThat(query("SELECT a FROM t\n\n\nWHERE b;")).isEqualTo(query("SELECT a FROM t WHERE b"));
    }

    @Test
    void holdsItsLimits() {
        assertThat(expression("(".repeat(100) + "1" + ")".repeat(100))).isEqualTo(Exprs.literal(1));
        for (String deep : List.of(
                "(".repeat(101) + "1" + ")".repeat(101),
                "(".repeat(50_000),
                "a IN (".repeat(15_000),
                "a LIKE ANY (".repeat(8_000),
                "CASE WHEN end THEN ".repeat(2_000),
                "NOT ".repeat(20_000) + "a",
                "a" + "+a".repeat(20_000),
                "(".repeat(40) + "a" + " BETWEEN 1 AND 2)".repeat(40))) {
            assertThatThrownBy(() -> expression(deep))
                    .isInstanceOf(SqlSyntaxException.class)
                    .hasMessageContaining("nested");
        }
        assertThatThrownBy(() -> expression("'" + "é".repeat(52_000) + "'")).hasMessageContaining("100 KB");
    }

    @Test
    void takesLongChainsOfConditions() {
        assertThat(Usage.of(expression("a=1" + " OR a=2 AND b".repeat(7_000))).names())
                .hasSize(2);
        assertThat(Trees.children(expression("a IN (0" + ",1".repeat(40_000) + ")")))
                .hasSize(40_002);
    }

    @Test
    void tellsWhatAQueryUses() {
        Usage usage = Usage.of(
                query(
                        "WITH a AS (SELECT o.Card.number FROM a o), b AS (SELECT 1 FROM A) SELECT :day FROM b WHERE x IN (SELECT y FROM c)"));
        assertThat(usage.datasets()).containsExactly("a", "c");
        assertThat(usage.variables()).containsExactly("day");
        assertThat(Stream.of("card", "card.number", "y.part", "card.kind", "z").map(usage::mayRead))
                .containsExactly(true, true, true, false, false);
        assertThat(Usage.bareField(expression("sum(a) + b"))).contains("b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plain",
                "unit price",
                "a`b",
                "select",
                "current_date",
                "1st",
                "wt.kg",
                "$rowCount",
                "it's \\",
                "null"
            })
    void readsBackWhatItWrites(String text) {
        assertThat(expression(SqlText.name(text))).isEqualTo(new Expr.Name(List.of(text)));
        assertThat(expression(SqlText.literal(Value.of(text)))).isEqualTo(Exprs.literal(text));
    }
}
