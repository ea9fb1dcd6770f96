package dev.assay.engines.conformance;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Searches for SQL that {@link AnySqlTest} would fail on: {@code JAZZER_FUZZ=1 mvn test -pl assay-engines -am
 * -Dtest=SqlFuzzer -Dsurefire.failIfNoSpecifiedTests=false}. Its name keeps it out of the build, as Jazzer instruments
 * every test that follows it in the JVM.
 */
class SqlFuzzer {
    static Stream<byte[]> seeds() {
        return AnySqlTest.texts()
                .filter(text -> text.length() < 200)
                .map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void search(byte[] input) {
        new AnySqlTest().endsInSqlOrARefusal(new String(input, StandardCharsets.UTF_8));
    }
}
