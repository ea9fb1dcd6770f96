package dev.assay.sql.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An engine's templates, one a line as {@code key = template}. {@code {0}} is the first argument, {@code {*}} all of
 * them, and {@code {|}} all joined by {@code ||}. A key {@code name:VARIANT} comes before plain {@code name}; the
 * variant is most often the first argument's type. An empty template says that the engine cannot do it. A template must
 * be safe as an operand, so one that ends in an operator's operand has brackets.
 */
public final class Spellings {
    /** Close to the SQL standard and to PostgreSQL. A function of the table that is absent here is built from others. */
    public static final Spellings STANDARD = new Spellings(Map.of()).with("""
            literal:DATE = CAST({0} AS DATE)
            literal:TIMESTAMP = CAST({0} AS TIMESTAMP)
            same = ({0} IS NOT DISTINCT FROM {1})
            order = {0} {1} NULLS {2}
            full_join = FULL JOIN
            scalar = ({0})
            in_query = ({0} IN ({1}))
            comparable = {0}
            select = SELECT
            table = {0}
            wide = {0}
            small = CAST({0} AS INTEGER)
            fixed_scale = {0}
            plus = ({0} + {1})
            minus = ({0} - {1})
            times = ({0} * {1})
            divide = ({0} / NULLIF({1}, 0))
            modulo = ({0} % NULLIF({1}, 0))
            quotient_text = (CAST({0} AS VARCHAR) || '/' || CAST({1} AS VARCHAR))
            cast:INTEGER = CAST({0} AS DECIMAL(38, 0))
            cast:DECIMAL = CAST({0} AS DECIMAL(38, 18))
            cast:DOUBLE = CAST({0} AS DOUBLE)
            cast:TEXT = CAST({0} AS VARCHAR)
            cast:BOOLEAN = CAST({0} AS BOOLEAN)
            cast:DATE = CAST({0} AS DATE)
            cast:TIMESTAMP = CAST({0} AS TIMESTAMP)
            from_offset_text = CAST(CAST({0} AS TIMESTAMP WITH TIME ZONE) AS TIMESTAMP)
            count_if = count(CASE WHEN {0} THEN 1 END)
            count = count({0})
            sum = sum({0})
            min = min({0})
            max = max({0})
            avg:DOUBLE = avg({0})
            stddev_samp = stddev_samp({0})
            stddev_pop = stddev_pop({0})
            var_samp = var_samp({0})
            var_pop = var_pop({0})
            row_number = row_number()
            rank = rank()
            dense_rank = dense_rank()
            percent_rank = percent_rank()
            cume_dist = cume_dist()
            ntile = ntile({0})
            lag = lag({*})
            lead = lead({*})
            first_value = first_value({0})
            last_value = last_value({0})
            coalesce = coalesce({*})
            nullif = NULLIF({0}, {1})
            greatest = greatest({*})
            least = least({*})
            abs = abs({0})
            sign = sign({0})
            floor = floor({0})
            ceil = ceil({0})
            round_scaled = {2}
            round_exact = round({0}, {1})
            sqrt = sqrt(CASE WHEN {0} >= 0 THEN {0} END)
            exp = exp({0})
            ln = ln(CASE WHEN {0} > 0 THEN {0} END)
            log10 = log10(CASE WHEN {0} > 0 THEN {0} END)
            log2 = log2(CASE WHEN {0} > 0 THEN {0} END)
            power = power(CASE WHEN {0} > 0 OR {0} = 0 AND {1} >= 0 OR {0} < 0 AND {1} = floor({1}) THEN {0} END, {1})
            shift_left = ({0} << {1})
            shift_right = ({0} >> {1})
            bit_and = ({0} & {1})
            length = length({0})
            lower = lower({0})
            upper = upper({0})
            trim = trim({0}, ' ')
            ltrim = ltrim({0}, ' ')
            rtrim = rtrim({0}, ' ')
            reverse = reverse({0})
            slice = substr({*})
            repeat = repeat({0}, {1})
            concat = ({|})
            concat_ws = concat_ws({*})
            replace = replace({0}, {1}, {2})
            split_part = split_part({0}, {1}, NULLIF({2}, 0))
            instr = strpos({0}, {1})
            list_length = json_array_length({0})
            like = ({0} LIKE {1} ESCAPE {2})
            year = EXTRACT(YEAR FROM {0})
            month = EXTRACT(MONTH FROM {0})
            day = EXTRACT(DAY FROM {0})
            hour = EXTRACT(HOUR FROM {0})
            minute = EXTRACT(MINUTE FROM {0})
            second = EXTRACT(SECOND FROM {0})
            weekday = (EXTRACT(ISODOW FROM {0}) - 1)
            dayofyear = EXTRACT(DOY FROM {0})
            weekofyear = EXTRACT(WEEK FROM {0})
            datediff = ({0} - {1})
            date_trunc = date_trunc({0}, {1})
            plus_days:DATE = ({0} + {1})
            plus_days = ({0} + {1} * INTERVAL '1 day')
            plus_months:DATE = CAST({0} + {1} * INTERVAL '1 month' AS DATE)
            plus_months = ({0} + {1} * INTERVAL '1 month')
            plus_seconds = ({0} + {1} * INTERVAL '1 second')
            """);

    private final Map<String, String> templates;

    private Spellings(Map<String, String> templates) {
        this.templates = templates;
    }

    public Spellings with(String lines) {
        Map<String, String> more = new HashMap<>(templates);
        for (String line : lines.split("\n")) {
            int equals = line.indexOf('=');
            more.put(
                    line.substring(0, equals).strip(),
                    line.substring(equals + 1).strip());
        }
        return new Spellings(more);
    }

    Optional<String> find(String name, Object variant) {
        return Optional.ofNullable(templates.getOrDefault(name + ":" + variant, templates.get(name)))
                .filter(template -> !template.isEmpty());
    }

    static String fill(String template, List<String> arguments) {
        StringBuilder sql = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            if (template.charAt(i) == '{' && i + 2 < template.length() && template.charAt(i + 2) == '}') {
                char slot = template.charAt(i + 1);
                sql.append(
                        slot == '*'
                                ? String.join(", ", arguments)
                                : slot == '|' ? String.join(" || ", arguments) : arguments.get(slot - '0'));
                i += 2;
            } else {
                sql.append(template.charAt(i));
            }
        }
        return sql.toString();
    }
}
