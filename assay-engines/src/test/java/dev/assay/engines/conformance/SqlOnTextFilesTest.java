package dev.assay.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a text file a field has several readings, and its place in the SQL picks one. */
class SqlOnTextFilesTest {
    private static final String CSV = """
            zip,n,day,unclear,note,ratio,flag
            00420,1,31.01.2027,01/02/2027,5,1234.5678901234567,true
            10115,2,01.02.2027,03/04/2027,x,0.30000000000000004,false
            00420,oops,02.02.2027,05/06/2027,y,2,true
            80331,4,,07/08/2027,,3,
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '§', textBlock = """
            {satisfies: "zip LIKE '00%'"} => fail 2/4
            {satisfies: zip > 1000} => fail 2/4
            {satisfies: "zip = '420'"} => fail 4/4
            {satisfies: n > 0} => fail 1/4
            {satisfies: "n != 'oops'"} => fail 1/4
            {satisfies: n IS NOT NULL AND length(n) < 5} => pass 0/4
            {satisfies: try_cast(n AS int) > 0} => pass 0/3
            {satisfies: note > 1} => fail 2/3
            {satisfies: "day >= '2027-02-01' AND day LIKE '%.2027'"} => fail 1/3
            {satisfies: unclear IS NOT NULL AND length(unclear) = 10} => pass 0/4
            {satisfies: month(unclear) < 13} => error date_format
            {satisfies: "day > 'soon'"} => error a date or time such as
            {satisfies: day > 5} => error needs a date or time
            {satisfies: n} => error a condition that is true or false
            {satisfies: flag} => fail 1/3
            {satisfies: ratio * ratio * ratio > 0.027} => pass 0/4
            {satisfies: nite > 1} => error Did you mean 'note'?
            count(n) + count(DISTINCT zip) => 7
            SELECT max(length(n)) FROM t => 4
            SELECT count(*) FROM (SELECT concat(day, '') FROM t GROUP BY day HAVING day IS NOT NULL) => 3
            SELECT count(*) FROM t a WHERE EXISTS (SELECT * FROM t WHERE t.zip = a.zip AND t.day > a.day) => 1
            SELECT zip FROM t a, t b => error More than one table
            """)
    void findsTheAnswer(String written, String expected, @TempDir Path folder) throws IOException {
        Case check = new Case("it", "", "t", written, expected);
        Files.writeString(folder.resolve("t.csv"), CSV);
        Files.writeString(folder.resolve("assay.yaml"), "datasets: {t: {path: t.csv, checks: [" + check.yaml() + "]}}");
        try (Assay assay = Assay.open(folder)) {
            assertThat(check.found(assay.scan(ScanRequest.all().with(ScanRequest.Option.NO_RECORD))
                            .results()))
                    .isEqualTo(expected);
        }
    }
}
