package dev.assay.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A command to time, with GNU time.
 *
 * @param before runs ahead of each try, outside the timing
 * @param goodExits any other exit code stops the benchmark, so that a crash never counts as a fast run
 */
record Contender(
        List<String> command,
        Path folder,
        Map<String, String> environment,
        Preparation before,
        Set<Integer> goodExits) {
    interface Preparation {
        void run() throws Exception;
    }

    static Contender of(Path folder, List<String> command) {
        return new Contender(command, folder, Map.of(), () -> {}, Set.of(0));
    }

    Contender after(Preparation preparation) {
        return new Contender(command, folder, environment, preparation, goodExits);
    }

    Contender with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Contender(command, folder, more, before, goodExits);
    }

    /** What the latest try printed. */
    String output() throws IOException {
        return Files.readString(folder.resolve("output.txt"));
    }

    Timing run() throws Exception {
        before.run();
        Path memory = folder.resolve("memory.txt");
        List<String> timed = Stream.concat(
                        Stream.of("/usr/bin/time", "-q", "-f", "%M", "-o", memory.toString()), command.stream())
                .toList();
        ProcessBuilder process = new ProcessBuilder(timed)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output.txt").toFile());
        process.environment().putAll(environment);
        long start = System.nanoTime();
        int exit = process.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (!goodExits.contains(exit)) {
            throw new IllegalStateException(command + " exited with " + exit + ":\n" + output());
        }
        return new Timing(seconds, Long.parseLong(Files.readString(memory).strip()) / 1024);
    }
}
