package dev.assay.spark;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A Spark Connect server in a process of its own. Its defaults are ones under which the dialect would be wrong. */
final class ConnectServer implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofMinutes(3);

    private final Process process;
    private final int port;

    ConnectServer(Path folder) throws IOException, InterruptedException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        process = SparkProcesses.start(
                folder,
                Map.of(
                        "spark.master", "local[2]",
                        "spark.connect.grpc.binding.address", "127.0.0.1",
                        "spark.connect.grpc.binding.port", String.valueOf(port),
                        "spark.sql.ansi.enabled", "false",
                        "spark.sql.parser.escapedStringLiterals", "true"),
                List.of("org.apache.spark.sql.connect.service.SparkConnectServer"));
        for (long waited = 0; !listens(); waited += 200) {
            if (process.waitFor(200, TimeUnit.MILLISECONDS) || waited > LONGEST_START.toMillis()) {
                close();
                throw new IllegalStateException(
                        "Spark did not start:\n" + Files.readString(folder.resolve("spark.log")));
            }
        }
    }

    String url() {
        return "sc://127.0.0.1:" + port;
    }

    private boolean listens() {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    @Override
    public void close() {
        SparkProcesses.stop(process);
    }
}
