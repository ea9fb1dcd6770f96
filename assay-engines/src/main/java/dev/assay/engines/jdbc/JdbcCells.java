package dev.assay.engines.jdbc;

import dev.assay.data.Value;
import dev.assay.sql.Cells;
import dev.assay.sql.SqlType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;

/** Takes cells out of a result without the machine's time zone touching them. */
final class JdbcCells {
    private JdbcCells() {}

    static Value read(ResultSet result, int index, SqlType type, ZoneId zone) throws SQLException {
        Object cell = result.getObject(index);
        if (cell instanceof java.sql.Timestamp) {
            boolean zoned = result.getMetaData().getColumnTypeName(index).equals("timestamptz");
            cell = zoned ? result.getObject(index, OffsetDateTime.class) : result.getObject(index, LocalDateTime.class);
        } else if (cell instanceof java.sql.Date) {
            cell = result.getObject(index, LocalDate.class);
        } else if (cell != null && !Cells.isPlain(cell)) {
            cell = result.getString(index);
        }
        return Cells.value(cell, type, zone);
    }
}
