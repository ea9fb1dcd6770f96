package dev.assay.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A database server from the system's packages, in a temporary folder, on a free loopback port, until the JVM exits. */
final class LocalServer {
    private static final Duration LONGEST_START = Duration.ofMinutes(2);

    final Path folder;
    final int port;
    private final List<String> asUser = new ArrayList<>();

    /** The servers refuse to run as root, so root hands the folder to their own account. */
    LocalServer(String account) {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
            folder = Files.createTempDirectory(Path.of("/tmp"), "assay-" + account);
            if (System.getProperty("user.name").equals("root")) {
                Files.setOwner(
                        folder,
                        folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(account));
                asUser.addAll(List.of("setpriv", "--reuid=" + account, "--regid=" + account, "--clear-groups"));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A program on the PATH, or else in the last of these folders that has it. */
    static String program(String name, List<Path> folders, String debianPackage) {
        return Stream.concat(Arrays.stream(System.getenv("PATH").split(":")).map(Path::of), folders.stream())
                .map(place -> place.resolve(name))
                .filter(Files::isExecutable)
                .reduce((first, second) -> second)
                .map(Path::toString)
                .orElseThrow(
                        () -> new IllegalStateException("The tests need " + name + ". Install " + debianPackage + "."));
    }

    void run(String... command) {
        if (launch(command).onExit().join().exitValue() != 0) {
            throw failed(command[0]);
        }
    }

    /** Starts the server and waits until the URL answers. */
    void serve(String url, String signal, String... command) {
        Process server = launch(command);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, signal)));
        for (Instant end = Instant.now().plus(LONGEST_START); Instant.now().isBefore(end); ) {
            try {
                DriverManager.getConnection(url).close();
                return;
            } catch (SQLException notYet) {
                if (server.onExit()
                        .completeOnTimeout(server, 100, TimeUnit.MILLISECONDS)
                        .join()
                        .isAlive()) {
                    continue;
                }
                break;
            }
        }
        throw failed(command[0]);
    }

    static void execute(String url, String... statements) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private void stop(Process server, String signal) {
        try {
            new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + server.pid())
                    .start()
                    .onExit()
                    .join();
            server.onExit().join();
            new ProcessBuilder("rm", "-rf", folder.toString()).start().onExit().join();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Process launch(String... command) {
        try {
            return new ProcessBuilder(Stream.concat(asUser.stream(), Arrays.stream(command))
                            .toList())
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(
                            folder.resolve("log").toFile()))
                    .start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private IllegalStateException failed(String program) {
        try {
            return new IllegalStateException(program + " failed:\n" + Files.readString(folder.resolve("log")));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
