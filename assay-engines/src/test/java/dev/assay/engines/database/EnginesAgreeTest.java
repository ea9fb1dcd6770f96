package dev.assay.engines.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Value;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Login;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.engines.conformance.Fixture;
import dev.assay.error.CheckError;
import dev.assay.sql.Binder;
import dev.assay.sql.Catalog;
import dev.assay.sql.SqlParser;
import dev.assay.sql.SqlText;
import dev.assay.sql.Trust;
import dev.assay.testing.TestDatabase;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnginesAgreeTest {
    private static final ZoneId ZONE = ZoneId.of("Europe/Berlin");

    @Test
    void randomExpressionsGiveOneAnswerOnEveryDatabase(@TempDir Path folder) {
        Fixture one = Fixture.all().get(0);
        PostgresqlConformanceTest postgresql = new PostgresqlConformanceTest();
        MariadbConformanceTest mariadb = new MariadbConformanceTest();
        new DuckDbFileConformanceTest().load(one, folder);
        new SqliteConformanceTest().load(one, folder);
        postgresql.load(one, folder);
        mariadb.load(one, folder);
        List<Table> tables = Stream.of(
                        new TestDatabase("jdbc:duckdb:shop.duckdb", "", ""),
                        postgresql.database,
                        mariadb.database,
                        new TestDatabase("jdbc:sqlite:shop #1.db", "", ""))
                .map(database -> new DatabaseProvider()
                        .connect(
                                new Login("db", database.url(), database.user(), database.password()),
                                new EngineSettings(ZONE, folder)))
                .map(engine -> engine.open("one", new Origin.TableName("one")))
                .toList();
        RandomSql sql = new RandomSql(new Random(1));
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            String expression = sql.next(1 + i % 4);
            List<String> answers =
                    tables.stream().map(table -> answer(table, expression)).toList();
            if (answers.stream().distinct().count() > 1 || answers.get(0).startsWith("error")) {
                differences.add(expression + " => " + answers);
            }
        }
        tables.forEach(table -> table.engine().close());
        assertThat(differences).isEmpty();
    }

    private static String answer(Table table, String expression) {
        Binder binder = new Binder(
                name -> new Catalog.Entry(table.schema(), table.source()),
                Map.of(),
                Instant.parse("2027-03-29T10:00:00Z"),
                ZONE);
        try {
            Value value = table.engine()
                    .query(
                            binder.query(SqlParser.query("SELECT " + expression + " FROM one", Trust.HTTP)
                                    .tree()),
                            null)
                    .get(0)
                    .get(0);
            return SqlText.literal(
                            value instanceof Value.Num num
                                    ? Value.of(num.number().round(new MathContext(11)))
                                    : value)
                    .replace('\n', '⏎');
        } catch (CheckError error) {
            return "error " + error.getMessage();
        }
    }
}
