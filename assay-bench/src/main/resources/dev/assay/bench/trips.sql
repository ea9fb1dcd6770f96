SELECT
  md5(i::VARCHAR)::UUID::VARCHAR AS trip_id,
  r(i, 1, 50000) AS driver_id,
  ['Amber', 'Birch', 'Cedar', 'Fern', 'Juniper', 'Maple', 'Olive', 'Sage', 'Willow'][1 + r(i, 2, 9)]
    || [' Cab', ' Café Shuttle', ' Rides', ' ''n'' Go'][1 + r(i, 3, 4)] AS fleet,
  r(i, 4, 900) || [' Main St', ' High Road, Flat 2', ' Elm Ave'][1 + r(i, 5, 3)] AS address,
  lpad(r(i, 6, 99999)::VARCHAR, 5, '0') AS zip,
  '+1-555-' || lpad(r(i, 7, 9999)::VARCHAR, 4, '0') AS phone,
  ['card', 'cash', 'wallet'][1 + r(i, 8, 3)] AS payment,
  CASE WHEN r(i, 10, 200) > 0 THEN round(r(i, 11, 100000) / 317, 2) END AS fare,
  40 + r(i, 12, 1000000) / 1000003 AS latitude,
  strftime(TIMESTAMP '2026-01-01' + to_milliseconds(i * 7001), '%Y-%m-%dT%H:%M:%S.%gZ') AS started,
  strftime(TIMESTAMP '2026-01-01' + to_milliseconds(i * 7001 + CASE WHEN r(i, 13, 400000) = 0 THEN -5000 ELSE 600000 END),
    '%Y-%m-%dT%H:%M:%S.%gZ') AS ended
FROM range(${ROWS}) t(i)
