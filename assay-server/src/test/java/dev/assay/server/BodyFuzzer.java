package dev.assay.server;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Searches for bodies that {@link AnyBodyTest} would fail on: {@code JAZZER_FUZZ=1 mvn test -pl assay-server -am
 * -Dtest=BodyFuzzer -Dsurefire.failIfNoSpecifiedTests=false}. Its name keeps it out of the build, as Jazzer instruments
 * every test that follows it in the JVM.
 */
class BodyFuzzer {
    @BeforeAll
    static void start(@TempDir Path folder) {
        AnyBodyTest.start(folder);
    }

    @AfterAll
    static void stop() {
        AnyBodyTest.stop();
    }

    static Stream<byte[]> seeds() {
        return AnyBodyTest.seeds().map(seed -> seed.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void search(byte[] input) {
        if (input != null && input.length > 0) {
            AnyBodyTest.send(input);
        }
    }
}
