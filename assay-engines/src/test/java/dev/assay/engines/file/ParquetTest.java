package dev.assay.engines.file;

import static dev.assay.engines.file.Desk.cells;
import static dev.assay.engines.file.Desk.rows;
import static dev.assay.engines.file.Desk.type;
import static dev.assay.engines.file.Desk.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.SqlType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ParquetTest extends AtDesk {
    @Test
    void decimalsThatTogetherNeedOver38DigitsAreDoublesWithExactKeys() {
        desk.parquet(
                "in/1.parquet",
                "FROM (VALUES (123456789012345678901234567890123456::DECIMAL(38, 0), 1.5::DECIMAL(38, 2)), (10, 2)) t(v, w)");
        desk.parquet("in/2.parquet", "FROM (VALUES (0.125::DECIMAL(38, 10), 0.1234::DECIMAL(38, 4)), (10, 2)) t(v, w)");
        Table table = desk.open("in");
        assertThat(table.schema().field("v").column(Field.Reading.VALUE).type()).isEqualTo(SqlType.DOUBLE);
        assertThat(values(table, "v")).hasSize(4).endsWith("10", "0.125", "10");
        assertThat(cells(table, "v", Field.Reading.KEY))
                .containsExactly("123456789012345678901234567890123456", "10", "0.125", "10");
        assertThat(table.schema().field("w").column(Field.Reading.KEY).type()).isEqualTo(SqlType.DECIMAL);
    }

    @Test
    void everyTypeReadsAsItsValue() {
        desk.parquet("t.parquet", """
                SELECT 0.1::FLOAT f, 'NaN'::DOUBLE nan, 18446744073709551615::UBIGINT big, 'caf\\xC3\\xA9'::BLOB bytes, 'a'::ENUM('a') e,
                  '00000000-0000-0000-0000-000000000001'::UUID u, TIMESTAMPTZ '2027-01-01 00:00:00Z' zoned, TIMESTAMP_NS '2027-01-01 00:00:00.123456789' nanos,
                  TIME '10:00' t, [1, 2] list, {'zip': '00420', 'at': {'x': 1.5}} "to", NULL nothing, 1 file_index""");
        Table table = desk.open("t.parquet");
        assertThat(rows(table))
                .containsExactly(
                        "0.1|-|18446744073709551615|café|a|00000000-0000-0000-0000-000000000001|2027-01-01T01:00:00+01:00"
                                + "|2027-01-01T00:00:00.123456+01:00|10:00:00|[1,2]|{\"zip\":\"00420\",\"at\":{\"x\":1.5}}|-|1");
        assertThat(values(table, "to.at.x")).containsExactly("1.5");
        assertThat(cells(table, "nan", Field.Reading.PRESENCE)).containsExactly("-");
        assertThat(cells(table, "zoned", Field.Reading.KEY)).containsExactly("2027-01-01T01:00:00+01:00");
        assertThat(cells(table, "to.zip", Field.Reading.NUMBER)).containsExactly("420");
    }

    /** pandas writes every time with a zone so. */
    @Test
    void nanosecondsWithAZoneAreMoments() {
        desk.parquet("in/1.parquet", "SELECT '2027-01-01 22:59:59.999999999+00'::TIMESTAMPTZ_NS seen");
        desk.parquet("in/2.parquet", "SELECT TIMESTAMPTZ '2027-07-01 00:00:00Z' seen");
        assertThat(rows(desk.open("in/1.parquet"))).containsExactly("2027-01-01T23:59:59.999999+01:00");
        assertThat(cells(desk.open("in/1.parquet"), "seen", Field.Reading.KEY))
                .singleElement()
                .asString()
                .startsWith("2027-01-01T23:59:59.999999")
                .endsWith("+01:00");
        assertThat(rows(desk.open("in")))
                .containsExactly("2027-01-01T23:59:59.999999+01:00", "2027-07-01T02:00:00+02:00");
    }

    @Test
    void theLowestIntegerOfATypeHasAnAbsoluteValue() {
        desk.parquet("t.parquet", "SELECT (-9223372036854775808)::BIGINT n");
        Table table = desk.open("t.parquet");
        Expr size = Exprs.call("abs", Exprs.read(table.schema().field("n"), Field.Reading.NUMBER));
        assertThat(desk.engine()
                        .query(Query.Select.of(List.of(size), table.source()), null)
                        .get(0)
                        .get(0)
                        .text())
                .isEqualTo("9223372036854775808");
    }

    @Test
    void momentsThatAClockShowsAlikeAreDifferentKeys() {
        desk.parquet(
                "t.parquet",
                "FROM (VALUES (TIMESTAMPTZ '2027-10-31 00:30:00Z'), (TIMESTAMPTZ '2027-10-31 01:30:00Z')) t(seen)");
        Table table = desk.open("t.parquet");
        Expr distinct = new Expr.Aggregate(
                "count", List.of(Exprs.read(table.schema().field("seen"), Field.Reading.KEY)), true, null);
        assertThat(desk.engine().query(Query.Select.of(List.of(distinct), table.source()), null))
                .containsExactly(List.of(Value.of(2)));
    }

    @Test
    void filesWithOtherTypesAndOrdersAreJoinedWithoutLoss() {
        desk.parquet("in/1.parquet", "SELECT 1::INTEGER n, DATE '2027-01-01' d, 7 mixed, 0.1::FLOAT f, {'a': 1} s");
        desk.parquet(
                "in/2.parquet",
                "SELECT {'b': 2} s, 0.2::DOUBLE f, 'x' mixed, TIMESTAMPTZ '2027-01-01 10:00:00Z' d, 2.25 \"N\", true late");
        Table table = desk.open("in");
        assertThat(rows(table))
                .containsExactly(
                        "1|2027-01-01T00:00:00+01:00|7|0.1|{\"a\":1}|-",
                        "2.25|2027-01-01T11:00:00+01:00|x|0.2|{\"b\":2}|true");
        assertThat(values(table, "s.b")).containsExactly("-", "2");
        assertThat(table.fieldsOf(table.files().get(0)))
                .containsEntry("mixed", FieldType.INTEGER)
                .doesNotContainKey("late");
        assertThat(missing(table, "late")).hasValue(1);
        assertThat(rows(table.only(List.of()))).isEmpty();
    }

    @Test
    void columnsThatDifferOnlyByCaseKeepTheirNames() throws IOException {
        Path path = desk.parquet("t.parquet", "SELECT 1 AS key_a, 2 AS \"KEY_B\", 3 AS key_a_2");
        String bytes = Files.readString(path, StandardCharsets.ISO_8859_1);
        Files.writeString(path, bytes.replace("KEY_B", "KEY_A"), StandardCharsets.ISO_8859_1);
        Table table = desk.open("t.parquet");
        assertThat(table.schema().names()).containsExactly("key_a", "KEY_A", "key_a_2");
        assertThat(values(table, "KEY_A")).containsExactly("2");
    }

    @Test
    void partitionFoldersAreFields() {
        desk.parquet("in/day=2027-01-01/city=K%C3%B6ln/p.parquet", "SELECT 1 n");
        desk.parquet("in/day=2027-01-02/city=NA/p.parquet", "SELECT 2 n");
        Table table = desk.open("in");
        assertThat(rows(table)).containsExactly("1|2027-01-01|Köln", "2|2027-01-02|NA");
        assertThat(type(table, "day")).isEqualTo(FieldType.DATE);
        assertThat(values(table, "_file")).endsWith("day=2027-01-02/city=NA/p.parquet");
    }

    @Test
    void footersProveCountsButNotOfFloats() {
        desk.parquet("in/1.parquet", "SELECT nullif(i % 10, 0) n, 'NaN'::DOUBLE f FROM range(10000) t(i)");
        desk.parquet("in/2.parquet", "SELECT NULL::BIGINT n, 1::DOUBLE f");
        desk.parquet("in/3.parquet", "SELECT 1::BIGINT n, 1::DOUBLE f WHERE false");
        Table table = desk.open("in");
        assertThat(table.provenRows()).hasValue(10_001);
        assertThat(missing(table, "n")).hasValue(1_001);
        assertThat(missing(table.only(table.files().subList(1, 2)), "n")).hasValue(1);
        assertThat(missing(table, "f")).isEmpty();
    }

    @Test
    void typesReadATextColumnAsWhatItHolds() {
        desk.parquet("t.parquet", "FROM (VALUES ('31.01.2027'), ('soon')) t(day)");
        Table table = desk.open("t.parquet", new Options().type("day", FieldType.DATE));
        assertThat(values(table, "day")).containsExactly("2027-01-31", "-");
        assertThat(Desk.mistyped(table, "day")).containsExactly("soon");
    }

    @Test
    void aBrokenOrReplacedFileIsTheSourcesFault() {
        desk.parquet("in/1.parquet", "SELECT 1 n");
        desk.write("in/2.parquet", "PAR1 and no more of it");
        assertThatThrownBy(() -> desk.open("in")).hasMessageContaining("2.parquet cannot be read as Parquet");
        Table table = desk.open("in/1.parquet");
        desk.parquet("in/1.parquet", "SELECT 2 n");
        assertThatThrownBy(() -> rows(table)).hasMessageContaining("1.parquet changed while it was being read");
    }

    private static OptionalLong missing(Table table, String field) {
        return table.provenMissing(table.schema().field(field).column(Field.Reading.PRESENCE));
    }
}
