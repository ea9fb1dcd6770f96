package dev.assay.cli;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A time on the command line. One without an offset is in the project's zone, which is known only later. */
public record GivenTime(LocalDateTime time, @Nullable ZoneOffset offset) {
    static GivenTime parse(String text) {
        String iso = text.strip().replaceFirst(" ", "T");
        try {
            if (!iso.contains("T")) {
                return new GivenTime(LocalDate.parse(iso).atStartOfDay(), null);
            }
            return DateTimeFormatter.ISO_DATE_TIME.parseBest(iso, OffsetDateTime::from, LocalDateTime::from)
                            instanceof OffsetDateTime exact
                    ? new GivenTime(exact.toLocalDateTime(), exact.getOffset())
                    : new GivenTime(LocalDateTime.parse(iso), null);
        } catch (DateTimeParseException notATime) {
            throw new CommandLine.TypeConversionException(
                    "'" + text + "' is no time. Write it as 2027-01-31, 2027-01-31T06:00 or 2027-01-31T06:00:00Z.");
        }
    }

    public Instant in(ZoneId zone) {
        return time.atZone(offset == null ? zone : offset).toInstant();
    }
}
