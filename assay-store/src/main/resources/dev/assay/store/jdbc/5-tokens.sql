CREATE TABLE tokens (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    revoked_at BIGINT
);
CREATE UNIQUE INDEX tokens_in_use ON tokens (name) WHERE revoked_at IS NULL;

CREATE TABLE token_secrets (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    token_id BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
