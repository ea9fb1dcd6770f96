package dev.assay.engines.jdbc;

import dev.assay.sql.render.Dialect;
import dev.assay.sql.render.Spellings;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** DuckDB's SQL, embedded or on a database file. The session's {@code TimeZone} must be the project's. */
public final class DuckDbDialect implements Dialect {
    /** DuckDB divides in doubles. Four decimals of that leave an exact remainder, whose own quotient gives the rest. */
    private static final String ROUGH = "CAST({0} / NULLIF({1}, 0) AS DECIMAL(38, 4))";

    /** A product's scale is the sum of its factors'. Past 18 it is made of parts, so that whole digits keep their room. */
    private static final String PRODUCT =
            "CASE WHEN regexp_matches(typeof(round({0}, 19) * round({1}, 19)), ',(1[0-8]|\\d)\\)') THEN round({0}, 19) * round({1}, 19)"
                    + " ELSE round({0}, 9) * round({1}, 9) + CAST(CAST({0} - round({0}, 9) AS DOUBLE) * {1} + CAST({1} - round({1}, 9) AS DOUBLE) * round({0}, 9) AS DECIMAL(38, 18)) END";

    /** Where a scaled double rounds the same way as its printed digits, which are slow to get. */
    private static final String FAR_FROM_A_HALF = "abs({0} * {1}) < 1e10 AND abs({0} * {1} - round({0} * {1})) < 0.499";

    private static final Spellings SPELLINGS = Spellings.STANDARD.with("""
            wide:INTEGER = CAST({0} AS HUGEINT)
            wide:DECIMAL = ({0} + CAST(0 AS DECIMAL(38, 0)))
            rescale = cast_to_type({0}, CAST(0 AS DECIMAL(38, 0)) + {1})
            fixed_scale = CAST({0} AS DECIMAL(38, 18))
            divide:DECIMAL = (ROUGH + CAST(({0} - ROUGH * {1}) / NULLIF({1}, 0) AS DECIMAL(38, 18)))
            guarded_times = PRODUCT
            cast:INTEGER = CAST({0} AS HUGEINT)
            cast:DOUBLE>DECIMAL = CAST(CAST({0} AS VARCHAR) AS DECIMAL(38, 18))
            cast:DECIMAL>TEXT = regexp_replace(CAST({0} + CAST(0 AS DECIMAL(38, 0)) AS VARCHAR), '(\\.\\d*[1-9])0+$|\\.0+$', '\\1')
            text_at_scale = CAST({0} + CAST(0 AS DECIMAL(38, 0)) AS VARCHAR)
            cast:DOUBLE>TEXT = regexp_replace(CAST({0} AS VARCHAR), '\\.0$', '')
            try_cast:DOUBLE>DECIMAL = TRY_CAST(CAST({0} AS VARCHAR) AS DECIMAL(38, 18))
            try_cast:TEXT>DECIMAL = TRY_CAST({0} AS DECIMAL(38, 18))
            abs:INTEGER = abs(CAST({0} AS HUGEINT))
            floor = CAST(floor({0}) AS HUGEINT)
            ceil = CAST(ceil({0}) AS HUGEINT)
            shift_left = (CAST({0} AS UBIGINT) << CAST({1} AS UBIGINT))
            bits_apart = xor({0}, {1})
            bits_set = bit_count({0})
            bit_places = unnest(range(64))
            median:DOUBLE = median({0})
            median:INTEGER = ((CAST(quantile_disc({0}, 0.5) AS HUGEINT) + quantile_disc({0}, -0.5)) * 0.5)
            median:DECIMAL = ((CAST(0 AS DECIMAL(38, 0)) + quantile_disc({0}, 0.5) + quantile_disc({0}, -0.5)) * 0.5)
            percentile:DOUBLE = quantile_cont({0}, {1})
            nth = list_extract(list_sort(list({0}), 'ASC', 'NULLS LAST'), {1})
            split_part = CASE WHEN {2} <> 0 AND ({0} || {1}) IS NOT NULL THEN coalesce(list_extract(CASE WHEN {1} = '' THEN [{0}] ELSE string_split({0}, {1}) END, {2}), '') END
            startswith = starts_with({0}, {1})
            endswith = ends_with({0}, {1})
            full_match = regexp_full_match({0}, {1})
            round_scaled = CASE WHEN FAR_FROM_A_HALF THEN round({0} * {1}) / {1} + 0 ELSE {2} END
            glob = ({0} GLOB {1})
            rlike = regexp_matches({0}, {1})
            regexp_replace = regexp_replace({0}, {1}, {2}, 'g')
            regexp_extract = regexp_extract({0}, {1}, {2})
            plus_seconds = ({0} + to_microseconds(CAST({1} * 1000000.0 AS BIGINT)))
            from_utc = CAST(timezone('UTC', {0}) AS TIMESTAMP)
            wall_seconds = (CAST(epoch_us({0}) AS DECIMAL(38, 0)) * 0.000001)
            """.replace("FAR_FROM_A_HALF", FAR_FROM_A_HALF)
            .replace("ROUGH", ROUGH)
            .replace("PRODUCT", PRODUCT));

    /** The statement that puts a session in this zone. */
    public static String setZone(ZoneId zone) {
        String name = zone.normalized() instanceof ZoneOffset offset
                ? (offset.getTotalSeconds() == 0 ? "UTC" : "GMT" + offset)
                : zone.getId();
        return "SET SESSION TimeZone = '" + name + "'";
    }

    @Override
    public String name() {
        return "DuckDB";
    }

    @Override
    public Spellings spellings() {
        return SPELLINGS;
    }
}
