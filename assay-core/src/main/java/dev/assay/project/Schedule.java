package dev.assay.project;

import com.cronutils.model.Cron;
import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import dev.assay.document.Place;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/**
 * A scan that the server starts by itself.
 *
 * @param items all when empty
 */
public record Schedule(String name, String cron, List<String> items, boolean incremental) {
    /** The first time after this one at which it is due. */
    public Optional<Instant> next(Instant after, ZoneId zone) {
        return ExecutionTime.forCron(parse(cron))
                .nextExecution(after.truncatedTo(ChronoUnit.SECONDS).atZone(zone))
                .map(ZonedDateTime::toInstant);
    }

    /** Refuses what is no cron expression, or one that is never due. */
    static String vet(String cron, Place place) {
        try {
            if (new Schedule("", cron, List.of(), false)
                    .next(Instant.EPOCH, ZoneOffset.UTC)
                    .isEmpty()) {
                throw place.refusal("The cron expression '" + cron + "' is never due.");
            }
            return cron;
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException e) {
            throw place.expected("five fields (minute, hour, day, month, weekday), such as '0 3 * * *'");
        }
    }

    private static Cron parse(String cron) {
        return new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX))
                .parse(cron)
                .validate();
    }
}
