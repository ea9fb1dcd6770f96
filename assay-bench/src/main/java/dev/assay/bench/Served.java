package dev.assay.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;

/** A project served by {@code assay serve} in a process of its own, with an admin's client for it. */
final class Served implements AutoCloseable {
    private static final String ANNOUNCEMENT = "Assay is serving at ";

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final String token;
    private final Process process;
    private final String address;

    Served(Rig rig, Path project) throws Exception {
        Contender create = rig.assay(project, "token", "create", "benchmark", "--role", "admin")
                .after(() -> {});
        create.run();
        token = create.output().strip();
        process = new ProcessBuilder(rig.launcher().toString(), "serve", "--port", "0")
                .directory(project.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String line = process.inputReader(StandardCharsets.UTF_8).readLine();
        if (line == null || !line.startsWith(ANNOUNCEMENT)) {
            process.destroy();
            throw new IllegalStateException("The server did not start: " + line);
        }
        address = line.substring(ANNOUNCEMENT.length());
    }

    /** Sends a request without a body, reads the whole reply, and gives its status. */
    int status(String method, String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .header("Authorization", "Bearer " + token)
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build();
        return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
    }

    /** The milliseconds that each of some requests took, in rising order, after as many to warm up. All must succeed. */
    double[] milliseconds(int requests, String method, IntFunction<String> path)
            throws IOException, InterruptedException {
        double[] times = new double[requests];
        for (int i = 0; i < requests * 2; i++) {
            long start = System.nanoTime();
            int status = status(method, path.apply(i));
            times[i % requests] = (System.nanoTime() - start) / 1e6;
            if (status != 200) {
                throw new IllegalStateException(method + " " + path.apply(i) + " gave " + status);
            }
        }
        Arrays.sort(times);
        return times;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
