-- Where each incremental scan that moved an item's mark stopped. The field is empty for a dataset that is read by file.
CREATE TABLE marks (
    item TEXT NOT NULL,
    at BIGINT NOT NULL,
    field TEXT NOT NULL,
    high TEXT NOT NULL,
    rows_below BIGINT NOT NULL,
    rows_at BIGINT NOT NULL,
    backfilled BIGINT NOT NULL,
    PRIMARY KEY (item, at)
);

-- Each version of a file that such a scan read.
CREATE TABLE marked_files (
    item TEXT NOT NULL,
    name_key TEXT NOT NULL,
    at BIGINT NOT NULL,
    name TEXT NOT NULL,
    stamp TEXT NOT NULL,
    PRIMARY KEY (item, name_key, at)
);
