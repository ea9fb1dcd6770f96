package dev.assay.server.access;

import dev.assay.access.Token;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;

/** The public JSON of a token. */
public final class TokenJson {
    private TokenJson() {}

    public static JsonObject token(Token token) {
        return Json.object()
                .put("name", token.name())
                .put("role", token.role())
                .put("created_at", token.createdAt())
                .put("revoked_at", token.revokedAt());
    }

    public static JsonObject withSecret(Tokens.Issued issued) {
        return token(issued.token()).put("token", issued.secret());
    }

    public static JsonObject withLink(Tokens.Issued issued, String address) {
        return token(issued.token()).put("link", address + issued.secret());
    }
}
