package dev.assay.server.http;

import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Answers requests that are too broken to reach a route, such as one with a bad address or huge headers. */
final class JettyProblems implements Request.Handler {
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        HttpStatus status = HttpStatus.forStatus(response.getStatus());
        Object cause = request.getAttribute(ErrorHandler.ERROR_MESSAGE);
        Problem problem = new Problem(
                status,
                "The request could not be read: "
                        + (cause == null || status.isServerError() ? status.getMessage() : cause) + ".");
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Problem.MEDIA_TYPE);
        response.write(true, ByteBuffer.wrap(Replies.bytes(problem.json())), callback);
        return true;
    }
}
