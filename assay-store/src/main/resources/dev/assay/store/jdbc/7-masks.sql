-- The masks that everything kept of an item is known to obey.
CREATE TABLE masks (item TEXT PRIMARY KEY, fields TEXT NOT NULL) /* clustered */;
