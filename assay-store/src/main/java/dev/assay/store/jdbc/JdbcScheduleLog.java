package dev.assay.store.jdbc;

import dev.assay.store.ScheduleLog;
import java.util.LinkedHashMap;
import java.util.Map;

record JdbcScheduleLog(Sql sql) implements ScheduleLog {
    @Override
    public Map<String, Mark> all() {
        Map<String, Mark> marks = new LinkedHashMap<>();
        sql.each(
                "SELECT name, timing, settled_until, scan_id FROM schedules",
                cells -> marks.put(cells.text(), new Mark(cells.text(), cells.time(), cells.numberOrNull())));
        return marks;
    }

    @Override
    public void put(String schedule, Mark mark) {
        sql.update(
                "INSERT INTO schedules (name, timing, settled_until, scan_id) VALUES (?, ?, ?, ?) ON CONFLICT (name) DO UPDATE"
                        + " SET timing = excluded.timing, settled_until = excluded.settled_until, scan_id = excluded.scan_id",
                schedule,
                mark.timing(),
                mark.settledUntil(),
                mark.scanId());
    }
}
