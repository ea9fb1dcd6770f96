package dev.assay.cli;

import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.server.AssayServer;
import dev.assay.server.ServerSettings;
import dev.assay.server.access.Tokens;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command serves a project, and the serving itself. */
final class ServeOptions {
    static final String USUAL_HOST = "127.0.0.1";
    static final int USUAL_PORT = 8420;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            description = "The address to listen on (default: 127.0.0.1, this machine only).")
    String host = USUAL_HOST;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The port to listen on; 0 picks a free one (default: 8420).")
    int port = USUAL_PORT;

    /** Serves until the command is interrupted, having printed the address and the sign-in link, if there is one. */
    int serve(BaseCommand command, Path project, Function<AssayServer, Optional<Tokens.Issued>> signIn) {
        if (port < 0 || port > 65_535) {
            throw new InvalidInput("--port must be from 0 to 65535, not " + port + ".");
        }
        Context context = command.context();
        ServerSettings settings = new ServerSettings(
                project, command.vars(), context.environment(), context.clock(), host, port, context.err());
        CompletableFuture<Boolean> interrupted = new CompletableFuture<>();
        context.interrupts().onInterrupt(() -> interrupted.complete(true));
        try (AssayServer server = AssayServer.start(settings)) {
            String base = Objects.requireNonNullElse(
                    server.backend().workspace().projectFile().publicUrl(), server.address());
            announce(
                    command,
                    server.address(),
                    signIn.apply(server).map(link -> base + link.secret()).orElse(null));
            interrupted.join();
        }
        return ExitCode.OK;
    }

    private static void announce(BaseCommand command, String address, @Nullable String link) {
        command.print(() -> Json.object().put("address", address).put("sign_in", link), terminal -> {
            terminal.line("Assay is serving at " + address);
            terminal.line(
                    link == null
                            ? "For a new sign-in link, run: assay token create --link"
                            : "Sign in with this link, which works once: " + link);
        });
        command.context().out().flush();
    }
}
