package dev.assay.suggest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.document.Documents;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckSpliceTest {
    private static Optional<String> add(String text) {
        return new CheckSplice(Path.of("/assay.yaml"), text).add("t", "- unique: id\n  nulls: fail\n");
    }

    @Test
    void checksGoAtTheEndAndCommentsStayWithWhatTheyDescribe() {
        String before =
                "datasets:\n  t:\n    checks:\n      - not_null: a  # why\n        description: |\n          one\n\n          # two\n";
        String after = "\n    # where\n    path: t.csv\n  u: {path: u.csv}\n";
        assertThat(add(before + after)).contains(before + "      - unique: id\n        nulls: fail\n" + after);
    }

    @Test
    void followsTheFilesIndentationAndLineEnds() {
        String text = "\uFEFFdatasets:\r\n    t:\r\n        checks:\r\n        - not_null: a";
        assertThat(add(text)).contains(text + "\r\n        - unique: id\r\n          nulls: fail\r\n");
    }

    @Test
    void startsAListWhereThereIsNone() {
        assertThat(add("datasets:\n  t:\n    path: t.csv\n\nvars: {}\n"))
                .contains(
                        "datasets:\n  t:\n    path: t.csv\n    checks:\n      - unique: id\n        nulls: fail\n\nvars: {}\n");
        assertThat(add("datasets:\n  t:\n    checks:\n    path: t.csv\n"))
                .contains("datasets:\n  t:\n    checks:\n      - unique: id\n        nulls: fail\n    path: t.csv\n");
    }

    @Test
    void jsonStaysJson() {
        String text = "{\"datasets\": {\n \"t\": {\n  \"checks\": [\n   {\"not_null\": \"a\"}\n  ]\n }\n}}\n";
        assertThat(Documents.toJson(Documents.parseJson(add(text).orElseThrow())))
                .contains("[{\"not_null\":\"a\"},{\"unique\":\"id\",\"nulls\":\"fail\"}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "[ ]", "null", "~"})
    void anEmptyListGivesWayToLines(String empty) {
        assertThat(add("datasets:\n  t:\n    checks: " + empty + "  # none yet\n    path: t.csv\n"))
                .contains(
                        "datasets:\n  t:\n    checks:  # none yet\n      - unique: id\n        nulls: fail\n    path: t.csv\n");
    }

    /** What is added stands between « and ». */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "datasets:\n  t: {path: t.csv«, checks: [{unique: id, nulls: fail}]»}  # ]}\n",
                "\uFEFF# 😀😀\ndatasets:\n  t:\n    checks: [ {not_null: '😀]'}«, {unique: id, nulls: fail}», ]\n",
                "datasets: {t: {checks: [«{unique: id, nulls: fail}»], path: t.csv}, u: {checks: []}}",
                "datasets: {t: {checks:« [{unique: id, nulls: fail}]», path: t.csv}}",
                "x: &a {not_null: a}\ndatasets: {t: {checks: [*a«, {unique: id, nulls: fail}»]}}",
                "datasets:\r\n  t:\r\n    checks: [\r\n      {not_null: a}«,\r\n      {unique: id, nulls: fail}»]\r\n",
                "{\"datasets\":{\"t\":{\"path\":\"t.csv\"«, \"checks\": [{\"unique\":\"id\",\"nulls\":\"fail\"}]»}}}",
                "{\n \"datasets\": {\n  \"t\": {\n   \"checks\": [«\n     {\"unique\":\"id\",\"nulls\":\"fail\"}\n   »]\n  }\n }\n}"
            })
    void bracketsTakeTheChecksWithinALine(String marked) {
        assertThat(add(marked.replaceAll("(?s)«.*»", ""))).contains(marked.replaceAll("[«»]", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "datasets:\n  t:\n    checks: &shared\n      - not_null: a\n  u:\n    checks: *shared\n",
                "datasets:\n  u:\n    checks: &shared\n      - not_null: a\n  t:\n    checks: *shared\n"
            })
    void givesUpWhereAnotherDatasetWouldChange(String text) {
        assertThat(add(text)).isEmpty();
    }
}
