CREATE TABLE metric_points (
  item_key TEXT NOT NULL,
  origin TEXT NOT NULL,
  version_key TEXT NOT NULL,
  name_key TEXT NOT NULL,
  partition_key TEXT NOT NULL,
  at BIGINT NOT NULL,
  id BIGINT NOT NULL,
  version TEXT,
  name TEXT NOT NULL,
  partition_values TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (item_key, origin, version_key, name_key, partition_key, at)
);
CREATE INDEX metric_points_by_time ON metric_points (item_key, origin, at, id);
