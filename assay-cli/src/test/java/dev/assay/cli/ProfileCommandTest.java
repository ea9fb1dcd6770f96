package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ProfileCommandTest {
    @TempDir
    Path folder;

    private JsonNode profile(String name, String text) {
        return new Shell(folder)
                .write(name, text)
                .run("profile " + name + " --format json")
                .expect(0)
                .json();
    }

    @Test
    void numbers() {
        JsonNode field =
                profile("t.csv", "k,n\na,1\nb,3\nc,\nd,8\ne,3.0\nf,oops\n").at("/fields/1");
        assertThat(field.toString())
                .contains(
                        "\"missing\":1,\"empty\":0,\"mistyped\":1,\"distinct\":5,\"min\":1,\"max\":8,\"mean\":3.75,\"stddev\":2.98607881119482,\"quartiles\":[2.5,3,4.25]")
                .contains("\"estimates\":[]");
        assertThat(field.get("bottom").findValuesAsString("value")).containsExactly("1", "8", "oops", "3");
        assertThat(field.get("histogram").findValues("count").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(4);
    }

    @Test
    void textAndTimes() {
        JsonNode fields = profile("t.jsonl", """
                {"code": "AB-123", "day": "2027-01-01", "ok": true}
                {"code": "Ö😀", "day": "2027-01-09", "ok": false}
                {"code": "CD-456", "day": "2027-01-05", "ok": true}
                {"code": "", "day": null, "ok": true}
                """).get("fields");
        assertThat(fields.get(0).toString())
                .contains(
                        "\"empty\":1",
                        "\"min_length\":0,\"max_length\":6",
                        "\"shapes\":[{\"value\":\"AA-999\",\"count\":2,\"percent\":50}");
        assertThat(fields.get(1).get("quartiles").toString())
                .isEqualTo("[\"2027-01-03\",\"2027-01-05\",\"2027-01-07\"]");
        assertThat(fields.at("/2/top/0").toString()).isEqualTo("{\"value\":true,\"count\":3,\"percent\":75}");
        assertThat(folder.resolve(".assay")).doesNotExist();
    }

    @Test
    void nestedFieldsHaveTheirParts() {
        JsonNode fields = profile(
                        "t.jsonl", "{\"user\": {\"age\": 3}, \"tags\": [1]}\n{\"user\": null, \"tags\": []}\n")
                .get("fields");
        assertThat(fields.get(0).toString())
                .contains(
                        "\"name\":\"user\",\"type\":\"nested\",\"missing\":1",
                        "\"name\":\"user.age\",\"type\":\"integer\"");
        assertThat(fields.at("/1/missing").asInt()).isZero();
    }

    @Test
    void emptyAndAllMissingTables() {
        assertThat(profile("t.csv", "a,b\n").toString())
                .contains("\"rows\":0", "\"name\":\"b\",\"type\":\"text\",\"missing\":0");
        assertThat(profile("t.csv", "a,b\n1,\n2,\n").at("/fields/1").toString())
                .contains("\"missing\":2,\"empty\":0,\"mistyped\":0,\"distinct\":0");
        assertThat(new Shell(folder)
                        .run("profile t.csv --field b -o p.html")
                        .expect(0)
                        .out())
                .contains("2 (100%)");
    }

    @Test
    void aThousandColumns() {
        String row = IntStream.range(0, 1000).mapToObj(Integer::toString).collect(Collectors.joining(",", "", "\n"));
        assertThat(profile("t.csv", row.replaceAll("(\\d+)", "c$1") + row)
                        .at("/fields/999/max")
                        .asInt())
                .isEqualTo(999);
    }

    @Test
    void anAmbiguousFieldIsProfiledAsTextAndSaysWhy() {
        JsonNode field = profile("t.csv", "k,day\n1,01/02/2027\n2,03/04/2027\n").at("/fields/1");
        assertThat(field.get("note").asString()).contains("date_format");
        assertThat(field.get("distinct").asInt()).isEqualTo(2);
    }

    @Test
    void profilesAreStoredAndCompared() {
        Shell shell = new Shell(folder)
                .write("assay.yaml", "datasets:\n  t: {path: t.csv}\n")
                .write("t.csv", "s,n,old\na,1,x\na,2,x\nb,3,x\n");
        assertThat(shell.run("profile t --compare").expect(2).err()).contains("no earlier profile");
        String first = shell.run("profile t --format json").expect(0).out();
        shell.write("t.csv", "s,n,new\na,1,x\nc,,x\nc,300,x\nc,2,x\n");
        assertThat(shell.run("profile t --compare -o p.html").expect(0).out())
                .contains(
                        "from 3 to 4 rows",
                        "New fields: new.",
                        "Fields that are gone: old.",
                        "New values of s: c.",
                        "Values gone from s: b.")
                .containsPattern("missing +0% +25%");
        assertThat(shell.run("profile t --id 1 --format json").out()).isEqualTo(first);
        assertThat(shell.run("profile t --list --format json").json().get("profiles"))
                .hasSize(2);
    }

    @Test
    void maskedValuesAreNeitherShownNorStored() throws IOException {
        Shell shell = new Shell(folder)
                .write("assay.yaml", "datasets:\n  t: {path: t.csv, mask: [Who, pin]}\n")
                .write("t.csv", "who,pin,s\nhush,987654,<script>\nhush,987654,b\n");
        String shown = shell.run("profile t --format json -o p.html").expect(0).out()
                + shell.run("profile t --field who").out()
                + shell.read("p.html");
        assertThat(shown).doesNotContain("hush", "987654", "987,654").contains("\"masked\": true");
        assertThat(shell.read("p.html")).contains("&lt;script&gt;").doesNotContain("<script");
        try (Stream<Path> files = Files.list(folder.resolve(".assay"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContain("hush", "987654");
            }
        }
    }

    @Test
    void aMaskHidesProfilesThatWereTakenBeforeIt() {
        Shell shell = new Shell(folder)
                .write("assay.yaml", "datasets:\n  t: {path: t.csv}\n")
                .write("t.csv", "who,n\nhush,1\nhush,2\n");
        shell.run("profile t").expect(0);
        shell.write("assay.yaml", "datasets:\n  t: {path: t.csv, mask: [who]}\n");
        assertThat(shell.run("profile t --id 1 --format json").expect(0).out()).doesNotContain("hush");
    }

    @Test
    void theInputIsNeverWrittenOver() {
        Shell shell = new Shell(folder).write("t.json", "[{\"a\": 1}]");
        shell.run("profile t.json -o t.json").expect(2);
        assertThat(shell.read("t.json")).isEqualTo("[{\"a\": 1}]");
    }
}
