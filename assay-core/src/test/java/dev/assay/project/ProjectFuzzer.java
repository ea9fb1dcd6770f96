package dev.assay.project;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Searches for text that {@link AnyProjectTest} would fail on. Its name keeps it out of the build, as Jazzer instruments
 * every test that follows it in the JVM.
 */
class ProjectFuzzer {
    static Stream<byte[]> seeds() {
        return AnyProjectTest.texts().map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void search(byte[] input) {
        new AnyProjectTest().endsInAProjectOrARefusal(new String(input, StandardCharsets.UTF_8));
    }
}
