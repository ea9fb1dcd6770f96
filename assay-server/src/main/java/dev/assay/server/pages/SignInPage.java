package dev.assay.server.pages;

import dev.assay.access.Role;
import dev.assay.server.Backend;
import dev.assay.server.access.Access;
import dev.assay.server.http.Gate;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Screen;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;

/** Trades a token for a session, and ends it. */
public record SignInPage(Backend backend, Screen screen) {
    /** @param next the page to go on to */
    public record View(String next, boolean spentLink, boolean refused) {}

    void register(Routes routes) {
        routes.open(HandlerType.GET, Gate.SIGN_IN_PAGE, this::show);
        routes.open(HandlerType.POST, Gate.SIGN_IN_PAGE, this::signIn);
        routes.post("/sign-out", Role.VIEWER, this::signOut);
    }

    private void show(Context context) {
        Form query = Form.asked(context);
        screen.show(
                context,
                "signIn",
                new View(
                        Access.landing(query.filled("next")), query.text("link").equals("spent"), false));
    }

    private void signIn(Context context) {
        Form form = Form.sent(context);
        String next = Access.landing(form.filled("next"));
        if (backend.access().signIn(context, form.text("token"))) {
            screen.go(context, next);
        } else {
            screen.refuse(context, "signIn", new View(next, false, true));
        }
    }

    private void signOut(Context context) {
        backend.access().signOut(context);
        screen.go(context, Gate.SIGN_IN_PAGE);
    }
}
