package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.document.Key;
import dev.assay.document.Types;
import dev.assay.server.Backend;
import dev.assay.server.access.TokenJson;
import dev.assay.server.access.Tokens;
import dev.assay.server.http.JsonBody;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Objects;

/** {@code /api/tokens}. */
record TokenApi(Backend backend) {
    private static final String PATH = "/api/tokens";
    private static final Key<String> NAME = Key.required("name", Types.TEXT, "It names the holder in every trail.");
    private static final Key<Role> ROLE =
            Key.required("role", Types.word(Role.class), "It is viewer, editor or admin.");
    private static final Key<Boolean> LINK =
            Key.withDefault("link", Types.BOOLEAN, "false", "Make a sign-in link in place of a bearer token.");

    static final List<Key<?>> KEYS = List.of(NAME, ROLE, LINK);

    private record Wanted(String name, Role role, boolean link) {}

    void register(Routes routes) {
        routes.get(
                PATH,
                Role.ADMIN,
                context -> Replies.page(context, backend.tokens().list(), TokenJson::token));
        routes.post(PATH, Role.ADMIN, this::create);
        routes.delete(PATH + "/{name}", Role.ADMIN, context -> {
            backend.tokens().revoke(context.pathParam("name"));
            context.status(HttpStatus.NO_CONTENT);
        });
    }

    private void create(Context context) {
        Wanted wanted = JsonBody.read(context, KEYS, body -> {
            String name = body.get(NAME);
            Role role = body.get(ROLE);
            boolean link = body.value(LINK);
            return name == null || role == null ? null : new Wanted(name, role, link);
        });
        Tokens tokens = backend.tokens();
        String address = Objects.requireNonNullElse(
                backend.workspace().projectFile().publicUrl(), context.scheme() + "://" + context.host());
        Replies.json(
                context.status(HttpStatus.CREATED),
                wanted.link()
                        ? TokenJson.withLink(tokens.createLink(wanted.name(), wanted.role()), address)
                        : TokenJson.withSecret(tokens.create(wanted.name(), wanted.role())));
    }
}
