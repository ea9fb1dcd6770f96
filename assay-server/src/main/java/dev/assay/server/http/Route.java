package dev.assay.server.http;

import dev.assay.access.Role;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the server answers.
 *
 * @param role the least that may call it; absent only for the health check and for signing in
 */
public record Route(
        HandlerType method, String path, @Nullable Role role, Handler handler) {}
