package dev.assay.engines.file;

import static dev.assay.engines.file.Desk.rows;
import static dev.assay.engines.file.Desk.type;
import static dev.assay.engines.file.Desk.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.data.FieldType;
import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FileSetTest extends AtDesk {
    @Test
    void filesAreJoinedByName() {
        desk.write("in/1.csv", "a,b\n1,10\n");
        desk.write("in/2.csv", "B;c;a\n20;x;2\n3\n");
        desk.write("in/3.csv", "");
        Table table = desk.open("in/*.csv");
        assertThat(rows(table)).containsExactly("1|10|-", "2|20|x");
        assertThat(values(table, "_file")).containsExactly("1.csv", "2.csv");
        assertThat(table.fieldsOf(table.files().get(0))).containsOnlyKeys("a", "b");
        assertThat(table.malformed()).contains(new Table.Malformed(1, List.of("2.csv line 3")));
        assertThat(rows(table.only(table.files().subList(0, 1)))).containsExactly("1|10|-");
        assertThat(table.only(table.files().subList(0, 1)).malformed()).isEmpty();
        assertThat(rows(table.only(List.of()))).isEmpty();
    }

    @Test
    void aFileWhoseFieldTurnedToTextSaysSo() {
        desk.write("in/1.csv", "a,b\n1,1\n2,2\n3,3\n");
        desk.write("in/2.csv", "a,b\nx,\n");
        Table table = desk.open("in");
        assertThat(table.fieldsOf(table.files().get(1))).isEqualTo(Map.of("a", FieldType.TEXT, "b", FieldType.INTEGER));
    }

    @Test
    void aFolderHoldsItsDataFilesInOrderOfName() {
        Stream.of(
                        "day=9/p.csv",
                        "day=10/p.csv",
                        "day=10/.p.csv",
                        "_temporary/p.csv",
                        "README.md",
                        "_SUCCESS",
                        "day=__HIVE_DEFAULT_PARTITION__/p.csv")
                .forEach(name -> desk.write("in/" + name, "a,b\n1,2\n"));
        for (String path : List.of("in", "in/**/*.csv", "in/day=*", "in/*/p.{csv,tsv}")) {
            assertThat(rows(desk.open(path))).as(path).containsExactly("1|2|9", "1|2|10", "1|2|-");
        }
        assertThat(type(desk.open("in"), "day")).isEqualTo(FieldType.INTEGER);
        assertThat(desk.open("in/day=[0-9]*", new Options().latest()).files())
                .extracting(DataFile::name)
                .containsExactly("day=10/p.csv");
    }

    @Test
    void aNameThatLooksLikeAGlobIsThatFile() {
        desk.write("it's [1].csv", "a,b\n1,2\n");
        desk.write("it's 1.csv", "a,b\n3,4\n");
        desk.engine().confineTo(List.of(desk.origin("it's [1].csv", new Options())));
        assertThat(rows(desk.open("it's [1].csv"))).containsExactly("1|2");
    }

    @Test
    void aPathThatDoesNotSayWhichFilesIsRefused() {
        desk.write("in/a.csv", "a,b\n1,2\n");
        desk.write("in/a.json", "{\"a\": 3}");
        assertThatThrownBy(() -> desk.open("in")).hasMessageContaining("Set format");
        assertThat(rows(desk.open("in", new Options().format(FileOptions.Format.JSON))))
                .containsExactly("3");
        for (String path : List.of("none.csv", "in/*.tsv", "none/*.csv")) {
            assertThatThrownBy(() -> desk.open(path)).hasMessageContaining("No data file matches " + path);
        }
    }

    @Test
    void aFileRewrittenAtTheSameSizeAndTimeIsAnotherFile() throws IOException {
        Path path = desk.write("t.csv", "a,b\n1,2\n");
        FileTime modified = Files.getLastModifiedTime(path);
        Table table = desk.open("t.csv");
        assertThat(rows(table)).containsExactly("1|2");
        Files.setLastModifiedTime(desk.write("t.csv", "a,b\n3,4\n"), modified);
        assertThat(Listing.of(desk.origin("t.csv", new Options()))
                        .files()
                        .get(0)
                        .stamp())
                .isNotEqualTo(table.files().get(0).stamp());
        assertThatThrownBy(() -> rows(table))
                .isInstanceOfSatisfying(
                        CheckError.class, error -> assertThat(error.kind()).isEqualTo(CheckError.Kind.SOURCE))
                .hasMessageContaining("t.csv changed while it was being read");
    }
}
