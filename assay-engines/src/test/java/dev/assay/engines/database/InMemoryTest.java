package dev.assay.engines.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.data.Value;
import dev.assay.engine.Engine;
import dev.assay.engine.EngineSettings;
import dev.assay.engine.Login;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InMemoryTest {
    @ParameterizedTest
    @CsvSource({"jdbc:duckdb:, FROM read_csv('t.csv')", "jdbc:sqlite::memory:, SELECT 5 AS v UNION ALL SELECT 2"})
    void runsAQueryThatNeedsNoTable(String url, String sql, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("t.csv"), "v\n5\n2\n");
        try (Engine engine = new DatabaseProvider()
                .connect(new Login("db", url, null, null), new EngineSettings(ZoneOffset.UTC, folder))) {
            Table table = engine.open("t", new Origin.NativeQuery(sql));
            Expr total = Exprs.aggregate("sum", Exprs.read(table.schema().field("v"), Field.Reading.NUMBER));
            assertThat(engine.query(Query.Select.of(List.of(total), table.source()), null))
                    .containsExactly(List.of(Value.of(7)));
        }
    }
}
