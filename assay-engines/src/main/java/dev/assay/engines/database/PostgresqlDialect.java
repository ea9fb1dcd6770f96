package dev.assay.engines.database;

import dev.assay.sql.SqlType;
import dev.assay.sql.render.Dialect;
import dev.assay.sql.render.PortablePattern;
import dev.assay.sql.render.Spellings;

/** PostgreSQL's SQL. All text has the collation "C", which compares by code point. */
final class PostgresqlDialect implements Dialect {
    private final Spellings spellings;

    /** Under "C" only ASCII letters have case, so {@code lower} and {@code upper} borrow a collation that knows more. */
    PostgresqlDialect(String caseCollation) {
        spellings = Spellings.STANDARD.with("""
                wide = CAST({0} AS NUMERIC)
                divide:DECIMAL = round(({0} + 0.000000000000000000000000000000) / NULLIF({1}, 0), 18)
                modulo:DOUBLE = CAST(CAST(CAST({0} AS TEXT) AS NUMERIC) % CAST(CAST(NULLIF({1}, 0) AS TEXT) AS NUMERIC) AS FLOAT8)
                cast:INTEGER = CAST({0} AS NUMERIC)
                cast:DECIMAL = CAST({0} AS NUMERIC)
                cast:DOUBLE>DECIMAL = CAST(CAST({0} AS TEXT) AS NUMERIC)
                cast:DOUBLE = CAST({0} AS FLOAT8)
                cast:TEXT = (CAST({0} AS TEXT) COLLATE "C")
                cast:DECIMAL>TEXT = (CAST(trim_scale(CAST({0} AS NUMERIC)) AS TEXT) COLLATE "C")
                percentile:DOUBLE = percentile_cont({1}) WITHIN GROUP (ORDER BY {0})
                count_if = count(*) FILTER (WHERE {0})
                min:BOOLEAN = bool_and({0})
                max:BOOLEAN = bool_or({0})
                nth = (array_agg({0} ORDER BY {0}))[{1}]
                sign = CAST(sign({0}) AS INTEGER)
                abs:INTEGER = abs(CAST({0} AS NUMERIC))
                floor = floor(CAST({0} AS NUMERIC))
                ceil = ceil(CAST({0} AS NUMERIC))
                floor:DOUBLE = CAST(CAST(floor({0}) AS TEXT) AS NUMERIC)
                ceil:DOUBLE = CAST(CAST(ceil({0}) AS TEXT) AS NUMERIC)
                log2 =
                shift_left = (CAST({0} AS BIGINT) << CAST({1} AS INTEGER))
                shift_right = (CAST({0} AS BIGINT) >> {1})
                bits_apart = ({0} # {1})
                bits_set = bit_count(CAST({0} AS BIT(64)))
                bit_places = generate_series(0, 63)
                lower = (lower(CAST({0} AS TEXT) COLLATE "CASED") COLLATE "C")
                upper = (upper(CAST({0} AS TEXT) COLLATE "CASED") COLLATE "C")
                trim = btrim({0}, ' ')
                list_length = json_array_length(CAST({0} AS JSON))
                concat_ws = (concat_ws({*}) COLLATE "C")
                rlike = ({0} ~ {1})
                regexp_replace = regexp_replace({0}, {1}, {2}, 'g')
                regexp_extract = CASE WHEN {0} IS NOT NULL THEN coalesce((regexp_match({0}, '(' || {1} || ')'))[{2} + 1], '') END
                second = floor(EXTRACT(SECOND FROM {0}))
                from_utc = CAST(timezone('UTC', {0}) AS TIMESTAMP)
                wall_seconds = CAST(EXTRACT(EPOCH FROM {0}) AS NUMERIC)
                """.replace("CASED", caseCollation)
                + same(SqlType.INTEGER, "0")
                + same(SqlType.DECIMAL, "0")
                + same(SqlType.DOUBLE, "0")
                + same(SqlType.BOOLEAN, "FALSE")
                + same(SqlType.TEXT, "''")
                + same(SqlType.NESTED, "''")
                + same(SqlType.DATE, "DATE '2000-01-01'")
                + same(SqlType.TIMESTAMP, "TIMESTAMP '2000-01-01'"));
    }

    @Override
    public String name() {
        return "PostgreSQL";
    }

    @Override
    public Spellings spellings() {
        return spellings;
    }

    /** An E string reads the same whatever {@code standard_conforming_strings} says. */
    @Override
    public String text(String text) {
        String quoted = Dialect.super.text(text);
        return "(" + (text.contains("\\") ? "E" + quoted.replace("\\", "\\\\") : quoted) + " COLLATE \"C\")";
    }

    @Override
    public String pattern(String re2) {
        return PortablePattern.POSTGRESQL.from(re2);
    }

    @Override
    public String group(int number) {
        return number == 0 ? "\\&" : "\\" + number;
    }

    /** A join on IS NOT DISTINCT FROM cannot hash. */
    private static String same(SqlType type, String filler) {
        return "same:" + type + " = (coalesce({0}, " + filler + ") = coalesce({1}, " + filler
                + ") AND ({0} IS NULL) = ({1} IS NULL))\n";
    }
}
