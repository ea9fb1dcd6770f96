package dev.assay.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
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
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Any text ends in SQL for the engine, or in a refusal that users can read. In the build it runs on the conformance
 * cases and on earlier findings; with {@code JAZZER_FUZZ=1} it searches for a minute.
 */
class SqlFuzzTest {
    private static final Renderer RENDERER = new Renderer(new DuckDbDialect(), ZoneId.of("Europe/Berlin"));
    private static final Map<String, Schema> SCHEMAS = Fixture.all().stream().collect(Collectors.toMap(Fixture::name, SqlFuzzTest::schema));
    private static final Binder BINDER = new Binder(SqlFuzzTest::dataset, Map.of("day", Value.of("2027-01-01")), Instant.EPOCH, RENDERER.zone());
    private static final List<String> FINDINGS = List.of();

    static Stream<byte[]> seeds() {
        return Stream.concat(FINDINGS.stream(), Case.all().stream().map(Case::written).filter(text -> !text.startsWith("{"))).map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void endsInSqlOrARefusal(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        for (String sql : List.of(text, "SELECT " + text + " FROM one", "SELECT " + text + " FROM orders")) {
            try {
                assertThat(RENDERER.answer(BINDER.query(SqlParser.query(sql, Trust.PROJECT_FILE).tree()))).containsPattern("^(SELECT|WITH) ");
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
        table.columns().forEach((name, kind) -> fields.add(new TypedField(RENDERER, table.name(), name, "c" + fields.size(), type(kind), RENDERER.dialect().quote(name))));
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
