package dev.assay.cli;

import dev.assay.access.Role;
import dev.assay.access.Token;
import dev.assay.cli.terminal.TextTable;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.server.AssayServer;
import dev.assay.server.access.TokenJson;
import dev.assay.server.access.Tokens;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "token",
        description = "Manage who may use the server.",
        mixinStandardHelpOptions = true,
        subcommands = {TokenCommand.Create.class, TokenCommand.Listing.class, TokenCommand.Revoke.class},
        footerHeading = "%nExamples:%n",
        footer = {"  assay token create ci --role editor", "  assay token list", "  assay token revoke ci"})
final class TokenCommand {
    @Command(
            name = "create",
            description = "Print a new token, or a sign-in link. Neither can be shown again.",
            footer = {
                "  assay token create ci --role editor",
                "  assay token create analyst --role editor --link",
                "  assay token create --link"
            })
    static final class Create extends BaseCommand {
        @Parameters(arity = "0..1", paramLabel = "NAME", description = "Who holds it; shown in every trail.")
        @Nullable
        String name;

        @Option(names = "--role", paramLabel = "viewer|editor|admin", description = "What it may do (default: viewer).")
        @Nullable
        Role role;

        @Option(
                names = "--link",
                description =
                        "Print a link that signs in once, within a day. Without a name or role, it signs in as an admin.")
        boolean link;

        @Override
        protected int run() {
            Tokens tokens = new Tokens(workspace());
            if (link) {
                Role unnamed = Objects.requireNonNullElse(role, Role.ADMIN);
                Tokens.Issued issued = name == null
                        ? tokens.createLink(Tokens.nameForLinks(unnamed), unnamed)
                        : tokens.createLink(name, role);
                String address = Objects.requireNonNullElse(
                        workspace().projectFile().publicUrl(),
                        AssayServer.addressOf(ServeOptions.USUAL_HOST, ServeOptions.USUAL_PORT));
                print(() -> TokenJson.withLink(issued, address), terminal -> terminal.line(address + issued.secret()));
            } else if (name == null) {
                throw new InvalidInput("Give the token a name, as in: assay token create ci --role editor");
            } else {
                Tokens.Issued issued = tokens.create(name, Objects.requireNonNullElse(role, Role.VIEWER));
                print(() -> TokenJson.withSecret(issued), terminal -> terminal.line(issued.secret()));
            }
            return ExitCode.OK;
        }
    }

    @Command(
            name = "list",
            description = "List the tokens, without their secrets.",
            footer = {"  assay token list"})
    static final class Listing extends BaseCommand {
        @Override
        protected int run() {
            List<Token> tokens = new Tokens(workspace()).list();
            print(() -> Json.object().put("tokens", tokens, TokenJson::token), terminal -> {
                if (tokens.isEmpty()) {
                    terminal.line("There are no tokens yet. Make one with: assay token create NAME --role editor");
                    return;
                }
                TextTable table = new TextTable("Name", "Role", "Created", "Revoked");
                tokens.forEach(token ->
                        table.row(token.name(), token.role().word(), time(token.createdAt()), time(token.revokedAt())));
                terminal.table(0, table);
            });
            return ExitCode.OK;
        }

        private static String time(@Nullable Instant time) {
            return time == null ? "" : time.truncatedTo(ChronoUnit.SECONDS).toString();
        }
    }

    @Command(
            name = "revoke",
            description = "End a token at once, with its links and sessions.",
            footer = {"  assay token revoke ci"})
    static final class Revoke extends BaseCommand {
        @Parameters(paramLabel = "NAME", description = "The token's name.")
        String name;

        @Override
        protected int run() {
            Token token = new Tokens(workspace()).revoke(name);
            print(() -> TokenJson.token(token), terminal -> terminal.line("Revoked the token '" + token.name() + "'."));
            return ExitCode.OK;
        }
    }
}
