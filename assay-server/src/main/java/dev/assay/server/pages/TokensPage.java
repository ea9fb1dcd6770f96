package dev.assay.server.pages;

import dev.assay.access.Role;
import dev.assay.access.Token;
import dev.assay.data.Word;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.store.Page;
import io.javalin.http.Context;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets an admin make and revoke tokens and sign-in links. */
public record TokensPage(Backend backend, Screen screen) {
    private static final int PAGE_SIZE = 50;

    /** A secret that is shown this once. */
    public record Secret(String holder, String text, boolean isLink) {}

    public record View(
            Page<Token> tokens,
            List<Control> controls,
            @Nullable Secret secret) {}

    void register(Routes routes) {
        routes.get(
                "/tokens",
                Role.ADMIN,
                context -> screen.show(context, "tokens", view(context, Form.EMPTY, List.of(), null)));
        routes.post("/tokens", Role.ADMIN, this::create);
        routes.post("/tokens/revoke", Role.ADMIN, this::revoke);
    }

    private void create(Context context) {
        Form form = Form.sent(context);
        String name = form.text("name").strip();
        Optional<Role> role = form.word("role", Role.class);
        try {
            Secret secret = form.text("kind").equals("link")
                    ? new Secret(
                            name,
                            origin(context)
                                    + backend.tokens()
                                            .createLink(name, role.orElse(null))
                                            .secret(),
                            true)
                    : new Secret(
                            name,
                            backend.tokens()
                                    .create(name, role.orElse(Role.VIEWER))
                                    .secret(),
                            false);
            screen.show(context, "tokens", view(context, Form.EMPTY, List.of(), secret));
        } catch (InvalidInput refusal) {
            screen.refuse(context, "tokens", view(context, form, refusal.faults(), null));
        }
    }

    private void revoke(Context context) {
        Token token = backend.tokens().revoke(Form.sent(context).text("name"));
        screen.done(context, "/tokens", "Revoked " + token.name() + ", with its links and sessions.");
    }

    private String origin(Context context) {
        return Objects.toString(
                        backend.workspace().projectFile().publicUrl(), context.scheme() + "://" + context.host())
                .replaceFirst("/$", "");
    }

    private View view(Context context, Form form, List<Fault> faults, @Nullable Secret secret) {
        List<Token> tokens = backend.tokens().list().stream()
                .sorted(Comparator.comparing(Token::isRevoked))
                .toList();
        List<Control> controls = Stream.of(
                        Control.text("name", "Name", form).help("A person or a program. It stands in every trail."),
                        Control.select("role", "Role", form, Control.Option.ofWords(Word.all(Role.class)))
                                .help(
                                        "Viewers read. Editors change checks and anomalies, and start scans. Admins manage tokens."))
                .map(control -> control.faultsAmong(faults))
                .toList();
        return new View(Pager.cut(context, PAGE_SIZE, tokens), controls, secret);
    }
}
