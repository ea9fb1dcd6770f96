package dev.assay.server.pages.view;

import dev.assay.text.Numbers;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Writes times in the project's zone. */
public record Times(ZoneId zone, Instant now) {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH);
    private static final DateTimeFormatter EXACT =
            DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm:ss z", Locale.ENGLISH);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);
    private static final int DAYS_TOLD_AS_AGE = 30;

    public String minute(Instant time) {
        return MINUTE.format(time.atZone(zone));
    }

    public String exact(Instant time) {
        return EXACT.format(time.atZone(zone));
    }

    public String day(Instant time) {
        return DAY.format(time.atZone(zone));
    }

    /** "5 min ago" or "in 3 h"; the date, when that is more than a month away. */
    public String relative(Instant time) {
        Duration gap = Duration.between(time, now).abs();
        if (gap.toDays() > DAYS_TOLD_AS_AGE) {
            return day(time);
        }
        if (gap.toMinutes() == 0) {
            return time.isAfter(now) ? "in a moment" : "just now";
        }
        String span = gap.toDays() > 0
                ? Numbers.count(gap.toDays(), "day")
                : gap.toHours() > 0 ? gap.toHours() + " h" : gap.toMinutes() + " min";
        return time.isAfter(now) ? "in " + span : span + " ago";
    }
}
