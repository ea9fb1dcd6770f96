package dev.assay.spark;

import dev.assay.sql.render.Dialect;
import dev.assay.sql.render.PortablePattern;
import dev.assay.sql.render.Spellings;
import java.util.regex.Matcher;

/** Spark's SQL, under the settings of {@link SparkEngine}. Timestamps have no zone, so that the session's cannot shift them. */
final class SparkDialect implements Dialect {
    private static final String MIDNIGHT = "CAST(CAST({1} AS DATE) AS TIMESTAMP_NTZ)";
    private static final Spellings SPELLINGS = Spellings.STANDARD.with("""
            literal:TIMESTAMP = TIMESTAMP_NTZ {0}
            same = ({0} <=> {1})
            wide:INTEGER = ({0} + 0BD)
            divide:DECIMAL = (CAST({0} AS DECIMAL(38, 18)) / NULLIF(CAST({1} AS DECIMAL(38, 18)), 0))
            guarded_times = (round({0}, 9) * round({1}, 9) + round(({0} - round({0}, 9)) * {1} + ({1} - round({1}, 9)) * round({0}, 9), 18))
            in_query = CASE WHEN {0} IN ({1}) THEN true WHEN {0} NOT IN ({1}) THEN false END
            fixed_scale = CAST({0} AS DECIMAL(38, 18))
            quotient_text = concat(CAST({0} AS STRING), '/', CAST({1} AS STRING))
            cast:TEXT = CAST({0} AS STRING)
            cast:DECIMAL>TEXT = regexp_replace(CAST({0} AS STRING), '([.][0-9]*[1-9])0+$|[.]0+$', '$1')
            cast:DOUBLE>TEXT = regexp_replace(CAST({0} AS STRING), '[.]0$', '')
            try_cast:TEXT>DECIMAL = TRY_CAST({0} AS DECIMAL(38, 18))
            try_cast:DOUBLE>DECIMAL = TRY_CAST({0} AS DECIMAL(38, 18))
            cast:TIMESTAMP = CAST({0} AS TIMESTAMP_NTZ)
            from_offset_text = CAST(CAST(regexp_replace({0}, '(?<=[T ][0-9]{2,2}:[0-9]{2,2})(?=[-+Z])', ':00') AS TIMESTAMP_LTZ) AS TIMESTAMP_NTZ)
            sum:INTEGER = sum({0} + 0BD)
            nth = try_element_at(sort_array(collect_list({0})), CAST(greatest({1}, 1) AS INT))
            median:DOUBLE = median({0})
            percentile:DOUBLE = percentile({0}, {1})
            abs:INTEGER = abs({0} + 0BD)
            sign = CAST(sign({0}) AS INT)
            floor:DOUBLE = CAST(floor({0}, 0) AS DECIMAL(38, 0))
            ceil:DOUBLE = CAST(ceil({0}, 0) AS DECIMAL(38, 0))
            shift_left = shiftleft(CAST({0} AS BIGINT), CAST({1} AS INT))
            shift_right = shiftright(CAST({0} AS BIGINT), CAST({1} AS INT))
            bit_and = (CAST({0} AS BIGINT) & CAST({1} AS BIGINT))
            bits_apart = ({0} ^ {1})
            bits_set = bit_count({0})
            bit_places = explode(sequence(0, 63))
            trim = trim({0})
            ltrim = ltrim({0})
            rtrim = rtrim({0})
            instr = instr({0}, {1})
            startswith = startswith({0}, {1})
            endswith = endswith({0}, {1})
            rlike = ({0} RLIKE {1})
            regexp_replace = regexp_replace({0}, {1}, {2})
            regexp_extract = regexp_extract({0}, {1}, {2})
            second = second({0})
            weekday = weekday({0})
            dayofyear = dayofyear({0})
            weekofyear = weekofyear({0})
            datediff = datediff({0}, {1})
            date_trunc = CAST(trunc(CAST({1} AS DATE), {0}) AS TIMESTAMP_NTZ)
            date_trunc:day = MIDNIGHT
            date_trunc:hour = timestampadd(HOUR, hour({1}), MIDNIGHT)
            date_trunc:minute = timestampadd(MINUTE, 60 * hour({1}) + minute({1}), MIDNIGHT)
            date_trunc:second = timestampadd(SECOND, 3600 * hour({1}) + 60 * minute({1}) + second({1}), MIDNIGHT)
            plus_days:DATE = date_add({0}, {1})
            plus_days = timestampadd(DAY, {1}, {0})
            plus_months:DATE = add_months({0}, {1})
            plus_months = timestampadd(MONTH, {1}, {0})
            plus_seconds = ({0} + make_dt_interval(0, 0, 0, {1}))
            from_utc = convert_timezone('UTC', current_timezone(), {0})
            epoch_seconds = (unix_micros(CAST({0} AS TIMESTAMP_LTZ)) * 0.000001)
            wall_seconds = (timestampdiff(MICROSECOND, TIMESTAMP_NTZ '1970-01-01 00:00:00', {0}) * 0.000001)
            """.replace("MIDNIGHT", MIDNIGHT));

    @Override
    public String name() {
        return "Spark";
    }

    @Override
    public Spellings spellings() {
        return SPELLINGS;
    }

    @Override
    public String quote(String identifier) {
        return "`" + identifier.replace("`", "``") + "`";
    }

    @Override
    public String text(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    @Override
    public String pattern(String re2) {
        return PortablePattern.JAVA.from(re2);
    }

    @Override
    public String group(int number) {
        return "$" + number;
    }

    @Override
    public String plainReplacement(String text) {
        return Matcher.quoteReplacement(text);
    }
}
