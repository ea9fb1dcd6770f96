package dev.assay.engines.duckdb;

import static dev.assay.engines.file.Desk.everything;
import static dev.assay.engines.file.Desk.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.engines.file.AtDesk;
import dev.assay.engines.file.Desk;
import dev.assay.engines.file.Options;
import dev.assay.engines.file.Workbench;
import dev.assay.error.CheckError;
import dev.assay.sql.Exprs;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DuckDbEngineTest extends AtDesk {
    private static final String TABLE =
            "n,price,day,at,ok,Note,note\n70000000000000000001,-1.25,2027-01-31,2027-07-01 10:00:00.5,true,=1+1,x\n,,,,,-1,\n";

    @Test
    void jsonLinesAreValidWhateverTheNumbers() throws IOException {
        desk.parquet("t.parquet", """
                SELECT 'inf'::DOUBLE x, ['-inf'::DOUBLE, 'nan', 1] l, 'a "NaN",' || chr(9) || chr(1) || 'Infinity\\' "NaN"
                """);
        Path file = folder.resolve("out.jsonl");
        desk.engine().export(everything(desk.open("t.parquet")), file, EmbeddedEngine.ExportFormat.JSON_LINES);
        assertThat(Files.readString(file)).isEqualTo("""
                {"x":"Infinity","l":["-Infinity",null,1.0],"NaN":"a \\"NaN\\",\\t\\u0001Infinity\\\\"}
                """);
    }

    @Test
    void anExportKeepsNamesThatDifferOnlyByCase() throws IOException {
        Query rows = everything(desk.csv("id,ID,\"a,b\"\n1,2,x\n"));
        assertThat(desk.engine().export(rows, folder.resolve("out.csv"), EmbeddedEngine.ExportFormat.CSV))
                .isEqualTo(1);
        desk.engine().export(rows, folder.resolve("out.jsonl"), EmbeddedEngine.ExportFormat.JSON_LINES);
        assertThat(Files.readAllLines(folder.resolve("out.csv"))).containsExactly("id,ID,\"a,b\"", "1,2,x");
        assertThat(folder.resolve("out.jsonl")).hasContent("{\"id\":1,\"ID\":2,\"a,b\":\"x\"}");
    }

    @Test
    void copiesAndDerivedTablesHoldTheSameRows() {
        Table table = desk.csv(TABLE);
        try (Desk other = new Desk(folder, ZoneId.of("Europe/Berlin"))) {
            for (Table made : List.of(
                    desk.engine().copy("a name", desk.engine(), everything(table), null),
                    other.engine().copy("a name", desk.engine(), everything(table), null),
                    desk.engine().derive("a name", everything(table)))) {
                assertThat(made.schema().names()).isEqualTo(table.schema().names());
                assertThat(rows(made)).isEqualTo(rows(table));
            }
        }
        assertThat(desk.engine()
                        .copy("a name", desk.engine(), everything(table), null)
                        .provenRows())
                .hasValue(2);
    }

    @Test
    void aSystemPropertySetsTheEnginesMemory() {
        // Uses up a spare that another test may have opened ahead.
        new Desk(folder, ZoneOffset.UTC).close();
        System.setProperty("assay.engine.memory", "900MiB");
        try (Desk small = new Desk(folder, ZoneOffset.UTC)) {
            assertThat(((DuckDbEngine) small.engine())
                            .rows("SELECT current_setting('memory_limit')")
                            .get(0)
                            .get(0)
                            .text())
                    .isEqualTo("900.0 MiB");
        } finally {
            System.clearProperty("assay.engine.memory");
        }
    }

    @Test
    void aCsvExportDisarmsFormulasButNotNumbers() throws IOException {
        Path file = folder.resolve("out.csv");
        assertThat(desk.engine()
                        .export(
                                everything(desk.csv("n,=note\n-1,=1+1\n2,-1\n3,@x\n4,-a\n")),
                                file,
                                EmbeddedEngine.ExportFormat.CSV))
                .isEqualTo(4);
        assertThat(Files.readAllLines(file)).containsExactly("n,'=note", "-1,'=1+1", "2,-1", "3,'@x", "4,'-a");
    }

    @Test
    void anExportReadsBackAsItWas() {
        Table table = desk.csv(TABLE.replace("Note", "text").replace("=1+1", "a"));
        desk.engine().export(everything(table), folder.resolve("out.parquet"), EmbeddedEngine.ExportFormat.PARQUET);
        desk.engine().export(everything(table), folder.resolve("out.jsonl"), EmbeddedEngine.ExportFormat.JSON_LINES);
        assertThat(rows(desk.open("out.parquet"))).isEqualTo(rows(table));
        assertThat(rows(desk.open("out.jsonl"))).isEqualTo(rows(table));
    }

    @Test
    void anExportThatFailsLeavesTheOldFile() {
        Path file = desk.write("out/rows.csv", "old");
        Table table = desk.csv("k,n\n" + "a,1\n".repeat(5_000) + "a,oops\n");
        assertThatThrownBy(() -> desk.engine().export(everything(table), file, EmbeddedEngine.ExportFormat.CSV))
                .isInstanceOf(Reread.class);
        assertThat(file).hasContent("old");
        assertThat(file.getParent().toFile().list()).hasSize(1);
    }

    @Test
    void aFailureFarIntoAStreamIsNotItsEnd() {
        Table table = desk.csv("k,n\n" + "a,1\n".repeat(300_000) + "a,oops\n");
        assertThatThrownBy(() -> desk.engine().stream(everything(table), null, row -> {}))
                .isInstanceOf(Reread.class);
    }

    @Test
    void aConfinedSessionReadsOnlyItsDatasets() {
        desk.write("mine.csv", "Title\na,b\n1,2\n3,4\n");
        desk.parquet("mine.parquet", "SELECT 1 n");
        desk.write("other.csv", "a,b\n1,2\n");
        desk.engine()
                .confineTo(Stream.of("mine.csv", "mine.parquet", "none.csv")
                        .map(path -> desk.origin(path, new Options()))
                        .toList());
        assertThat(rows(desk.open("mine.csv"))).hasSize(2);
        assertThat(desk.engine()
                        .export(
                                everything(desk.open("mine.parquet")),
                                folder.resolve("out.csv"),
                                EmbeddedEngine.ExportFormat.CSV))
                .isEqualTo(1);
        assertThatThrownBy(() -> rows(desk.open("other.csv"))).isInstanceOf(CheckError.class);
    }

    @Test
    void theSessionOutlivesATimeLimit() {
        Table table = desk.csv("a,b\n1,2\n");
        Query endless = Query.Select.of(
                List.of(Exprs.COUNT_ROWS), Relation.Source.of("endless", "(FROM range(1000000000000))"));
        assertThatThrownBy(() -> desk.engine().query(endless, Duration.ofMillis(20)))
                .isInstanceOfSatisfying(
                        CheckError.class, error -> assertThat(error.kind()).isEqualTo(CheckError.Kind.TIME_LIMIT));
        assertThat(rows(table)).containsExactly("1|2");
    }

    @Test
    void temporaryFilesArePrivateAndGoWithTheSession() throws IOException {
        Path scratch;
        try (Desk other = new Desk(folder, ZoneOffset.ofHoursMinutes(5, 30))) {
            scratch = Files.createFile(((Workbench) other.engine()).temporaryFile())
                    .getParent();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(scratch)))
                    .isEqualTo("rwx------");
            assertThat(rows(other.csv("k,at\n1,2027-01-01T00:00:00Z\n")))
                    .containsExactly("1|2027-01-01T05:30:00+05:30");
        }
        assertThat(scratch).doesNotExist();
    }
}
