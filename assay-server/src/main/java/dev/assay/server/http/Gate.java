package dev.assay.server.http;

import dev.assay.access.Role;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;

/** Stands before every handler, and before the reply that there is none. */
public interface Gate {
    String SIGN_IN_PAGE = "/sign-in";

    /**
     * Lets a request through.
     *
     * @param needed absent for a route that needs no token
     * @throws Problem otherwise
     */
    void admit(Context context, @Nullable Role needed);
}
