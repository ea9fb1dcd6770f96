package dev.assay.server.http;

import dev.assay.error.AssayException;
import dev.assay.error.CheckError;
import dev.assay.error.InvalidInput;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.eclipse.jetty.http.HttpException;

/** Turns whatever a handler threw into a problem document, an error page or the way to the sign-in page. */
record Refusals(BiConsumer<Context, Problem> errorPage, ServerLog log) {
    private static final long MOST_DISCARDED = 64_000_000;

    static Problem tooLarge() {
        return new Problem(HttpStatus.CONTENT_TOO_LARGE, "The body is larger than the limit of 1 MB.");
    }

    void answer(Context context, Throwable thrown) {
        Problem problem = problemOf(context, thrown);
        context.status(problem.status());
        boolean unknownCaller = problem.status() == HttpStatus.UNAUTHORIZED.getCode();
        if (unknownCaller) {
            context.header("WWW-Authenticate", "Bearer realm=\"Assay\"");
        } else {
            discardBody(context);
        }
        boolean htmx = context.header("HX-Request") != null;
        if (!htmx && !wantsPage(context)) {
            Replies.problem(context, problem);
        } else if (!unknownCaller) {
            errorPage.accept(context, problem);
        } else if (htmx) {
            Replies.problem(context.header("HX-Redirect", Gate.SIGN_IN_PAGE), problem);
        } else {
            context.redirect(signInPage(context), HttpStatus.SEE_OTHER);
        }
    }

    /** Closing a connection on a client that is still sending would cost it the reply. */
    private static void discardBody(Context context) {
        if (context.header("Expect") != null && context.req().getContentLengthLong() > Listener.LARGEST_BODY) {
            return;
        }
        try {
            context.bodyInputStream().skipNBytes(MOST_DISCARDED);
        } catch (IOException endOfBody) {
            // Whether the body ended or the connection did, nothing is left to read.
        }
    }

    private static boolean wantsPage(Context context) {
        boolean data = context.path().startsWith("/api/") && !context.path().equals("/api/docs");
        return !data && Objects.requireNonNullElse(context.header("Accept"), "").contains("text/html");
    }

    private static String signInPage(Context context) {
        String asked = context.path() + (context.queryString() == null ? "" : "?" + context.queryString());
        if (!context.method().equals(HandlerType.GET) || asked.equals("/")) {
            return Gate.SIGN_IN_PAGE;
        }
        return Gate.SIGN_IN_PAGE + "?next=" + URLEncoder.encode(asked, StandardCharsets.UTF_8);
    }

    private Problem problemOf(Context context, Throwable thrown) {
        if (thrown instanceof Problem problem) {
            return problem;
        }
        if (thrown instanceof InvalidInput refusal) {
            return Problem.of(refusal);
        }
        if (thrown instanceof CheckError unreadable) {
            return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, unreadable.getMessage());
        }
        if (thrown instanceof HttpResponseException reply) {
            HttpStatus status = HttpStatus.forStatus(reply.getStatus());
            return status == HttpStatus.CONTENT_TOO_LARGE
                    ? tooLarge()
                    : new Problem(status, String.valueOf(reply.getMessage()));
        }
        if (thrown instanceof HttpException unreadable) {
            return new Problem(HttpStatus.forStatus(unreadable.getCode()), "The request could not be read.");
        }
        log.failure(context.method().name() + " " + context.endpoint().path, thrown);
        if (thrown instanceof AssayException known) {
            return new Problem(HttpStatus.SERVICE_UNAVAILABLE, known.getMessage());
        }
        return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, Problem.UNEXPECTED);
    }
}
