package dev.assay.engines.database;

import dev.assay.sql.render.Dialect;
import dev.assay.sql.render.Spellings;
import java.util.regex.Matcher;

/**
 * SQLite's SQL, with the functions of {@link SqliteFunctions}. Dates and times are ISO text, which sorts as they do.
 * An OFFSET keeps a table apart: each of its columns is worked out once a row, and a join can index it.
 */
final class SqliteDialect implements Dialect {
    private static final Spellings SPELLINGS = Spellings.STANDARD.with("""
            literal:DATE = {0}
            literal:TIMESTAMP = {0}
            same = ({0} IS {1})
            scalar = (SELECT CASE WHEN assay_one_row(count(*)) THEN {1} END FROM ({0}))
            comparable = ({0} + 0)
            table = (SELECT * FROM {0} LIMIT -1 OFFSET 0)
            table:PICKED = {0}
            plus = assay_plus({0}, {1})
            minus = assay_minus({0}, {1})
            times = assay_times({0}, {1})
            divide = assay_divide({0}, {1})
            modulo = assay_modulo({0}, {1})
            plus:DOUBLE = ({0} + {1})
            minus:DOUBLE = ({0} - {1})
            times:DOUBLE = ({0} * {1})
            divide:DOUBLE = (CAST({0} AS REAL) / {1})
            modulo:DOUBLE = mod({0}, {1})
            quotient_text = (assay_text({0}) || '/' || assay_text({1}))
            cast:INTEGER = assay_number({0})
            cast:DECIMAL = assay_number({0})
            cast:DOUBLE = CAST({0} AS REAL)
            cast:TEXT>DOUBLE = CAST(assay_number({0}) AS REAL)
            cast:TEXT = CAST({0} AS TEXT)
            cast:DECIMAL>TEXT = assay_text({0})
            text_at_scale = assay_text({0})
            cast:DOUBLE>TEXT = assay_text({0})
            cast:BOOLEAN = ({0} <> 0)
            cast:DATE = substr(assay_timestamp({0}), 1, 10)
            cast:TIMESTAMP = assay_timestamp({0})
            cast:DATE>TIMESTAMP = ({0} || ' 00:00:00')
            cast:TIMESTAMP>DATE = substr({0}, 1, 10)
            from_offset_text = assay_timestamp({0})
            sum = assay_sum({0})
            sum:DOUBLE = sum({0})
            exact_min = assay_min({0})
            exact_max = assay_max({0})
            stddev_samp = assay_stddev_samp({0})
            stddev_pop = assay_stddev_pop({0})
            var_samp = assay_var_samp({0})
            var_pop = assay_var_pop({0})
            nth = (json_group_array({0} + 0 ORDER BY {0} + 0 NULLS LAST) ->> max({1} - 1, 0))
            greatest =
            least =
            strict_greatest = max({*})
            strict_least = min({*})
            strict_greatest:EXACT = assay_greatest({*})
            strict_least:EXACT = assay_least({*})
            abs = assay_abs({0})
            abs:DOUBLE = abs({0})
            sign = sign({0} + 0)
            floor = assay_floor({0})
            ceil = assay_ceil({0})
            round_exact = assay_round({0}, {1})
            lower = assay_lower({0})
            upper = assay_upper({0})
            reverse = assay_reverse({0})
            repeat = assay_repeat({0}, {1})
            replace = CASE WHEN {2} IS NOT NULL THEN replace({0}, {1}, {2}) END
            split_part = assay_split_part({0}, {1}, NULLIF({2}, 0))
            instr = instr({0}, {1})
            like = assay_like({0}, {1}, {2})
            full_match = assay_full_match({0}, {1})
            glob = ({0} GLOB {1} AND instr({0}, char(0)) = 0)
            rlike = assay_rlike({0}, {1})
            regexp_replace = assay_regexp_replace({0}, {1}, {2})
            regexp_extract = assay_regexp_extract({0}, {1}, {2})
            year = CAST(substr({0}, 1, 4) AS INTEGER)
            month = CAST(substr({0}, 6, 2) AS INTEGER)
            day = CAST(substr({0}, 9, 2) AS INTEGER)
            hour = CAST(substr({0}, 12, 2) AS INTEGER)
            minute = CAST(substr({0}, 15, 2) AS INTEGER)
            second = CAST(substr({0}, 18, 2) AS INTEGER)
            weekday = (strftime('%u', {0}) - 1)
            dayofyear = CAST(strftime('%j', {0}) AS INTEGER)
            weekofyear = CAST(strftime('%V', {0}) AS INTEGER)
            datediff = CAST(julianday({0}) - julianday({1}) AS INTEGER)
            date_trunc:second = substr({1}, 1, 19)
            date_trunc:minute = (substr({1}, 1, 16) || ':00')
            date_trunc:hour = (substr({1}, 1, 13) || ':00:00')
            date_trunc:day = (substr({1}, 1, 10) || ' 00:00:00')
            date_trunc:week = datetime(substr({1}, 1, 10), '-6 days', 'weekday 1')
            date_trunc:month = (substr({1}, 1, 7) || '-01 00:00:00')
            date_trunc:quarter = datetime(substr({1}, 1, 10), 'start of month', -((substr({1}, 6, 2) - 1) % 3) || ' months')
            date_trunc:year = (substr({1}, 1, 4) || '-01-01 00:00:00')
            plus_days:DATE = date({0}, {1} || ' days')
            plus_days = (date(substr({0}, 1, 10), {1} || ' days') || substr({0}, 11))
            plus_months:DATE = date({0}, {1} || ' months', 'floor')
            plus_months = (date(substr({0}, 1, 10), {1} || ' months', 'floor') || substr({0}, 11))
            plus_seconds = assay_plus_seconds({0}, {1})
            from_utc = assay_timestamp({0} || 'Z')
            wall_seconds = assay_plus(unixepoch(substr({0}, 1, 19)), '0' || substr({0}, 20))
            """);

    @Override
    public String name() {
        return "SQLite";
    }

    @Override
    public Spellings spellings() {
        return SPELLINGS;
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
