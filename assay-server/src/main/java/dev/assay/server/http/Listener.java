package dev.assay.server.http;

import dev.assay.access.Role;
import dev.assay.error.InvalidInput;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.MethodNotAllowedResponse;
import io.javalin.http.staticfiles.Location;
import io.javalin.router.EndpointNotFound;
import io.javalin.util.JavalinException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.regex.Pattern;

/** Serves a table of routes over HTTP, each behind the gate. */
public final class Listener implements AutoCloseable {
    public static final int LARGEST_BODY = 1_000_000;

    private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");
    private static final Pattern CHARSET_NAME = Pattern.compile("\\p{Alnum}[\\w.:+-]*");

    private final Gate gate;
    private final Refusals refusals;
    private final Javalin javalin;

    public Listener(Routes routes, Gate gate, ServerLog log) {
        this.gate = gate;
        this.refusals = new Refusals(routes.errorPage(), log);
        this.javalin = Javalin.create(config -> {
            configure(config);
            routes.all().forEach(route -> add(config, route));
            routes.staticFiles().forEach(files -> add(config, files));
        });
    }

    /** Returns the port, which the system chooses when 0 is asked for. */
    public int start(String host, int port) {
        try {
            return javalin.start(host, port).port();
        } catch (JavalinException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String reason = cause.getMessage() == null ? "the host is not known" : cause.getMessage();
            throw new InvalidInput(
                    "Cannot listen on " + host + ":" + port + " (" + reason + "). Choose another --port or --host.");
        }
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = LARGEST_BODY;
        config.http.prefer405over404 = true;
        config.jetty.modifyServer(server -> server.setErrorHandler(new JettyProblems()));
        config.routes.before(SecurityHeaders::addTo);
        config.routes.exception(Exception.class, (thrown, context) -> refusals.answer(context, thrown));
        config.routes.exception(HttpResponseException.class, this::answerForJavalin);
    }

    private void add(JavalinConfig config, Route route) {
        Handler guarded = context -> {
            refuseUnreadable(context);
            gate.admit(context, route.role());
            if (context.req().getContentLengthLong() > LARGEST_BODY) {
                throw Refusals.tooLarge();
            }
            route.handler().handle(context);
        };
        config.routes.addHttpHandler(route.method(), route.path(), guarded);
        if (route.method().equals(HandlerType.GET) && route.role() != null) {
            // Javalin would answer 200 to anyone. An open route keeps that, so that a preview spends no sign-in link.
            config.routes.addHttpHandler(HandlerType.HEAD, route.path(), guarded);
        }
    }

    private static void refuseUnreadable(Context context) {
        if (context.isMultipart()) {
            throw new Problem(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "Multipart bodies are not read. Send JSON.");
        }
        String charset = context.characterEncoding();
        if (charset != null && !(CHARSET_NAME.matcher(charset).matches() && Charset.isSupported(charset))) {
            throw new Problem(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "The charset in Content-Type is unknown. Send UTF-8.");
        }
        // Javalin drops a parameter that it cannot decode, and a filter that is dropped selects everything.
        if (BROKEN_ESCAPE.matcher(String.valueOf(context.queryString())).find()) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "A % in the query is not followed by two hexadecimal digits. Write it as %25.");
        }
    }

    private static void add(JavalinConfig config, Routes.StaticFiles files) {
        config.staticFiles.add(folder -> {
            folder.hostedPath = files.urlPath();
            folder.directory = files.resourceFolder();
            folder.location = Location.CLASSPATH;
            folder.headers = Map.of("Cache-Control", "no-cache");
        });
    }

    /** Only a caller with a token learns which addresses exist. */
    private void answerForJavalin(HttpResponseException thrown, Context context) {
        try {
            if (thrown instanceof EndpointNotFound) {
                gate.admit(context, Role.VIEWER);
                throw new Problem(HttpStatus.NOT_FOUND, "There is nothing at this address. /api/docs lists the API.");
            }
            if (thrown instanceof MethodNotAllowedResponse) {
                gate.admit(context, Role.VIEWER);
                String allowed = String.join(", ", thrown.getDetails().values());
                context.header("Allow", allowed);
                throw new Problem(HttpStatus.METHOD_NOT_ALLOWED, "This address takes " + allowed + ".");
            }
            throw thrown;
        } catch (RuntimeException refusal) {
            refusals.answer(context, refusal);
        }
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
