package dev.assay.server.access;

import dev.assay.access.Role;
import io.javalin.http.Context;
import java.util.Optional;

/**
 * Who made a request.
 *
 * @param csrfToken what the session's forms must send back; empty for a bearer token, which no browser adds by itself
 */
public record Caller(String name, Role role, String csrfToken) {
    private static final String ATTRIBUTE = Caller.class.getName();

    /** The caller of a route that has a role. */
    public static Caller of(Context context) {
        return find(context).orElseThrow();
    }

    /** Absent on an open route, and on the error page of a request that had no token. */
    public static Optional<Caller> find(Context context) {
        return Optional.ofNullable(context.attribute(ATTRIBUTE));
    }

    public boolean may(Role needed) {
        return role.includes(needed);
    }

    void attachTo(Context context) {
        context.attribute(ATTRIBUTE, this);
    }
}
