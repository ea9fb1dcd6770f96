package dev.assay.server;

import dev.assay.access.Role;
import dev.assay.server.api.OpenApi;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A real server on a loopback port, over a project in a temporary folder. */
public final class TestServer implements AutoCloseable {
    public static final String ORDERS = """
            order_id,customer,email,region,amount
            1,ann,ann@example.com,EMEA,10
            2,bob,bob@example.com,EMEA,-2500.50
            3,cy,cy@example.com,APAC,30
            4,,dee@example.com,APAC,40
            """;
    public static final String SHOP = """
            datasets:
              orders:
                path: orders.csv
                checks:
                  - unique: order_id
            """;

    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private static Contract contract;

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>(Map.of("PATH", System.getenv("PATH")));
    private final MovableClock clock = new MovableClock();
    private final StringWriter log = new StringWriter();
    private final Map<Role, String> tokens = new EnumMap<>(Role.class);
    private AssayServer server;

    /** Starts with {@link #SHOP} and its orders, which {@link #write} can replace. */
    public TestServer(Path folder) {
        this.folder = folder;
        write("assay.yaml", SHOP).write("orders.csv", ORDERS);
    }

    /** The file changes in one step, as an editor would save it. */
    public TestServer write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            Files.move(
                    Files.writeString(Files.createTempFile(folder, "draft", null), text),
                    file,
                    StandardCopyOption.ATOMIC_MOVE);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public TestServer env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public TestServer start() {
        server = another();
        return this;
    }

    /** A second server on the same project, store and clock. The caller closes it. */
    public AssayServer another() {
        return AssayServer.start(
                new ServerSettings(folder, Map.of(), environment, clock, "127.0.0.1", 0, new PrintWriter(log)));
    }

    public AssayServer server() {
        return server;
    }

    public Backend backend() {
        return server.backend();
    }

    public MovableClock clock() {
        return clock;
    }

    public String log() {
        return log.toString();
    }

    /** Each of the API's replies to a client is held to the OpenAPI document. */
    public Client anonymous() {
        return new Client(server.address(), Map.of(), contract()::verify);
    }

    Contract contract() {
        synchronized (TestServer.class) {
            if (contract == null) {
                contract = new Contract(
                        Reply.JSON.readTree(OpenApi.document(server.routes()).text()));
            }
            return contract;
        }
    }

    /** The secret of a token named "test" and the role. */
    public String token(Role role) {
        return tokens.computeIfAbsent(
                role,
                wanted -> backend()
                        .tokens()
                        .create("test " + wanted.word(), wanted)
                        .secret());
    }

    public Client as(Role role) {
        return anonymous().withToken(token(role));
    }

    public Client editor() {
        return as(Role.EDITOR);
    }

    public static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting until " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
        }
    }

    @Override
    public void close() {
        if (server != null) {
            server.close();
        }
    }
}
