package dev.assay.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Value;
import dev.assay.engines.jdbc.DuckDbDialect;
import dev.assay.error.CheckError;
import dev.assay.sql.Binder;
import dev.assay.sql.Catalog;
import dev.assay.sql.Field;
import dev.assay.sql.Relation;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlParser;
import dev.assay.sql.SqlSyntaxException;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trust;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.TypedField;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text ends in SQL for the engine, or in a refusal that users can read. */
class AnySqlTest {
    private static final Renderer RENDERER = new Renderer(new DuckDbDialect(), ZoneId.of("Europe/Berlin"));
    private static final Map<String, Schema> SCHEMAS =
            Fixture.all().stream().collect(Collectors.toMap(Fixture::name, AnySqlTest::schema));
    private static final Binder BINDER =
            new Binder(AnySqlTest::dataset, Map.of("day", Value.of("2027-01-01")), Instant.EPOCH, RENDERER.zone());
    private static final List<String> FINDINGS = List.of(
            "pmod(".repeat(60) + "i" + ", 3)".repeat(60),
            "round(".repeat(60) + "d" + " / d, 2)".repeat(60),
            "cast(cast(".repeat(45) + "s" + " AS timestamp) AS string)".repeat(45),
            "if(b, d * d, ".repeat(90) + "fine" + ")".repeat(90),
            "d" + " * d".repeat(290),
            "d" + " / d + d".repeat(280),
            "(SELECT ".repeat(40) + "i" + " AS a ORDER BY a, a)".repeat(40),
            "SELECT 1 FROM " + "(SELECT *, * FROM ".repeat(40) + "one" + ")".repeat(40),
            "coalesce(d" + IntStream.range(0, 8_000).mapToObj(n -> ", d + " + n).collect(Collectors.joining()) + ")");

    static Stream<String> texts() {
        return Stream.concat(
                FINDINGS.stream(), Case.all().stream().map(Case::written).filter(text -> !text.startsWith("{")));
    }

    @Test
    void survivesShuffledCases() {
        List<List<String>> cases = texts().skip(FINDINGS.size())
                .map(text -> List.of(text.split("(?<=\\W)|(?=\\W)")))
                .toList();
        List<String> words = cases.stream().flatMap(List::stream).distinct().toList();
        Random random = new Random(1);
        for (int i = 0; i < 2_000; i++) {
            List<String> text = new ArrayList<>(cases.get(random.nextInt(cases.size())));
            text.set(random.nextInt(text.size()), words.get(random.nextInt(words.size())));
            endsInSqlOrARefusal(String.join("", text));
        }
    }

    @ParameterizedTest
    @MethodSource("texts")
    void endsInSqlOrARefusal(String text) {
        for (String sql : List.of(text, "SELECT " + text + " FROM one", "SELECT " + text + " FROM orders")) {
            try {
                assertThat(RENDERER.answer(BINDER.query(
                                SqlParser.query(sql, Trust.PROJECT_FILE).tree())))
                        .containsPattern("^(SELECT|WITH) ");
            } catch (SqlSyntaxException | CheckError refusal) {
                assertThat(refusal.getMessage()).matches("(?s).+[.?]");
            }
        }
    }

    private static Catalog.Entry dataset(String name) {
        if (!SCHEMAS.containsKey(name)) {
            throw new CheckError("There is no such dataset.");
        }
        return new Catalog.Entry(SCHEMAS.get(name), Relation.Source.of(name, name));
    }

    private static Schema schema(Fixture table) {
        List<Field> fields = new ArrayList<>();
        table.columns()
                .forEach((name, kind) -> fields.add(new TypedField(
                        RENDERER,
                        table.name(),
                        name,
                        "c" + fields.size(),
                        type(kind),
                        RENDERER.dialect().quote(name))));
        return new Schema(table.name(), fields, List.of());
    }

    private static SqlType type(Fixture.Kind kind) {
        return switch (kind) {
            case INT, LONG -> SqlType.INTEGER;
            case MONEY, FINE -> SqlType.DECIMAL;
            case DOUBLE, FLOAT -> SqlType.DOUBLE;
            case TEXT -> SqlType.TEXT;
            case BOOL -> SqlType.BOOLEAN;
            case DATE -> SqlType.DATE;
            case TIME, MOMENT -> SqlType.TIMESTAMP;
        };
    }
}
