CREATE TABLE schedules (
    name TEXT PRIMARY KEY,
    timing TEXT NOT NULL,
    settled_until BIGINT NOT NULL,
    scan_id BIGINT
);
