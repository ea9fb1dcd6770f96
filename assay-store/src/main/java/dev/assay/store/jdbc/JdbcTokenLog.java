package dev.assay.store.jdbc;

import dev.assay.access.Role;
import dev.assay.access.SecretKind;
import dev.assay.access.Token;
import dev.assay.store.TokenLog;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

record JdbcTokenLog(Sql sql) implements TokenLog {
    private static final String SELECT = "SELECT id, name, role, created_at, revoked_at FROM tokens";

    @Override
    public Optional<Token> add(String name, Role role, Instant at) {
        if (sql.number("SELECT count(*) FROM tokens WHERE name = ? AND revoked_at IS NULL", name) > 0) {
            return Optional.empty();
        }
        long id = sql.nextIds("tokens", 1);
        sql.update("INSERT INTO tokens (id, name, role, created_at) VALUES (?, ?, ?, ?)", id, name, role, at);
        return Optional.of(new Token(id, name, role, at, null));
    }

    @Override
    public List<Token> all() {
        return sql.list(SELECT + " ORDER BY id", JdbcTokenLog::token);
    }

    @Override
    public void revoke(long token, Instant at) {
        sql.update("UPDATE tokens SET revoked_at = ? WHERE id = ?", at, token);
        sql.update("DELETE FROM token_secrets WHERE token_id = ?", token);
    }

    @Override
    public void addSecret(long token, SecretKind kind, String hash, Instant expiresAt) {
        sql.update(
                "INSERT INTO token_secrets (hash, kind, token_id, expires_at) VALUES (?, ?, ?, ?)",
                hash,
                kind,
                token,
                expiresAt);
    }

    @Override
    public Optional<Token> holder(SecretKind kind, String hash, Instant now) {
        return sql.first(
                SELECT
                        + " JOIN token_secrets ON token_id = id WHERE hash = ? AND kind = ? AND expires_at > ? AND revoked_at IS NULL",
                JdbcTokenLog::token,
                hash,
                kind,
                now);
    }

    @Override
    public boolean hasSecret(long token, SecretKind kind, Instant now) {
        return sql.number(
                        "SELECT count(*) FROM token_secrets WHERE token_id = ? AND kind = ? AND expires_at > ?",
                        token,
                        kind,
                        now)
                > 0;
    }

    @Override
    public boolean removeSecret(SecretKind kind, String hash) {
        return sql.update("DELETE FROM token_secrets WHERE hash = ? AND kind = ?", hash, kind) > 0;
    }

    @Override
    public void removeExpired(Instant now) {
        sql.update("DELETE FROM token_secrets WHERE expires_at <= ?", now);
    }

    private static Token token(Cells cells) {
        return new Token(cells.number(), cells.text(), cells.word(Role.class), cells.time(), cells.timeOrNull());
    }
}
