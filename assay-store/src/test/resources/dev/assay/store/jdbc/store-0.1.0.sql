-- A dump of a store that release 0.1.0 wrote. Later releases must open it; never edit it.
BEGIN TRANSACTION;
CREATE TABLE anomalies (
id INTEGER PRIMARY KEY, type TEXT NOT NULL, item TEXT NOT NULL, status TEXT NOT NULL, is_open BIGINT NOT NULL,
priority BIGINT NOT NULL, assignee TEXT, occurrences BIGINT NOT NULL, first_seen BIGINT NOT NULL,
last_seen BIGINT NOT NULL, finding_key TEXT NOT NULL, finding TEXT NOT NULL, failing TEXT NOT NULL,
reason TEXT NOT NULL, tags TEXT NOT NULL, failed_checks TEXT NOT NULL, record_row TEXT);
INSERT INTO "anomalies" VALUES(1,'shape','orders','acknowledged',1,0,NULL,3,1772496000000000,1772668800000000,'shape:3:who6:region=2:EU','shape:3:who6:region=2:EU','1:13:who13:6:region=2:EU','Revenue is 900.25, above its limit of 100.','1:17:finance','1:13:who1:16:region3:sEU34:1 of 1 row (100%) has who missing.1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~',NULL);
INSERT INTO "anomalies" VALUES(2,'record','orders','active',1,1,NULL,3,1772496000000000,1772668800000000,'record:148db09a98a7a18bcd8b521bf16c8c30941a45fc0e2a78fc3d2b038e827aa2f2','record:148db09a98a7a18bcd8b521bf16c8c30941a45fc0e2a78fc3d2b038e827aa2f2','1:13:who13:6:region=2:EU','Revenue is 900.25, above its limit of 100.','1:17:finance','1:13:who1:16:region3:sEU34:1 of 1 row (100%) has who missing.1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~','1:52:id2:n16:region3:sEU3:who1:-6:amount7:n900.253:day11:d2026-03-01');
CREATE TABLE anomalies_told (
anomaly_id BIGINT NOT NULL, flow TEXT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (anomaly_id, flow)) WITHOUT ROWID;
INSERT INTO "anomalies_told" VALUES(1,'finance',1772668800000000);
INSERT INTO "anomalies_told" VALUES(2,'finance',1772668800000000);
CREATE TABLE anomaly_checks (
anomaly_id BIGINT NOT NULL, check_key TEXT NOT NULL, item TEXT NOT NULL, failing BIGINT NOT NULL,
PRIMARY KEY (anomaly_id, check_key)) WITHOUT ROWID;
INSERT INTO "anomaly_checks" VALUES(1,'who','orders',1);
INSERT INTO "anomaly_checks" VALUES(2,'who','orders',1);
CREATE TABLE anomaly_events (
anomaly_id BIGINT NOT NULL, id BIGINT NOT NULL, at BIGINT NOT NULL, actor TEXT NOT NULL, kind TEXT NOT NULL,
detail TEXT NOT NULL, PRIMARY KEY (anomaly_id, id)) WITHOUT ROWID;
INSERT INTO "anomaly_events" VALUES(1,1,1798948841279299,'analyst','status','acknowledged');
INSERT INTO "anomaly_events" VALUES(1,2,1798948841279299,'analyst','comment','Looking into it.');
CREATE TABLE anomaly_tags (
anomaly_id BIGINT NOT NULL, tag_key TEXT NOT NULL, tag TEXT NOT NULL,
PRIMARY KEY (anomaly_id, tag_key)) WITHOUT ROWID;
INSERT INTO "anomaly_tags" VALUES(1,'finance','finance');
INSERT INTO "anomaly_tags" VALUES(2,'finance','finance');
CREATE TABLE check_edits (
check_id BIGINT NOT NULL, id BIGINT NOT NULL, at BIGINT NOT NULL, actor TEXT NOT NULL, action TEXT NOT NULL,
definition TEXT NOT NULL, PRIMARY KEY (check_id, id)) WITHOUT ROWID;
INSERT INTO "check_edits" VALUES(1,1,1798948837073395,'project file','created','{"item":"orders","rule":"not_null","fields":["who"],"properties":{},"name":"who","filter":null,"partition_by":["region"],"coverage":1,"severity":"fail","on_empty":null,"status":"active","time_limit":null,"description":null,"tags":[],"owner":null,"points":null,"percent":1,"preview_limit":10,"impact":null,"impact_metrics":[{"id":"revenue","name":"Revenue","guided":{"measure":"total","field":"amount"},"sql":"SELECT try_sum(abs(`amount`)) AS value FROM failed_rows","pattern":"{{value}}","limit":{"max":100,"anomaly_additional_tags":["finance"]}}]}');
INSERT INTO "check_edits" VALUES(2,2,1798948837073395,'project file','created','{"item":"orders","rule":"metric","fields":["amount"],"properties":{"min":0},"name":"first","filter":"id = 1","partition_by":[],"coverage":null,"severity":"fail","on_empty":null,"status":"active","time_limit":null,"description":null,"tags":[],"owner":null,"points":null,"percent":1,"preview_limit":10,"impact":null,"impact_metrics":[]}');
INSERT INTO "check_edits" VALUES(3,3,1798948837073395,'project file','created','{"item":"drops","rule":"not_null","fields":["id"],"properties":{},"name":"id_not_null","filter":null,"partition_by":[],"coverage":1,"severity":"fail","on_empty":null,"status":"active","time_limit":null,"description":null,"tags":[],"owner":null,"points":null,"percent":1,"preview_limit":10,"impact":null,"impact_metrics":[]}');
INSERT INTO "check_edits" VALUES(4,4,1798948837073395,'project file','created','{"item":"churn","rule":"value","fields":["auc"],"properties":{"min":0.8},"name":"auc_value","filter":null,"partition_by":[],"coverage":null,"severity":"fail","on_empty":null,"status":"active","time_limit":null,"description":null,"tags":[],"owner":null,"points":null,"percent":1,"preview_limit":10,"impact":null,"impact_metrics":[]}');
CREATE TABLE check_locks (
item TEXT NOT NULL, name_key TEXT NOT NULL, locked TEXT NOT NULL, PRIMARY KEY (item, name_key)) WITHOUT ROWID;
INSERT INTO "check_locks" VALUES('orders','first','field amount with absolute_value');
CREATE TABLE checks (
id INTEGER PRIMARY KEY, item TEXT NOT NULL, name_key TEXT NOT NULL, name TEXT NOT NULL, rule TEXT NOT NULL,
owner TEXT NOT NULL, status TEXT NOT NULL, definition TEXT NOT NULL,
created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL);
INSERT INTO "checks" VALUES(1,'orders','who','who','not_null','file','active','{"item":"orders","rule":"not_null","fields":["who"],"properties":{},"name":"who","filter":null,"partition_by":["region"],"coverage":1,"severity":"fail","on_empty":null,"status":"active","time_limit":null,"description":null,"tags":[],"owner":null,"points":null,"percent":1,"preview_limit":10,"impact":null,"impact_metrics":[{"id":"revenue","name":"Revenue","guided":{"measure":"total","field":"amount"},"sql":"SELECT try_sum(abs(`amount`)) AS value FROM failed_rows","pattern":"{{value}}","limit":{"max":100,"anomaly_additional_tags":["finance"]}}]}',1798948837073395,1798948837073395);
INSERT INTO "checks" VALUES(2,'orders','first','first','metric','file','active','{"item":"orders","rule":"metric","fields":["amount"],"properties":{"min":0},"name":"first","filter":"id = 1","partition_by":[],"coverage":null,"severity":"fail","on_empty":null,"status":"active","time_limit":null,"description":null,"tags":[],"owner":null,"points":null,"percent":1,"preview_limit":10,"impact":null,"impact_metrics":[]}',1798948837073395,1798948837073395);
INSERT INTO "checks" VALUES(3,'drops','id_not_null','id_not_null','not_null','file','active','{"item":"drops","rule":"not_null","fields":["id"],"properties":{},"name":"id_not_null","filter":null,"partition_by":[],"coverage":1,"severity":"fail","on_empty":null,"status":"active","time_limit":null,"description":null,"tags":[],"owner":null,"points":null,"percent":1,"preview_limit":10,"impact":null,"impact_metrics":[]}',1798948837073395,1798948837073395);
INSERT INTO "checks" VALUES(4,'churn','auc_value','auc_value','value','file','active','{"item":"churn","rule":"value","fields":["auc"],"properties":{"min":0.8},"name":"auc_value","filter":null,"partition_by":[],"coverage":null,"severity":"fail","on_empty":null,"status":"active","time_limit":null,"description":null,"tags":[],"owner":null,"points":null,"percent":1,"preview_limit":10,"impact":null,"impact_metrics":[]}',1798948837073395,1798948837073395);
CREATE TABLE counters (name TEXT PRIMARY KEY, last_id BIGINT NOT NULL) WITHOUT ROWID;
INSERT INTO "counters" VALUES('anomalies',2);
INSERT INTO "counters" VALUES('anomaly_events',2);
INSERT INTO "counters" VALUES('check_edits',4);
INSERT INTO "counters" VALUES('checks',4);
INSERT INTO "counters" VALUES('deliveries',2);
INSERT INTO "counters" VALUES('metric_points',1);
INSERT INTO "counters" VALUES('profiles',1);
INSERT INTO "counters" VALUES('scans',4);
INSERT INTO "counters" VALUES('series',8);
INSERT INTO "counters" VALUES('tokens',1);
CREATE TABLE deliveries (
id INTEGER PRIMARY KEY, scan_id BIGINT NOT NULL, flow TEXT NOT NULL, kind TEXT NOT NULL, action BIGINT NOT NULL,
state TEXT NOT NULL, attempts BIGINT NOT NULL, created_at BIGINT NOT NULL, due_at BIGINT NOT NULL, error TEXT,
payload TEXT NOT NULL);
INSERT INTO "deliveries" VALUES(1,1,'finance','webhook',0,'pending',3,1798948837073395,1798948852247349,'assay.yaml:15: The environment variable UNSET_HOOK is not set. Set it, or give a default: ${UNSET_HOOK:-default}.','{"flow":"finance","event":"anomaly","summary":"2 anomalies in orders, the worst of critical impact","scan":1,"at":"2026-03-03T00:00:00Z","strategy":"full","outcome":"fail","url":null,"items":[{"name":"orders","rows":2,"score":50.0,"outcome":"fail"}],"total":2,"anomalies":[{"id":1,"type":"shape","item":"orders","checks":["who"],"partition":{"region":"EU"},"status":"active","news":"new","impact":"critical","tags":["finance"],"message":"1 of 1 row (100%) has who missing.","impact_metrics":[{"id":"revenue","name":"Revenue","value":900.25,"display":"900.25","out_of_range":true,"note":"Above its limit of 100","error":null}],"occurrences":1,"url":null},{"id":2,"type":"record","item":"orders","checks":["who"],"partition":{"region":"EU"},"status":"active","news":"new","impact":"critical","tags":["finance"],"message":"One row failed.","impact_metrics":[{"id":"revenue","name":"Revenue","value":null,"display":"--","out_of_range":true,"note":"Above its limit of 100","error":null}],"occurrences":1,"url":null}]}');
INSERT INTO "deliveries" VALUES(2,3,'finance','webhook',0,'pending',0,1798948840192440,1798948840192440,NULL,'{"flow":"finance","event":"anomaly","summary":"2 anomalies in orders, the worst of critical impact","scan":3,"at":"2026-03-05T00:00:00Z","strategy":"incremental","outcome":"fail","url":null,"items":[{"name":"orders","rows":2,"score":50.0,"outcome":"fail"},{"name":"drops","rows":1,"score":100.0,"outcome":"pass"}],"total":2,"anomalies":[{"id":1,"type":"shape","item":"orders","checks":["who"],"partition":{"region":"EU"},"status":"active","news":"again","impact":"critical","tags":["finance"],"message":"1 of 1 row (100%) has who missing.","impact_metrics":[{"id":"revenue","name":"Revenue","value":900.25,"display":"900.25","out_of_range":true,"note":"Above its limit of 100","error":null}],"occurrences":3,"url":null},{"id":2,"type":"record","item":"orders","checks":["who"],"partition":{"region":"EU"},"status":"active","news":"again","impact":"critical","tags":["finance"],"message":"One row failed.","impact_metrics":[{"id":"revenue","name":"Revenue","value":null,"display":"--","out_of_range":true,"note":"Above its limit of 100","error":null}],"occurrences":3,"url":null}]}');
CREATE TABLE item_scans (
scan_id BIGINT NOT NULL, ordinal BIGINT NOT NULL, item TEXT NOT NULL, at BIGINT NOT NULL, strategy TEXT NOT NULL,
row_count BIGINT, score TEXT, complete BIGINT NOT NULL, scored BIGINT NOT NULL,
badness BIGINT NOT NULL, first_result BIGINT NOT NULL, result_count BIGINT NOT NULL,
PRIMARY KEY (scan_id, ordinal)) WITHOUT ROWID;
INSERT INTO "item_scans" VALUES(1,0,'orders',1772496000000000,'full',2,'50.0',1,1,4,0,3);
INSERT INTO "item_scans" VALUES(2,0,'orders',1772582400000000,'full',2,'50.0',1,1,4,0,3);
INSERT INTO "item_scans" VALUES(3,0,'orders',1772668800000000,'incremental',2,'50.0',1,1,4,0,3);
INSERT INTO "item_scans" VALUES(3,1,'drops',1772668800000000,'incremental',1,'100.0',1,1,1,3,1);
INSERT INTO "item_scans" VALUES(4,0,'churn',1772755200000000,'full',NULL,'100.0',1,1,1,0,1);
CREATE TABLE items (
name TEXT PRIMARY KEY, scan_id BIGINT NOT NULL, at BIGINT NOT NULL, row_count BIGINT, score TEXT,
trend TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "items" VALUES('churn',4,1772755200000000,NULL,'100.0','1:15:100.0');
INSERT INTO "items" VALUES('drops',3,1772668800000000,1,'100.0','1:15:100.0');
INSERT INTO "items" VALUES('orders',3,1772668800000000,2,'50.0','1:34:50.04:50.04:50.0');
CREATE TABLE latest_results (
item TEXT NOT NULL, check_key TEXT NOT NULL, partition_key TEXT NOT NULL, at BIGINT NOT NULL,
strategy TEXT NOT NULL, scan_id BIGINT NOT NULL, ordinal BIGINT NOT NULL, outcome TEXT NOT NULL,
PRIMARY KEY (item, check_key, partition_key)) WITHOUT ROWID;
INSERT INTO "latest_results" VALUES('churn','auc_value','',1772755200000000,'full',4,0,'pass');
INSERT INTO "latest_results" VALUES('drops','id_not_null','',1772668800000000,'incremental',3,3,'pass');
INSERT INTO "latest_results" VALUES('orders','first','',1772668800000000,'incremental',3,2,'pass');
INSERT INTO "latest_results" VALUES('orders','who','6:region=2:EU',1772668800000000,'incremental',3,0,'fail');
INSERT INTO "latest_results" VALUES('orders','who','6:region=2:US',1772668800000000,'incremental',3,1,'pass');
CREATE TABLE marked_files (
item TEXT NOT NULL,
name_key TEXT NOT NULL,
at BIGINT NOT NULL,
name TEXT NOT NULL,
stamp TEXT NOT NULL,
PRIMARY KEY (item, name_key, at)
);
INSERT INTO "marked_files" VALUES('drops','a.csv',1772668800000000,'a.csv','[2027-01-03T04:00:35.563104059Z, 2148533, 2027-01-03T04:00:35.563104059Z, 5]');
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
INSERT INTO "marks" VALUES('orders',1772668800000000,'id','n2',1,1,0);
INSERT INTO "marks" VALUES('drops',1772668800000000,'','-',0,0,0);
CREATE TABLE measurements (
series_id BIGINT NOT NULL, at BIGINT NOT NULL, unit TEXT NOT NULL, value TEXT NOT NULL,
tested BIGINT, failed BIGINT, skipped BIGINT, outcome TEXT NOT NULL, successful BIGINT NOT NULL,
accepted BIGINT NOT NULL, baseline TEXT, change TEXT, expected_min TEXT, expected_max TEXT,
learning BIGINT NOT NULL, scan_id BIGINT, PRIMARY KEY (series_id, at)) WITHOUT ROWID;
INSERT INTO "measurements" VALUES(1,1772496000000000,'percent','n0',1,1,0,'fail',0,0,NULL,NULL,NULL,NULL,0,1);
INSERT INTO "measurements" VALUES(1,1772582400000000,'percent','n0',1,1,0,'fail',0,0,NULL,NULL,NULL,NULL,0,2);
INSERT INTO "measurements" VALUES(2,1772496000000000,'percent','n100',1,0,0,'pass',1,0,NULL,NULL,NULL,NULL,0,1);
INSERT INTO "measurements" VALUES(2,1772582400000000,'percent','n100',1,0,0,'pass',1,0,NULL,NULL,NULL,NULL,0,2);
INSERT INTO "measurements" VALUES(3,1772496000000000,'plain','n900.25',NULL,NULL,NULL,'pass',1,0,NULL,NULL,NULL,NULL,0,1);
INSERT INTO "measurements" VALUES(3,1772582400000000,'plain','n900.25',NULL,NULL,NULL,'pass',1,0,NULL,NULL,NULL,NULL,0,2);
INSERT INTO "measurements" VALUES(4,1772668800000000,'percent','n0',1,1,0,'fail',0,0,NULL,NULL,NULL,NULL,0,3);
INSERT INTO "measurements" VALUES(5,1772668800000000,'percent','n100',1,0,0,'pass',1,0,NULL,NULL,NULL,NULL,0,3);
INSERT INTO "measurements" VALUES(6,1772668800000000,'plain','n900.25',NULL,NULL,NULL,'pass',1,0,NULL,NULL,NULL,NULL,0,3);
INSERT INTO "measurements" VALUES(7,1772668800000000,'percent','n100',1,0,0,'pass',1,0,NULL,NULL,NULL,NULL,0,3);
INSERT INTO "measurements" VALUES(8,1772755200000000,'plain','n0.91',NULL,NULL,NULL,'pass',1,0,NULL,NULL,NULL,NULL,0,4);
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
INSERT INTO "metric_points" VALUES('churn','recorded','7','auc','',1772755200000000,1,'7','auc','1:0','n0.91');
CREATE TABLE occurrences (
anomaly_id BIGINT NOT NULL, at BIGINT NOT NULL, strategy TEXT NOT NULL, scan_id BIGINT NOT NULL,
impact TEXT NOT NULL, failed_checks TEXT NOT NULL, PRIMARY KEY (anomaly_id, at, strategy));
INSERT INTO "occurrences" VALUES(1,1772496000000000,'full',1,'critical','1:13:who1:16:region3:sEU34:1 of 1 row (100%) has who missing.1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
INSERT INTO "occurrences" VALUES(2,1772496000000000,'full',1,'critical','1:13:who1:16:region3:sEU34:1 of 1 row (100%) has who missing.1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
INSERT INTO "occurrences" VALUES(1,1772582400000000,'full',2,'critical','1:13:who1:16:region3:sEU34:1 of 1 row (100%) has who missing.1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
INSERT INTO "occurrences" VALUES(2,1772582400000000,'full',2,'critical','1:13:who1:16:region3:sEU34:1 of 1 row (100%) has who missing.1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
INSERT INTO "occurrences" VALUES(1,1772668800000000,'incremental',3,'critical','1:13:who1:16:region3:sEU34:1 of 1 row (100%) has who missing.1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
INSERT INTO "occurrences" VALUES(2,1772668800000000,'incremental',3,'critical','1:13:who1:16:region3:sEU34:1 of 1 row (100%) has who missing.1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
CREATE TABLE profiles (
id INTEGER PRIMARY KEY,
item TEXT NOT NULL,
at BIGINT NOT NULL,
row_count BIGINT NOT NULL,
malformed BIGINT NOT NULL,
names TEXT NOT NULL,
fields TEXT NOT NULL
);
INSERT INTO "profiles" VALUES(1,'orders',1798948842974959,2,0,'6:orders1:52:id6:region3:who6:amount3:day','1:52:id7:integer1:0~1:01:01:01:11:22:n12:n23:1.517:0.7071067811865481:35:n1.254:n1.55:n1.751:01:01:22:n12:n21:12:n22:n31:11:22:n11:12:n21:11:22:n11:12:n21:11:22:n11:12:n21:11:01:01:06:region4:text1:0~1:01:01:01:11:23:sEU3:sUS~~1:01:11:21:11:21:12:n22:n31:21:23:sEU1:13:sUS1:11:23:sEU1:13:sUS1:11:23:sEU1:13:sUS1:11:13:sAA1:21:01:03:who4:text1:0~1:11:01:01:11:12:sb2:sb~~1:01:11:11:11:11:12:n12:n21:11:12:sb1:11:12:sb1:11:12:sb1:11:12:sa1:11:01:06:amount6:number1:0~1:01:01:01:11:22:n57:n900.257:452.62516:633.0373458572571:39:n228.81258:n452.6259:n676.43751:01:02:192:n03:n501:13:n504:n1001:04:n1004:n1501:04:n1504:n2001:04:n2004:n2501:04:n2504:n3001:04:n3004:n3501:04:n3504:n4001:04:n4004:n4501:04:n4504:n5001:04:n5004:n5501:04:n5504:n6001:04:n6004:n6501:04:n6504:n7001:04:n7004:n7501:04:n7504:n8001:04:n8004:n8501:04:n8504:n9001:04:n9004:n9501:11:22:n51:17:n900.251:11:22:n51:17:n900.251:11:22:n51:17:n900.251:11:01:01:03:day4:date1:0~1:01:01:01:11:211:d2026-03-0111:d2026-03-02~~1:311:d2026-03-0111:d2026-03-0111:d2026-03-011:01:01:211:d2026-03-0111:d2026-03-021:111:d2026-03-0211:d2026-03-031:11:211:d2026-03-011:111:d2026-03-021:11:211:d2026-03-011:111:d2026-03-021:11:211:d2026-03-011:111:d2026-03-021:11:01:01:0');
CREATE TABLE results (
scan_id BIGINT NOT NULL, ordinal BIGINT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (scan_id, ordinal));
INSERT INTO "results" VALUES(1,0,'6:orders3:who8:not_null3:ROW7:percent~1:0~1:128:/srv/project/shop/assay.yaml1:61:16:region3:sEU4:fail2:n01:11:11:11:04:fail0:~~1:01:01:02:5034:1 of 1 row (100%) has who missing.1:11:52:id2:n16:region3:sEU3:who1:-6:amount7:n900.253:day11:d2026-03-0164:148db09a98a7a18bcd8b521bf16c8c30941a45fc0e2a78fc3d2b038e827aa2f28:critical42:Revenue is 900.25, above its limit of 100.1:17:finance1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~1:18:critical42:Revenue is 900.25, above its limit of 100.1:17:finance1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
INSERT INTO "results" VALUES(1,1,'6:orders3:who8:not_null3:ROW7:percent~1:0~1:128:/srv/project/shop/assay.yaml1:61:16:region3:sUS4:pass4:n1001:11:11:01:04:pass0:~~1:01:01:01:045:The one row tested does not have who missing.1:01:0');
INSERT INTO "results" VALUES(1,2,'6:orders5:first6:metric7:MEASURE5:plain~1:0~1:128:/srv/project/shop/assay.yaml2:101:04:pass7:n900.251:04:pass0:~~1:01:01:01:064:The value of amount is 900.25 (applied to records where id = 1).1:01:0');
INSERT INTO "results" VALUES(2,0,'6:orders3:who8:not_null3:ROW7:percent~1:0~1:128:/srv/project/shop/assay.yaml1:61:16:region3:sEU4:fail2:n01:11:11:11:04:fail0:~~1:01:01:02:5034:1 of 1 row (100%) has who missing.1:11:52:id2:n16:region3:sEU3:who1:-6:amount7:n900.253:day11:d2026-03-0164:148db09a98a7a18bcd8b521bf16c8c30941a45fc0e2a78fc3d2b038e827aa2f28:critical42:Revenue is 900.25, above its limit of 100.1:17:finance1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~1:18:critical42:Revenue is 900.25, above its limit of 100.1:17:finance1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
INSERT INTO "results" VALUES(2,1,'6:orders3:who8:not_null3:ROW7:percent~1:0~1:128:/srv/project/shop/assay.yaml1:61:16:region3:sUS4:pass4:n1001:11:11:01:04:pass0:~~1:01:01:01:045:The one row tested does not have who missing.1:01:0');
INSERT INTO "results" VALUES(2,2,'6:orders5:first6:metric7:MEASURE5:plain~1:0~1:128:/srv/project/shop/assay.yaml2:101:04:pass7:n900.251:04:pass0:~~1:01:01:01:064:The value of amount is 900.25 (applied to records where id = 1).1:01:0');
INSERT INTO "results" VALUES(3,0,'6:orders3:who8:not_null3:ROW7:percent~1:0~1:128:/srv/project/shop/assay.yaml1:61:16:region3:sEU4:fail2:n01:11:11:11:04:fail0:~~1:01:01:02:5034:1 of 1 row (100%) has who missing.1:11:52:id2:n16:region3:sEU3:who1:-6:amount7:n900.253:day11:d2026-03-0164:148db09a98a7a18bcd8b521bf16c8c30941a45fc0e2a78fc3d2b038e827aa2f28:critical42:Revenue is 900.25, above its limit of 100.1:17:finance1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~1:18:critical42:Revenue is 900.25, above its limit of 100.1:17:finance1:17:revenue7:Revenue6:900.256:900.251:122:Above its limit of 100~');
INSERT INTO "results" VALUES(3,1,'6:orders3:who8:not_null3:ROW7:percent~1:0~1:128:/srv/project/shop/assay.yaml1:61:16:region3:sUS4:pass4:n1001:11:11:01:04:pass0:~~1:01:01:01:045:The one row tested does not have who missing.1:01:0');
INSERT INTO "results" VALUES(3,2,'6:orders5:first6:metric7:MEASURE5:plain~1:0~1:128:/srv/project/shop/assay.yaml2:101:04:pass7:n900.251:04:pass0:~~1:01:01:01:064:The value of amount is 900.25 (applied to records where id = 1).1:01:0');
INSERT INTO "results" VALUES(3,3,'5:drops11:id_not_null8:not_null3:ROW7:percent~1:0~1:128:/srv/project/shop/assay.yaml2:111:04:pass4:n1001:11:11:01:04:pass0:~~1:01:01:01:044:The one row tested does not have id missing.1:01:0');
INSERT INTO "results" VALUES(4,0,'5:churn9:auc_value5:value7:MEASURE5:plain~1:0~1:128:/srv/project/shop/assay.yaml2:131:04:pass5:n0.911:04:pass0:~~1:01:01:01:038:The value of auc of version 7 is 0.91.1:01:0');
CREATE TABLE scans (
id INTEGER PRIMARY KEY, state TEXT NOT NULL, at BIGINT NOT NULL, strategy TEXT NOT NULL, items TEXT NOT NULL,
started_by TEXT NOT NULL, flows TEXT NOT NULL, created_at BIGINT NOT NULL, took_nanos BIGINT, counts TEXT,
error TEXT, runner TEXT);
INSERT INTO "scans" VALUES(1,'finished',1772496000000000,'full','1:16:orders','','1:0',1798948837073395,412246299,'1:24:pass1:24:fail1:1',NULL,NULL);
INSERT INTO "scans" VALUES(2,'finished',1772582400000000,'full','1:16:orders','','1:0',1798948838695350,335691674,'1:24:pass1:24:fail1:1',NULL,NULL);
INSERT INTO "scans" VALUES(3,'finished',1772668800000000,'incremental','1:26:orders5:drops','','1:0',1798948840192440,386485176,'1:24:pass1:34:fail1:1',NULL,NULL);
INSERT INTO "scans" VALUES(4,'finished',1772755200000000,'full','1:15:churn','','1:0',1798948842191888,22062162,'1:14:pass1:1',NULL,NULL);
CREATE TABLE schedules (
name TEXT PRIMARY KEY,
timing TEXT NOT NULL,
settled_until BIGINT NOT NULL,
scan_id BIGINT
);
CREATE TABLE series (
id INTEGER PRIMARY KEY, item TEXT NOT NULL, check_key TEXT NOT NULL, strategy TEXT NOT NULL,
partition_key TEXT NOT NULL, check_name TEXT NOT NULL, partition_values TEXT NOT NULL);
INSERT INTO "series" VALUES(1,'orders','who','full','6:region=2:EU','who','1:16:region3:sEU');
INSERT INTO "series" VALUES(2,'orders','who','full','6:region=2:US','who','1:16:region3:sUS');
INSERT INTO "series" VALUES(3,'orders','first','full','','first','1:0');
INSERT INTO "series" VALUES(4,'orders','who','incremental','6:region=2:EU','who','1:16:region3:sEU');
INSERT INTO "series" VALUES(5,'orders','who','incremental','6:region=2:US','who','1:16:region3:sUS');
INSERT INTO "series" VALUES(6,'orders','first','incremental','','first','1:0');
INSERT INTO "series" VALUES(7,'drops','id_not_null','incremental','','id_not_null','1:0');
INSERT INTO "series" VALUES(8,'churn','auc_value','full','','auc_value','1:0');
CREATE TABLE store_version (version BIGINT NOT NULL);
INSERT INTO "store_version" VALUES(1);
INSERT INTO "store_version" VALUES(2);
INSERT INTO "store_version" VALUES(3);
INSERT INTO "store_version" VALUES(4);
INSERT INTO "store_version" VALUES(5);
INSERT INTO "store_version" VALUES(6);
CREATE TABLE token_secrets (
hash TEXT PRIMARY KEY,
kind TEXT NOT NULL,
token_id BIGINT NOT NULL,
expires_at BIGINT NOT NULL
);
INSERT INTO "token_secrets" VALUES('a3740ec962b5c962658033ce5bc2679409e9e1a80a6231032ead056e89847e76','bearer',1,9223372036853999999);
CREATE TABLE tokens (
id INTEGER PRIMARY KEY,
name TEXT NOT NULL,
role TEXT NOT NULL,
created_at BIGINT NOT NULL,
revoked_at BIGINT
);
INSERT INTO "tokens" VALUES(1,'ci','editor',1798948844113796,NULL);
CREATE UNIQUE INDEX checks_by_name ON checks (item, name_key);
CREATE INDEX checks_made_over_http ON checks (id) WHERE owner = 'http';
CREATE INDEX scans_by_runner ON scans (runner) WHERE runner IS NOT NULL;
CREATE INDEX item_scans_by_item ON item_scans (item, scan_id);
CREATE INDEX item_scores ON item_scans (item, scored, at);
CREATE UNIQUE INDEX series_by_name ON series (item, check_key, strategy, partition_key);
CREATE INDEX measurements_accepted ON measurements (series_id, accepted, at) WHERE accepted = 1;
CREATE INDEX anomalies_by_priority ON anomalies (priority, id DESC, type, assignee);
CREATE INDEX anomalies_open ON anomalies (is_open, priority, id DESC, type, assignee);
CREATE INDEX anomalies_by_status ON anomalies (status, priority, id DESC, type, item, assignee);
CREATE INDEX anomalies_by_item ON anomalies (item, is_open, priority, id DESC, type, status);
CREATE INDEX anomalies_by_finding ON anomalies (item, is_open, type, finding_key) WHERE is_open = 1;
CREATE INDEX anomalies_by_check ON anomaly_checks (check_key, item, failing);
CREATE INDEX anomalies_by_tag ON anomaly_tags (tag_key);
CREATE INDEX occurrences_by_time ON occurrences (at);
CREATE INDEX deliveries_pending ON deliveries (flow, kind, action, id) WHERE state = 'pending';
CREATE INDEX deliveries_by_scan ON deliveries (scan_id);
CREATE INDEX metric_points_by_time ON metric_points (item_key, origin, at, id);
CREATE INDEX profiles_of_item ON profiles (item, id);
CREATE UNIQUE INDEX tokens_in_use ON tokens (name) WHERE revoked_at IS NULL;
COMMIT;
