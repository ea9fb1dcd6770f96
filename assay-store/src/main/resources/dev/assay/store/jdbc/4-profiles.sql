CREATE TABLE profiles (
  id BIGINT PRIMARY KEY,
  item TEXT NOT NULL,
  at BIGINT NOT NULL,
  row_count BIGINT NOT NULL,
  malformed BIGINT NOT NULL,
  names TEXT NOT NULL,
  fields TEXT NOT NULL
);
CREATE INDEX profiles_of_item ON profiles (item, id);
