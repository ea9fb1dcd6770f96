package dev.assay.engines.database;

import dev.assay.sql.render.Dialect;
import dev.assay.sql.render.PortablePattern;
import dev.assay.sql.render.Spellings;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.regex.Matcher;

/**
 * The SQL of MariaDB and MySQL. All text has a binary collation that does not ignore trailing spaces. No stored index
 * serves that, and a temporary one takes only short text, so it is made on a digest; a LIMIT has the digests stored.
 * Groups are found by sorting, which takes a fifth of the time where they are many.
 */
final class MariadbDialect implements Dialect {
    private static final String SPELLINGS = """
            literal:TIMESTAMP = CAST({0} AS DATETIME(6))
            same = ({0} <=> {1})
            order = {0} {1}
            order:REVERSED = ({0} IS NULL) {1}, {0} {1}
            full_join =
            select:GROUPED = SELECT SQL_BIG_RESULT
            digest = CRC32({0})
            digested = (SELECT whole.*, {1} FROM {0} AS whole LIMIT 18446744073709551615)
            digest_match = (STRCMP({0}, {1}) = 0 AND {2} = {3})
            digest_match:SAME = (({0} <=> {1}) IS TRUE AND {2} <=> {3})
            wide:INTEGER = CAST({0} AS DECIMAL(65, 0))
            small = {0}
            divide:DECIMAL = ROUND(CAST({0} AS DECIMAL(65, 30)) / NULLIF({1}, 0), 18)
            quotient_text = CONCAT({0}, '/', {1})
            cast:INTEGER = CAST({0} AS DECIMAL(65, 0))
            cast:DECIMAL = CAST({0} AS DECIMAL(65, 18))
            cast:TEXT = (CONVERT({0} USING utf8mb4) BINARY_ORDER)
            cast:DECIMAL>TEXT = (TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM CONVERT({0} + 0.0 USING utf8mb4))) BINARY_ORDER)
            cast:TIMESTAMP>TEXT = (TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM CONVERT(CAST({0} AS DATETIME(6)) USING utf8mb4))) BINARY_ORDER)
            cast:BOOLEAN = ({0} <> 0)
            cast:TIMESTAMP = CAST({0} AS DATETIME(6))
            from_offset_text =
            utc_from_offset_text = CONVERT_TZ(CAST(REGEXP_REPLACE({0}, '(Z|[+-][0-9]{2,2}(:?[0-9]{2,2})?)$', '') AS DATETIME(6)), INSERT(RPAD(REPLACE(REPLACE(REGEXP_SUBSTR({0}, '(Z|[+-][0-9]{2,2}(:?[0-9]{2,2})?)$'), 'Z', '+'), ':', ''), 5, '0'), 4, 0, ':'), '+00:00')
            nth = CAST(SUBSTRING_INDEX(SUBSTRING_INDEX(GROUP_CONCAT({0} ORDER BY {0}), ',', {1}), ',', -1) AS DECIMAL(65, 25))
            nth:DOUBLE = CAST(SUBSTRING_INDEX(SUBSTRING_INDEX(GROUP_CONCAT({0} ORDER BY {0}), ',', {1}), ',', -1) AS DOUBLE)
            greatest =
            least =
            strict_greatest = GREATEST({*})
            strict_least = LEAST({*})
            abs:INTEGER = ABS(CAST({0} AS DECIMAL(65, 0)))
            floor:DOUBLE = CAST(FLOOR({0}) AS DECIMAL(65, 0))
            ceil:DOUBLE = CAST(CEIL({0}) AS DECIMAL(65, 0))
            length = CHAR_LENGTH({0})
            trim = TRIM({0})
            ltrim = LTRIM({0})
            rtrim = RTRIM({0})
            concat = CONCAT({*})
            replace = CASE WHEN {2} IS NOT NULL THEN REPLACE({0}, {1}, {2}) END
            split_part = CASE WHEN {2} = 0 THEN NULL WHEN CHAR_LENGTH({1}) = 0 THEN LEFT({0}, CHAR_LENGTH({0}) * (ABS({2}) = 1)) WHEN (CHAR_LENGTH({0}) - CHAR_LENGTH(REPLACE({0}, {1}, ''))) < (ABS({2}) - 1) * CHAR_LENGTH({1}) THEN '' ELSE SUBSTRING_INDEX(SUBSTRING_INDEX({0}, {1}, {2}), {1}, -SIGN({2})) END
            instr = INSTR({0}, {1})
            list_length = JSON_LENGTH({0})
            rlike = ({0} REGEXP {1})
            regexp_replace = REGEXP_REPLACE({0}, {1}, {2})
            regexp_extract = CASE WHEN {0} REGEXP {1} THEN REGEXP_REPLACE({0}, CONCAT('(?s)^.*?(', {1}, ').*'), CONCAT(GROUP_MARK, {2} + 1)) WHEN {0} IS NOT NULL THEN '' END
            weekday = WEEKDAY({0})
            dayofyear = DAYOFYEAR({0})
            weekofyear = WEEKOFYEAR({0})
            datediff = DATEDIFF({0}, {1})
            date_trunc:second = CAST(DATE_FORMAT({1}, '%Y-%m-%d %H:%i:%s') AS DATETIME)
            date_trunc:minute = CAST(DATE_FORMAT({1}, '%Y-%m-%d %H:%i:00') AS DATETIME)
            date_trunc:hour = CAST(DATE_FORMAT({1}, '%Y-%m-%d %H:00:00') AS DATETIME)
            date_trunc:day = CAST(DATE({1}) AS DATETIME)
            date_trunc:week = CAST(DATE({1}) - INTERVAL WEEKDAY({1}) DAY AS DATETIME)
            date_trunc:month = CAST(DATE_FORMAT({1}, '%Y-%m-01') AS DATETIME)
            date_trunc:quarter = CAST(MAKEDATE(YEAR({1}), 1) + INTERVAL (QUARTER({1}) - 1) QUARTER AS DATETIME)
            date_trunc:year = CAST(MAKEDATE(YEAR({1}), 1) AS DATETIME)
            plus_days:DATE = ({0} + INTERVAL {1} DAY)
            plus_days = ({0} + INTERVAL {1} DAY)
            plus_months:DATE = ({0} + INTERVAL {1} MONTH)
            plus_months = ({0} + INTERVAL {1} MONTH)
            plus_seconds = ({0} + INTERVAL {1} SECOND)
            wall_seconds = (TIMESTAMPDIFF(MICROSECOND, '1970-01-01', {0}) * 0.000001)
            """;

