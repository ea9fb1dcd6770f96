package dev.assay.server.access;

import dev.assay.access.Role;
import dev.assay.access.SecretKind;
import dev.assay.access.Token;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.scan.Workspace;
import dev.assay.server.http.Gate;
import dev.assay.store.TokenLog;
import dev.assay.text.Nearest;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes, finds and revokes tokens, with their sign-in links and sessions. The store sees only hashes. */
public record Tokens(Workspace workspace) {
    /** The token whose link the first start prints. */
    private static final String FIRST = nameForLinks(Role.ADMIN);

    public static final Duration LINK_LIFE = Duration.ofHours(24);
    static final Duration SESSION_LIFE = Duration.ofDays(30);

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{N} ._@+'-]{0,98}[\\p{L}\\p{N}])?");

    /**
     * A token with its secret, which can never be shown again.
     *
     * @param secret a bearer token, or the path of a sign-in link, to follow the server's address
     */
    public record Issued(Token token, String secret) {}

    /** The token of links that nobody named. It leaves the plain names, such as "admin", free for people to take. */
    public static String nameForLinks(Role role) {
        return role.word() + "-link";
    }

    public Issued create(String name, Role role) {
        return write(log -> {
            Token token = add(log, name, role);
            return new Issued(token, issue(log, token, SecretKind.BEARER, Instant.MAX));
        });
    }

    /**
     * Makes a link that signs in once. A name that has no token yet gets one.
     *
     * @param role the token's own when absent; for a new token, viewer
     */
    public Issued createLink(String name, @Nullable Role role) {
        return write(log -> {
            Token token = active(log, name).orElseGet(() -> add(log, name, role == null ? Role.VIEWER : role));
            if (role != null && role != token.role()) {
                throw InvalidInput.conflict(
                        "role",
                        "'" + name + "' has the role " + token.role().word()
                                + ". Revoke that token first, or choose another name.");
            }
            return link(log, token);
        });
    }

    /** The link of the first start. It is made anew at later starts for as long as it is the only way to become admin. */
    public Optional<Issued> firstLink() {
        return write(log -> {
            List<Token> all = log.all();
            if (all.stream().noneMatch(token -> token.name().equals(FIRST))) {
                return Optional.of(link(log, add(log, FIRST, Role.ADMIN)));
            }
            List<Token> admins = all.stream()
                    .filter(token -> !token.isRevoked() && token.role() == Role.ADMIN)
                    .toList();
            if (admins.size() != 1 || !admins.get(0).name().equals(FIRST) || isHeld(log, admins.get(0))) {
                return Optional.empty();
            }
            return Optional.of(link(log, admins.get(0)));
        });
    }

    /** Oldest first, revoked ones included. */
    public List<Token> list() {
        return workspace.storeToRead().read(transaction -> transaction.tokens().all());
    }

    /** Its links and sessions end with it. */
    public Token revoke(String name) {
        return write(log -> {
            Token token = active(log, name).orElseThrow(() -> {
                List<String> names = log.all().stream()
                        .filter(other -> !other.isRevoked())
                        .map(Token::name)
                        .toList();
                return InvalidInput.notFound("No token in use is named '" + name + "'." + Nearest.hint(name, names));
            });
            Instant now = now();
            log.revoke(token.id(), now);
            return new Token(token.id(), token.name(), token.role(), token.createdAt(), now);
        });
    }

    Optional<Token> holder(SecretKind kind, String secret) {
        return workspace.store().read(transaction -> transaction.tokens().holder(kind, Secrets.hash(secret), now()));
    }

    /** Trades a bearer token or a link's code for the secret of a session. A link is spent by it. */
    Optional<String> startSession(SecretKind kind, String secret) {
        // Read first, so that strangers' guesses never take the store's write lock.
        if (holder(kind, secret).isEmpty()) {
            return Optional.empty();
        }
        String hash = Secrets.hash(secret);
        return write(log -> log.holder(kind, hash, now())
                .filter(token -> kind != SecretKind.LINK || log.removeSecret(kind, hash))
                .map(token -> issue(log, token, SecretKind.SESSION, now().plus(SESSION_LIFE))));
    }

    void endSession(String secret) {
        write(log -> log.removeSecret(SecretKind.SESSION, Secrets.hash(secret)));
    }

    private Token add(TokenLog log, String name, Role role) {
        if (!NAME.matcher(name).matches()) {
            throw new InvalidInput(List.of(Fault.invalid(
                    "name",
                    "A token's name has up to 100 letters and digits, with spaces and . _ @ + ' - between them.")));
        }
        return log.add(name, role, now())
                .orElseThrow(() -> InvalidInput.conflict(
                        "name", "A token named '" + name + "' is in use. Revoke it first, or choose another name."));
    }

    private boolean isHeld(TokenLog log, Token token) {
        return log.hasSecret(token.id(), SecretKind.BEARER, now())
                || log.hasSecret(token.id(), SecretKind.SESSION, now());
    }

    private Issued link(TokenLog log, Token token) {
        return new Issued(token, Gate.SIGN_IN_PAGE + "/" + issue(log, token, SecretKind.LINK, now().plus(LINK_LIFE)));
    }

    private String issue(TokenLog log, Token token, SecretKind kind, Instant expiresAt) {
        // The prefix lets secret scanners know a token that was committed by mistake.
        String secret = (kind == SecretKind.BEARER ? "assay_" : "") + Secrets.random();
        log.removeExpired(now());
        log.addSecret(token.id(), kind, Secrets.hash(secret), expiresAt);
        return secret;
    }

    private static Optional<Token> active(TokenLog log, String name) {
        return log.all().stream()
                .filter(token -> !token.isRevoked() && token.name().equals(name))
                .findFirst();
    }

    private Instant now() {
        return workspace.clock().instant().truncatedTo(ChronoUnit.MICROS);
    }

    private <T> T write(Function<TokenLog, T> work) {
        return workspace.store().write(transaction -> work.apply(transaction.tokens()));
    }
}
