package dev.assay.server.access;

import dev.assay.access.Role;
import dev.assay.access.SecretKind;
import dev.assay.server.http.Gate;
import dev.assay.server.http.Problem;
import dev.assay.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Knows a caller by a bearer token or a session cookie, and lets through only what the caller's role may do. */
public final class Access implements Gate {
    public static final String CSRF_FIELD = "_csrf";
    public static final String CSRF_HEADER = "X-CSRF-Token";

    private static final String BEARER = "Bearer ";
    private static final String COOKIE = "assay_session";
    private static final Set<HandlerType> READING = Set.of(HandlerType.GET, HandlerType.HEAD);

    private final Tokens tokens;
    private final BooleanSupplier behindTls;

    public Access(Tokens tokens, BooleanSupplier behindTls) {
        this.tokens = tokens;
        this.behindTls = behindTls;
    }

    /** Adds the address of sign-in links. */
    public void register(Routes routes) {
        routes.open(HandlerType.GET, SIGN_IN_PAGE + "/{code}", context -> {
            boolean known = begin(context, tokens.startSession(SecretKind.LINK, context.pathParam("code")))
                    || bySession(context).isPresent();
            context.redirect(known ? "/" : SIGN_IN_PAGE + "?link=spent", HttpStatus.SEE_OTHER);
        });
    }

    /** Starts a session for a pasted token, and says whether the token was good. */
    public boolean signIn(Context context, String token) {
        return begin(context, tokens.startSession(SecretKind.BEARER, token.strip()));
    }

    public void signOut(Context context) {
        Optional.ofNullable(context.cookie(COOKIE)).ifPresent(tokens::endSession);
        context.cookie(cookie("", 0));
    }

    /** Where to go after signing in: the page that was asked for, provided that it is one of this server's. */
    public static String landing(@Nullable String next) {
        return next != null && next.matches("/(?![/\\\\])[!-~]*") ? next : "/";
    }

    @Override
    public void admit(Context context, @Nullable Role needed) {
        boolean changes = !READING.contains(context.method());
        if (needed == null) {
            if (changes
                    && !Set.of("same-origin", "none")
                            .contains(Objects.requireNonNullElse(context.header("Sec-Fetch-Site"), "none"))) {
                throw new Problem(
                        HttpStatus.FORBIDDEN, "Another site sent this form. Open the sign-in page and try there.");
            }
            return;
        }
        String authorization = context.header("Authorization");
        // A proxy in front may add a Basic header of its own, which says nothing about the session.
        boolean bearer = authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
        Caller caller = authorization != null && bearer
                ? byToken(authorization.substring(BEARER.length()).strip())
                : bySession(context).orElseThrow(Access::anonymous);
        caller.attachTo(context);
        if (!caller.may(needed)) {
            throw new Problem(
                    HttpStatus.FORBIDDEN,
                    "This needs the role " + needed.word() + ", and '" + caller.name() + "' has the role "
                            + caller.role().word() + ".");
        }
        if (changes && !bearer && !Secrets.same(caller.csrfToken(), sentCsrfToken(context))) {
            throw new Problem(
                    HttpStatus.FORBIDDEN,
                    "The request lacks this session's CSRF token. Reload the page and try again.");
        }
    }

    private Caller byToken(String secret) {
        return tokens.holder(SecretKind.BEARER, secret)
                .map(token -> new Caller(token.name(), token.role(), ""))
                .orElseThrow(() -> new Problem(
                        HttpStatus.UNAUTHORIZED,
                        "The token is unknown or revoked. Make one with 'assay token create'."));
    }

    private Optional<Caller> bySession(Context context) {
        String session = context.cookie(COOKIE);
        if (session == null) {
            return Optional.empty();
        }
        return tokens.holder(SecretKind.SESSION, session)
                .map(token -> new Caller(token.name(), token.role(), Secrets.hash("csrf " + session)));
    }

    private static Problem anonymous() {
        return new Problem(
                HttpStatus.UNAUTHORIZED,
                "Send a token as 'Authorization: Bearer TOKEN'. Make one with 'assay token create'.");
    }

    private static String sentCsrfToken(Context context) {
        String header = context.header(CSRF_HEADER);
        return header != null ? header : Objects.requireNonNullElse(context.formParam(CSRF_FIELD), "");
    }

    private boolean begin(Context context, Optional<String> session) {
        session.ifPresent(secret -> context.cookie(cookie(secret, (int) Tokens.SESSION_LIFE.toSeconds())));
        return session.isPresent();
    }

    /** Lax, so that a link in a message opens its page; no GET changes anything. */
    private Cookie cookie(String value, int seconds) {
        return new Cookie(COOKIE, value, "/", seconds, behindTls.getAsBoolean(), true, null, SameSite.LAX);
    }
}
