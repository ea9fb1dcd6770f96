package dev.assay.cli.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowRulesTest {
    private Sheet sheet;

    @BeforeEach
    void open(@TempDir Path folder) {
        sheet = new Sheet(folder);
    }

    @Test
    void theRulesOfPresenceSkipNothing() {
        sheet.csv("a,b,k|x,y,1|x,,2|,,3| ,y,4|\u00a0,y,5");
        assertThat(sheet.counts("not_null: [a, b]")).isEqualTo("2 of 5, 0 skipped");
        assertThat(sheet.counts("any_not_null: [a, b]")).isEqualTo("1 of 5, 0 skipped");
        assertThat(sheet.counts("not_blank: a")).isEqualTo("3 of 5, 0 skipped");
        assertThat(sheet.parquet("[1.0::double, 'NaN', NULL]").counts("not_blank: v"))
                .isEqualTo("2 of 3, 0 skipped");
    }

    @Test
    void keysAreComparedAsWritten() {
        assertThat(sheet.cells("7", "007", "7", "", "").counts("unique: v")).isEqualTo("2 of 3, 2 skipped");
        assertThat(sheet.counts("unique: v, nulls: fail")).isEqualTo("4 of 5, 0 skipped");
        assertThat(sheet.csv("zip,city|1,A|1,B|1,|2,C|2,C|,D|,E").counts("determines: zip, field: city"))
                .isEqualTo("2 of 4, 3 skipped");
    }

    @Test
    void limitsOfNumbersAreExact() {
        sheet.cells("0", "0.1", "9007199254740993", "-1", "oops", "");
        assertThat(sheet.failing("between: v, min: 0, max: 9007199254740992"))
                .containsExactlyInAnyOrder("9007199254740993", "-1", "oops");
        assertThat(sheet.counts("between: v, min: 0, inclusive_min: false, max: 0.1, inclusive_max: false"))
                .isEqualTo("5 of 5, 1 skipped");
        assertThat(sheet.parquet("[0.1::float, 0.3, 'NaN']").counts("between: v, min: 0.1, max: 0.3"))
                .isEqualTo("0 of 2, 1 skipped");
    }

    @Test
    void aDateStandsForItsWholeDayInTheProjectsZone() {
        sheet.zone("Asia/Tokyo")
                .cells("2026-03-01 00:00:00", "2026-03-31 23:59:59.999", "2026-04-01 00:00:00", "2026-02-28 23:59:59");
        assertThat(sheet.counts("between: v, min: 2026-03-01, max: 2026-03-31")).isEqualTo("2 of 4, 0 skipped");
        assertThat(sheet.counts("between: v, max: 2026-03-31, inclusive_max: false"))
                .isEqualTo("2 of 4, 0 skipped");
        assertThat(sheet.counts("between: v, min: 2026-02-28, inclusive_min: false"))
                .isEqualTo("1 of 4, 0 skipped");
        assertThat(sheet.counts("between: v, min: '2026-02-28T15:00:00Z'")).isEqualTo("1 of 4, 0 skipped");
        assertThat(sheet.cells("2026-03-01", "2026-03-02").failing("between: v, min: '2026-03-01 00:00:01'"))
                .containsExactly("2026-03-01");
        assertThat(sheet.says("between: v, min: 2026"))
                .startsWith("error: This check needs numbers, but v is of type date.");
    }

    @Test
    void aColumnOfTextIsReadAsWhatTheRuleNeeds() {
        assertThat(sheet.parquet("['9', '10', 'x', NULL]").failing("between: v, max: 9.5"))
                .containsExactlyInAnyOrder("10", "x");
        assertThat(sheet.parquet("['2026-01-01', '2099-01-01', 'x', NULL]").counts("not_future: v"))
                .isEqualTo("2 of 3, 1 skipped");
    }

    @Test
    void theFieldsOfAQueryHaveTypesOfTheirOwn() {
        sheet.cells("a1", "ax").other("path: t.csv").dataset("query: 'SELECT substring(v, 2) AS v, 1.50 AS n FROM o'");
        assertThat(sheet.failing("is_type: v, type: number")).containsExactly("x");
        assertThat(sheet.counts("expected_values: n, values: ['1.500']")).isEqualTo("0 of 2, 0 skipped");
    }

    @Test
    void listsMatchTextExactlyAndNumbersAndTimesByValue() {
        assertThat(sheet.cells("00420", "420", "10115").failing("expected_values: v, values: [00420, 10115]"))
                .containsExactly("420");
        assertThat(sheet.cells("1.50", "2", "3").failing("expected_values: v, values: [1.5, 2.0]"))
                .containsExactly("3");
        assertThat(sheet.cells("7", "8").counts("expected_values: v, values: ['007', '8']"))
                .isEqualTo("1 of 2, 0 skipped");
        assertThat(sheet.cells("1.0", "2", "2", "none", "other").failing("expected_values: v, values: [1, 2, none]"))
                .containsExactly("other");
        assertThat(sheet.cells("31.01.2027", "01.02.2027").failing("forbidden_values: v, values: [2027-01-31]"))
                .containsExactly("2027-01-31");
        assertThat(sheet.cells("TRUE", "false").counts("expected_values: v, values: [true]"))
                .isEqualTo("1 of 2, 0 skipped");
        assertThat(sheet.cells("a", "A", "a ").failing("expected_values: v, values: [a]"))
                .containsExactlyInAnyOrder("A", "a ");
        assertThat(sheet.parquet("[1.50::decimal(4,2), 2]").counts("expected_values: v, values: ['1.5', x]"))
                .isEqualTo("1 of 2, 0 skipped");
        assertThat(sheet.parquet("['1', '1.0']").failing("expected_values: v, values: [1]"))
                .containsExactly("1.0");
    }

    @Test
    void nullInAList() {
        sheet.cells("a", "b", "");
        assertThat(sheet.counts("expected_values: v, values: [a, null]")).isEqualTo("1 of 2, 1 skipped");
        assertThat(sheet.counts("forbidden_values: v, values: [a, null]")).isEqualTo("2 of 3, 0 skipped");
        assertThat(sheet.counts("forbidden_values: v, values: [null]")).isEqualTo("1 of 3, 0 skipped");
    }

    @Test
    void patternsAndLengthsSeeTheWholeText() {
        assertThat(sheet.cells("ab", "abc", "ab\n", "c").failing("matches_pattern: v, pattern: 'ab|c'"))
                .containsExactlyInAnyOrder("abc", "ab\n");
        assertThat(sheet.cells("\uD83D\uDE00é", "a", "abc").failing("length: v, min: 2, max: 2"))
                .containsExactlyInAnyOrder("a", "abc");
    }

    @Test
    void typesAsWritten() {
        sheet.cells("1", "-2", "+3", "70000000000000000001", "2.6", "2.0", "0x1F", "1e3", "");
        assertThat(sheet.failing("is_type: v, type: integer")).containsExactlyInAnyOrder("2.6", "2.0", "0x1F", "1e3");
        assertThat(sheet.failing("is_type: v, type: number")).containsExactly("0x1F");
        assertThat(sheet.cells("1,234,567", "12").counts("is_type: v, type: integer"))
                .isEqualTo("0 of 2, 0 skipped");
        assertThat(sheet.cells("True", "FALSE", "yes", "1").failing("is_type: v, type: boolean"))
                .containsExactlyInAnyOrder("yes", "1");
        sheet.cells("2026-02-28", "2026-02-30", "2026-02-28 10:00:00", "soon");
        assertThat(sheet.counts("is_type: v, type: date")).isEqualTo("3 of 4, 0 skipped");
        assertThat(sheet.counts("is_type: v, type: timestamp")).isEqualTo("2 of 4, 0 skipped");
        assertThat(sheet.parquet("[2.0::double, 2.5, NULL]").counts("is_type: v, type: integer"))
                .isEqualTo("1 of 2, 1 skipped");
        assertThat(sheet.parquet("['2026-02-28', '2026-02-30']").failing("is_type: v, type: date"))
                .containsExactly("2026-02-30");
    }

    @Test
    void formats() {
        assertFormat(
                "email",
                List.of("a.b+c@mail.example.co", "zoë@bücher.example", "o'n@x.io"),
                List.of("a@b", "a b@c.de", "a..b@c.de", "@c.de", "a@c..de", "a@@c.de", "a@c.de ", "a@-c.de"));
        assertFormat(
                "url",
                List.of("https://example.com", "http://localhost:8080/a?b=c#d", "ftp://u:p@[::1]/x"),
                List.of("example.com", "https://", "http://a b.com", "http://a.com/x y", "http://a.com:x"));
        assertFormat(
                "uuid",
                List.of("123e4567-E89B-12d3-a456-426614174000"),
                List.of("123e4567e89b12d3a456426614174000", "123e4567-e89b-12d3-a456-42661417400g"));
        assertFormat(
                "ipv4",
                List.of("0.0.0.0", "255.255.255.255", "10.0.0.1"),
                List.of("256.1.1.1", "1.1.1", "01.1.1.1", "1.1.1.1.1"));
        assertFormat(
                "credit_card",
                List.of("4111 1111 1111 1111", "3782-822463-10005", "5555555555554444", "6011000990139424"),
                List.of("4111111111111112", "5555555555554449", "18", "4111x11111111111", "4111  111111111111"));
    }

    private void assertFormat(String format, List<String> right, List<String> wrong) {
        sheet.cells(Stream.concat(right.stream(), wrong.stream()).toArray(String[]::new))
                .dataset("path: t.csv, types: {v: text}");
        assertThat(sheet.failing("format: v, as: " + format)).containsExactlyInAnyOrderElementsOf(wrong);
    }

    @Test
    void todayIsNotTheFuture() {
        assertThat(sheet.zone("America/New_York")
                        .cells("2026-12-31", "2027-01-01")
                        .failing("not_future: v"))
                .containsExactly("2027-01-01");
        assertThat(sheet.cells("2026-12-31 19:00:00", "2026-12-31 19:00:01").counts("not_future: v"))
                .isEqualTo("1 of 2, 0 skipped");
    }

    @Test
    void keysOfUnlikeTypesAreFound() {
        sheet.shell().write("o.csv", "v,open\n7,true\n8,false\n,true\n");
        sheet.other("path: o.csv").cells("7", "007", "8", "x", "");
        assertThat(sheet.failing("exists_in: v, dataset: o")).containsExactlyInAnyOrder("007", "x");
        assertThat(sheet.failing("not_exists_in: v, dataset: o, ref_filter: open"))
                .containsExactly("7");
        sheet.writeParquet("o.parquet", "[7.0::double, 8.5]");
        assertThat(sheet.other("path: o.parquet").cells("7", "8.50", "9").counts("exists_in: v, dataset: o"))
                .isEqualTo("1 of 3, 0 skipped");
        sheet.writeParquet("o.parquet", "['7', 'x']");
        assertThat(sheet.parquet("[7, 8]").failing("exists_in: v, dataset: o")).containsExactly("8");
        sheet.writeParquet("o.parquet", "[TIMESTAMP '2027-01-31 00:00:00', TIMESTAMP '2027-02-01 10:00:00']");
        assertThat(sheet.cells("31.01.2027", "01.02.2027").failing("exists_in: v, dataset: o"))
                .containsExactly("2027-02-01");
    }

    @Test
    void anUnknownConditionIsSkippedUnlessAsked() {
        sheet.cells("1", "5", "");
        assertThat(sheet.counts("satisfies: v < 3")).isEqualTo("1 of 2, 1 skipped");
        assertThat(sheet.counts("breaks_when: $v < 3, nulls: fail")).isEqualTo("2 of 3, 0 skipped");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "between: v, min: 0",
                "between: v, max: 2027-01-01",
                "expected_values: v, values: [1]",
                "length: v, min: 1",
                "is_type: v, type: date",
                "is_type: v, type: integer",
                "format: v, as: credit_card",
                "not_future: v",
                "exists_in: v, dataset: t",
                "matches_pattern: v, pattern: x"
            })
    void aFieldWithoutValuesFitsAnyRule(String check) {
        assertThat(sheet.cells("", "").counts(check)).isEqualTo("0 of 0, 2 skipped");
    }

    @Test
    void sentences() {
        sheet.cells("-3", "5", "", "12");
        assertThat(sheet.says("between: v, min: 0, max: 10"))
                .startsWith("fail: 2 of 3 rows (66.67%) have v below 0 or above 10.");
        assertThat(sheet.says("expected_values: v, values: [5, 12]"))
                .startsWith("fail: 1 of 3 rows (33.33%) has v other than 5 or 12.");
        assertThat(sheet.dataset("path: t.csv, mask: [v]").says("forbidden_values: v, values: [12]"))
                .contains("v equal to a listed value")
                .doesNotContain("12");
    }
}