    private final boolean mysql;
    private final ZoneId zone;
    private final Spellings spellings;

    MariadbDialect(boolean mysql, ZoneId zone) {
        this.mysql = mysql;
        this.zone = zone;
        this.spellings = Spellings.STANDARD.with(
                SPELLINGS.replace("BINARY_ORDER", collation()).replace("GROUP_MARK", mysql ? "'$'" : "_utf8mb4 X'5C'"));
    }

    @Override
    public String name() {
        return mysql ? "MySQL" : "MariaDB";
    }

    @Override
    public Spellings spellings() {
        return spellings;
    }

    @Override
    public String quote(String identifier) {
        return "`" + identifier.replace("`", "``") + "`";
    }

    /** In hexadecimal, a backslash reads the same whatever the server's {@code sql_mode} says. */
    @Override
    public String text(String text) {
        boolean plain = text.indexOf('\\') < 0 && text.indexOf('\0') < 0;
        return binary("_utf8mb4 "
                + (plain
                        ? "'" + text.replace("'", "''")
                        : "X'" + HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8)))
                + "'");
    }

    @Override
    public String pattern(String re2) {
        return PortablePattern.JAVA.from(re2);
    }

    @Override
    public String group(int number) {
        return (mysql ? "$" : "\\") + number;
    }

    @Override
    public String plainReplacement(String text) {
        return mysql ? Matcher.quoteReplacement(text) : text.replace("\\", "\\\\");
    }

    ZoneId zone() {
        return zone;
    }

    String binary(String text) {
        return "(" + text + " " + collation() + ")";
    }

    private String collation() {
        return mysql ? "COLLATE utf8mb4_0900_bin" : "COLLATE utf8mb4_nopad_bin";
    }
}
