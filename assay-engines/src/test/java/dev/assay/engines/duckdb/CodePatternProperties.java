package dev.assay.engines.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import dev.assay.data.Value;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.EngineSettings;
import dev.assay.plan.Conditions;
import dev.assay.sql.Exprs;
import dev.assay.sql.Functions;
import dev.assay.sql.Query;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** The patterns of short codes are matched as globs. */
class CodePatternProperties {
    private static final List<String> PARTS =
            List.of("A", "-", "\\.", "\\d", "\\d{2}", "[a-z]", "[A-Z0-9]{2}", "[^a]", ".", "\\$", "7?", "]", "é");
    private static final List<String> LETTERS =
            List.of("A", "A", "7", "7", "7", "a", "-", ".", "$", "]", "é", "\n", "٣");

    @Property(tries = 3, seed = "20270104", shrinking = ShrinkingMode.OFF)
    void aPatternMatchesWhatRe2Does(@ForAll long seed) {
        Random random = new Random(seed);
        try (EmbeddedEngine engine = new DuckDbProvider().open(new EngineSettings(ZoneOffset.UTC, Path.of(".")))) {
            for (int round = 0; round < 40; round++) {
                String pattern =
                        (random.nextBoolean() ? "^" : "") + some(random, PARTS, 2) + (random.nextBoolean() ? "$" : "");
                List<String> texts = Stream.generate(() -> some(random, LETTERS, 3))
                        .limit(100)
                        .toList();
                Query query = Conditions.ofOneRow(texts.stream()
                        .map(text -> Exprs.call(Functions.MATCHES, Exprs.literal(text), Exprs.literal(pattern)))
                        .map(test -> new Query.Output(test, "v"))
                        .toList());

                assertThat(engine.query(query, null).get(0).stream().map(Value::isTrue))
                        .as(pattern)
                        .containsExactlyElementsOf(texts.stream()
                                .map(text -> Pattern.matches(pattern, text))
                                .toList());
            }
        }
    }

    private static String some(Random random, List<String> parts, int most) {
        return random.ints(random.nextInt(most + 1), 0, parts.size())
                .mapToObj(parts::get)
                .collect(Collectors.joining());
    }
}
