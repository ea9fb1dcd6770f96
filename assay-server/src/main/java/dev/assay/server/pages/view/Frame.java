package dev.assay.server.pages.view;

import dev.assay.access.Role;
import dev.assay.json.Json;
import dev.assay.server.access.Access;
import dev.assay.server.access.Caller;
import org.jspecify.annotations.Nullable;

/**
 * What every page needs beside its own view.
 *
 * @param notice what the request before this one did; empty if nothing
 * @param projectFault why the project file as it stands is not in use; empty if it is
 */
public record Frame(
        @Nullable Caller caller, Link address, Times times, String project, String notice, String projectFault) {
    public boolean mayEdit() {
        return caller != null && caller.may(Role.EDITOR);
    }

    public boolean isAdmin() {
        return caller != null && caller.may(Role.ADMIN);
    }

    public String csrfToken() {
        return caller == null ? "" : caller.csrfToken();
    }

    public String csrfHeaders() {
        return Json.object().put(Access.CSRF_HEADER, csrfToken()).text();
    }

    /** The value of {@code aria-current} for a link that does, or does not, lead to what is shown. */
    public static @Nullable String current(boolean isShown) {
        return isShown ? "page" : null;
    }
}
