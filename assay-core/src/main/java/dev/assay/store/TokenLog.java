package dev.assay.store;

import dev.assay.access.Role;
import dev.assay.access.SecretKind;
import dev.assay.access.Token;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Tokens, and the hashes of the secrets that prove them. */
public interface TokenLog {
    /** Empty if a token in use has the name. */
    Optional<Token> add(String name, Role role, Instant at);

    /** Oldest first, revoked ones included. */
    List<Token> all();

    /** Also forgets all its secrets. */
    void revoke(long token, Instant at);

    void addSecret(long token, SecretKind kind, String hash, Instant expiresAt);

    /** The token in use that this secret proves at this time. */
    Optional<Token> holder(SecretKind kind, String hash, Instant now);

    /** Whether the token has a secret of this kind that is still good. */
    boolean hasSecret(long token, SecretKind kind, Instant now);

    /** Of several callers with the same secret, exactly one is told that it removed it. */
    boolean removeSecret(SecretKind kind, String hash);

    void removeExpired(Instant now);
}
