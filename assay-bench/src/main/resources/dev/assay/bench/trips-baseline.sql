SELECT
  count(*), count(driver_id), count(fleet), count(address), count(fare),
  count(*) FILTER (payment NOT IN ('card', 'cash', 'wallet')),
  count(*) FILTER (NOT regexp_full_match(zip, '\d{5}')),
  count(*) FILTER (NOT regexp_full_match(phone, '\+1-\d{3}-\d{4}')),
  count(*) FILTER (fare NOT BETWEEN 0 AND 500),
  count(*) FILTER (latitude NOT BETWEEN 40 AND 41),
  count(*) FILTER (NOT ended > started),
  avg(fare), max(driver_id), count(DISTINCT trip_id)
FROM ${TRIPS};
