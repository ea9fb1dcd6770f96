package dev.assay.cli;

import dev.assay.data.Value;
import dev.assay.sql.Cells;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import picocli.CommandLine;

/** A time on the command line. One without an offset is in the project's zone, which is known only later. */
public record GivenTime(String text) {
    static GivenTime parse(String text) {
        if (Cells.time(text, ZoneOffset.UTC).isEmpty()) {
            throw new CommandLine.TypeConversionException(
                    "'" + text + "' is no time. Write it as 2027-01-31, 2027-01-31T06:00 or 2027-01-31T06:00:00Z.");
        }
        return new GivenTime(text);
    }

    public Instant in(ZoneId zone) {
        Value time = Cells.time(text, zone).orElseThrow();
        return time instanceof Value.Date day
                ? day.date().atStartOfDay(zone).toInstant()
                : ((Value.Timestamp) time).time().toInstant();
    }
}
