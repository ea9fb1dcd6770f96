-- Times are microseconds since 1970. A column named *_key holds StoredText.key of a name of any length.

CREATE TABLE counters (name TEXT PRIMARY KEY, last_id BIGINT NOT NULL) /* clustered */;

CREATE TABLE checks (
  id BIGINT PRIMARY KEY, item TEXT NOT NULL, name_key TEXT NOT NULL, name TEXT NOT NULL, rule TEXT NOT NULL,
  owner TEXT NOT NULL, status TEXT NOT NULL, definition TEXT NOT NULL,
  created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL);
CREATE UNIQUE INDEX checks_by_name ON checks (item, name_key);
CREATE INDEX checks_made_over_http ON checks (id) WHERE owner = 'http';

CREATE TABLE check_edits (
  check_id BIGINT NOT NULL, id BIGINT NOT NULL, at BIGINT NOT NULL, actor TEXT NOT NULL, action TEXT NOT NULL,
  definition TEXT NOT NULL, PRIMARY KEY (check_id, id)) /* clustered */;

CREATE TABLE check_locks (
  item TEXT NOT NULL, name_key TEXT NOT NULL, locked TEXT NOT NULL, PRIMARY KEY (item, name_key)) /* clustered */;

-- A scan has a runner until it is over.
CREATE TABLE scans (
  id BIGINT PRIMARY KEY, state TEXT NOT NULL, at BIGINT NOT NULL, strategy TEXT NOT NULL, items TEXT NOT NULL,
  started_by TEXT NOT NULL, flows TEXT NOT NULL, created_at BIGINT NOT NULL, took_nanos BIGINT, counts TEXT,
  error TEXT, runner TEXT);
CREATE INDEX scans_by_runner ON scans (runner) WHERE runner IS NOT NULL;

-- "scored" marks the rows that make up the item's history of scores; "badness" rises with the outcome.
CREATE TABLE item_scans (
  scan_id BIGINT NOT NULL, ordinal BIGINT NOT NULL, item TEXT NOT NULL, at BIGINT NOT NULL, strategy TEXT NOT NULL,
  row_count BIGINT, score TEXT, complete BIGINT NOT NULL, scored BIGINT NOT NULL,
  badness BIGINT NOT NULL, first_result BIGINT NOT NULL, result_count BIGINT NOT NULL,
  PRIMARY KEY (scan_id, ordinal)) /* clustered */;
CREATE INDEX item_scans_by_item ON item_scans (item, scan_id);
CREATE INDEX item_scores ON item_scans (item, scored, at);

CREATE TABLE items (
  name TEXT PRIMARY KEY, scan_id BIGINT NOT NULL, at BIGINT NOT NULL, row_count BIGINT, score TEXT,
  trend TEXT NOT NULL) /* clustered */;

CREATE TABLE results (
  scan_id BIGINT NOT NULL, ordinal BIGINT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (scan_id, ordinal));

CREATE TABLE latest_results (
  item TEXT NOT NULL, check_key TEXT NOT NULL, partition_key TEXT NOT NULL, at BIGINT NOT NULL,
  strategy TEXT NOT NULL, scan_id BIGINT NOT NULL, ordinal BIGINT NOT NULL, outcome TEXT NOT NULL,
  PRIMARY KEY (item, check_key, partition_key)) /* clustered */;

CREATE TABLE series (
  id BIGINT PRIMARY KEY, item TEXT NOT NULL, check_key TEXT NOT NULL, strategy TEXT NOT NULL,
  partition_key TEXT NOT NULL, check_name TEXT NOT NULL, partition_values TEXT NOT NULL);
CREATE UNIQUE INDEX series_by_name ON series (item, check_key, strategy, partition_key);

CREATE TABLE measurements (
  series_id BIGINT NOT NULL, at BIGINT NOT NULL, unit TEXT NOT NULL, value TEXT NOT NULL,
  tested BIGINT, failed BIGINT, skipped BIGINT, outcome TEXT NOT NULL, successful BIGINT NOT NULL,
  accepted BIGINT NOT NULL, baseline TEXT, change TEXT, expected_min TEXT, expected_max TEXT,
  learning BIGINT NOT NULL, scan_id BIGINT, PRIMARY KEY (series_id, at)) /* clustered */;
CREATE INDEX measurements_accepted ON measurements (series_id, accepted, at) WHERE accepted = 1;

-- "priority" orders the lists: it rises as the impact falls, and is odd for a record anomaly.
CREATE TABLE anomalies (
  id BIGINT PRIMARY KEY, type TEXT NOT NULL, item TEXT NOT NULL, status TEXT NOT NULL, is_open BIGINT NOT NULL,
  priority BIGINT NOT NULL, assignee TEXT, occurrences BIGINT NOT NULL, first_seen BIGINT NOT NULL,
  last_seen BIGINT NOT NULL, finding_key TEXT NOT NULL, finding TEXT NOT NULL, failing TEXT NOT NULL,
  reason TEXT NOT NULL, tags TEXT NOT NULL, failed_checks TEXT NOT NULL, record_row TEXT);
CREATE INDEX anomalies_by_priority ON anomalies (priority, id DESC, type, assignee);
CREATE INDEX anomalies_open ON anomalies (is_open, priority, id DESC, type, assignee);
CREATE INDEX anomalies_by_status ON anomalies (status, priority, id DESC, type, item, assignee);
CREATE INDEX anomalies_by_item ON anomalies (item, is_open, priority, id DESC, type, status);
CREATE INDEX anomalies_by_finding ON anomalies (item, is_open, type, finding_key) WHERE is_open = 1;

CREATE TABLE anomaly_checks (
  anomaly_id BIGINT NOT NULL, check_key TEXT NOT NULL, item TEXT NOT NULL, failing BIGINT NOT NULL,
  PRIMARY KEY (anomaly_id, check_key)) /* clustered */;
CREATE INDEX anomalies_by_check ON anomaly_checks (check_key, item, failing);

CREATE TABLE anomaly_tags (
  anomaly_id BIGINT NOT NULL, tag_key TEXT NOT NULL, tag TEXT NOT NULL,
  PRIMARY KEY (anomaly_id, tag_key)) /* clustered */;
CREATE INDEX anomalies_by_tag ON anomaly_tags (tag_key);

CREATE TABLE occurrences (
  anomaly_id BIGINT NOT NULL, at BIGINT NOT NULL, strategy TEXT NOT NULL, scan_id BIGINT NOT NULL,
  impact TEXT NOT NULL, failed_checks TEXT NOT NULL, PRIMARY KEY (anomaly_id, at, strategy));
CREATE INDEX occurrences_by_time ON occurrences (at);

CREATE TABLE anomaly_events (
  anomaly_id BIGINT NOT NULL, id BIGINT NOT NULL, at BIGINT NOT NULL, actor TEXT NOT NULL, kind TEXT NOT NULL,
  detail TEXT NOT NULL, PRIMARY KEY (anomaly_id, id)) /* clustered */;

CREATE TABLE deliveries (
  id BIGINT PRIMARY KEY, scan_id BIGINT NOT NULL, flow TEXT NOT NULL, kind TEXT NOT NULL, action BIGINT NOT NULL,
  state TEXT NOT NULL, attempts BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT NOT NULL, error TEXT,
  payload TEXT NOT NULL);
CREATE INDEX deliveries_pending ON deliveries (flow, kind, action, id) WHERE state = 'pending';
CREATE INDEX deliveries_by_scan ON deliveries (scan_id);

CREATE TABLE anomalies_told (
  anomaly_id BIGINT NOT NULL, flow TEXT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (anomaly_id, flow)) /* clustered */;
