package dev.assay.sql;

import static dev.assay.sql.SqlType.BOOLEAN;
import static dev.assay.sql.SqlType.DATE;
import static dev.assay.sql.SqlType.DECIMAL;
import static dev.assay.sql.SqlType.DOUBLE;
import static dev.assay.sql.SqlType.INTEGER;
import static dev.assay.sql.SqlType.TEXT;
import static dev.assay.sql.SqlType.TIMESTAMP;

import dev.assay.sql.Signature.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The closed table of functions that mean the same on every engine. */
public final class Functions {
    /** {@code (text, pattern literal)}: whether the whole text matches an RE2 pattern. */
    public static final String MATCHES = "full_match";
    /** {@code (text)}: whether it is empty or only white space; NULL for NULL. */
    public static final String IS_BLANK = "is_blank";
    /** {@code (date or timestamp)}: exact seconds since 1970 of that wall-clock time in the project's zone. */
    public static final String EPOCH_SECONDS = "epoch_seconds";
    /** {@code (anything)}: its text, alike on every engine. */
    public static final String TO_TEXT = "to_text";

    private static final Map<String, Signature> TABLE = new LinkedHashMap<>();
    private static final Map<String, String> ALIASES = new HashMap<>();

    static {
        Function<List<SqlType>, SqlType> first = types -> types.get(0);
        Function<List<SqlType>, SqlType> common = Types::common;
        Function<List<SqlType>, SqlType> branches = types -> Types.common(types.subList(1, types.size()));
        Function<List<SqlType>, SqlType> mean = types -> Types.quotient(types.get(0), INTEGER);

        add(Kind.AGGREGATE, "|A*", INTEGER, "count");
        add(Kind.AGGREGATE, "B", INTEGER, "count_if");
        add(Kind.AGGREGATE, "A", INTEGER, "approx_count_distinct");
        add(Kind.AGGREGATE, "NN|I", first, "percentile_approx=approx_percentile");
        add(Kind.AGGREGATE, "N", first, "sum=try_sum");
        add(Kind.AGGREGATE, "N", mean, "avg=try_avg=mean median");
        add(Kind.AGGREGATE, "NN", mean, "percentile");
        add(Kind.AGGREGATE, "S", first, "min max");
        add(Kind.AGGREGATE, "N", DOUBLE, "stddev_samp=stddev=std stddev_pop var_samp=variance var_pop");
        add(Kind.AGGREGATE, "B", BOOLEAN, "bool_and=every bool_or=any=some");

        add(Kind.WINDOW, "", INTEGER, "row_number rank dense_rank");
        add(Kind.WINDOW, "", DOUBLE, "percent_rank cume_dist");
        add(Kind.WINDOW, "I", INTEGER, "ntile");
        add(
                Kind.WINDOW,
                "S|IS",
                types -> types.size() < 3 ? types.get(0) : Types.common(List.of(types.get(0), types.get(2))),
                "lag lead");
        add(Kind.WINDOW, "A", first, "first_value last_value");

        add(Kind.SCALAR, "S*", common, "coalesce=nvl=ifnull greatest least");
        add(Kind.SCALAR, "SS", common, "nullif");
        add(Kind.SCALAR, "BSS", branches, "if");
        add(Kind.SCALAR, "ASS", branches, "nvl2");
        add(Kind.SCALAR, "A", BOOLEAN, "isnull isnotnull");

        add(Kind.SCALAR, "N", first, "abs");
        add(Kind.SCALAR, "N|I", first, "round");
        add(Kind.SCALAR, "N", INTEGER, "sign=signum floor ceil=ceiling");
        add(Kind.SCALAR, "N", DOUBLE, "sqrt exp ln log10 log2");
        add(Kind.SCALAR, "N|N", DOUBLE, "log");
        add(Kind.SCALAR, "NN", DOUBLE, "power=pow");
        add(Kind.SCALAR, "NN", common, "mod pmod try_add try_subtract try_multiply");
        add(Kind.SCALAR, "NN", INTEGER, "div");
        add(Kind.SCALAR, "NN", types -> Types.quotient(types.get(0), types.get(1)), "try_divide");

        add(Kind.SCALAR, "T", INTEGER, "length=len=char_length=character_length");
        add(Kind.SCALAR, "T", TEXT, "lower=lcase upper=ucase trim=btrim ltrim rtrim reverse");
        add(Kind.SCALAR, "TI|I", TEXT, "substring=substr");
        add(Kind.SCALAR, "TI", TEXT, "left right repeat");
        add(Kind.SCALAR, "TI|T", TEXT, "lpad rpad");
        add(Kind.SCALAR, "T*", TEXT, "concat");
        add(Kind.SCALAR, "J", INTEGER, "size=array_size=cardinality");
        add(Kind.SCALAR, "TT*", TEXT, "concat_ws");
        add(Kind.SCALAR, "TT|T", TEXT, "replace");
        add(Kind.SCALAR, "TTI", TEXT, "split_part");
        add(Kind.SCALAR, "TPI", TEXT, "substring_index");
        add(Kind.SCALAR, "TT", INTEGER, "instr");
        add(Kind.SCALAR, "TT|I", INTEGER, "locate=position");
        add(Kind.SCALAR, "TT", BOOLEAN, "contains startswith endswith");
        add(Kind.SCALAR, "TT|P", BOOLEAN, "like ilike");
        add(Kind.SCALAR, "TP", BOOLEAN, "rlike=regexp=regexp_like");
        add(Kind.SCALAR, "TPP", TEXT, "regexp_replace");
        add(Kind.SCALAR, "TP|I", TEXT, "regexp_extract");

        add(Kind.SCALAR, "", DATE, "current_date=curdate");
        add(Kind.SCALAR, "", TIMESTAMP, "current_timestamp=now");
        add(
                Kind.SCALAR,
                "D",
                INTEGER,
                "year quarter month day=dayofmonth dayofweek weekday dayofyear weekofyear hour minute second");
        add(Kind.SCALAR, "DI", DATE, "date_add=dateadd date_sub add_months");
        add(Kind.SCALAR, "DD", INTEGER, "datediff=date_diff");
        add(Kind.SCALAR, "PDD", INTEGER, "timestampdiff");
        add(Kind.SCALAR, "PD", INTEGER, "date_part");
        add(Kind.SCALAR, "PD", TIMESTAMP, "date_trunc");
        add(Kind.SCALAR, "DP", DATE, "trunc");
        add(Kind.SCALAR, "D", DATE, "last_day");
        add(Kind.SCALAR, "T|P", DATE, "to_date=date try_to_date");
        add(Kind.SCALAR, "T|P", TIMESTAMP, "to_timestamp try_to_timestamp");
        add(Kind.SCALAR, "III", DATE, "make_date");
        add(Kind.SCALAR, "DD", DECIMAL, "months_between");
        add(Kind.SCALAR, "N", TIMESTAMP, "timestamp_seconds");
        add(Kind.SCALAR, "N|P", TEXT, "from_unixtime");
        add(Kind.SCALAR, "|D", INTEGER, "unix_timestamp");
        add(Kind.SCALAR, "DP", TEXT, "date_format");

        add(Kind.INTERNAL, "TP", BOOLEAN, MATCHES);
        add(Kind.INTERNAL, "T", BOOLEAN, IS_BLANK);
        add(Kind.INTERNAL, "D", DECIMAL, EPOCH_SECONDS);
        add(Kind.INTERNAL, "A", TEXT, TO_TEXT);
        add(Kind.INTERNAL, "II", INTEGER, "shift_left shift_right bit_and bits_apart");
        add(Kind.INTERNAL, "I", INTEGER, "bits_set");
        add(Kind.INTERNAL, "", INTEGER, "bit_places");
        add(Kind.INTERNAL, "N", first, "negate");
        add(Kind.INTERNAL, "DN", TIMESTAMP, "plus_seconds");
        add(Kind.INTERNAL, "DI", first, "plus_days plus_months");
        add(Kind.INTERNAL, "NP", SqlType.UNKNOWN, "interval");
        add(Kind.INTERNAL, "A*", BOOLEAN, "using");
        add(Kind.INTERNAL, "TI|I", TEXT, "slice");
        add(Kind.INTERNAL, "T", INTEGER, "list_length");
        add(Kind.INTERNAL, "NI", first, "nth");
        add(Kind.INTERNAL, "NI", first, "round_exact");
        add(Kind.INTERNAL, "NNN", first, "round_scaled");
        add(Kind.INTERNAL, "N", DECIMAL, "fixed_scale");
        add(Kind.INTERNAL, "D", DECIMAL, "wall_seconds");
        add(Kind.INTERNAL, "P", TIMESTAMP, "wall_clock");
        add(Kind.INTERNAL, "D", TIMESTAMP, "from_utc");
        add(Kind.INTERNAL, "T", TEXT, "without_offset");
        add(Kind.INTERNAL, "N", TEXT, "text_at_scale");
    }

    private Functions() {}

    /** The function of this lower-case name or alias. */
    public static Optional<Signature> find(String name) {
        return Optional.ofNullable(TABLE.get(ALIASES.getOrDefault(name, name)));
    }

    /** Every name that users may write, aliases included, in order. */
    public static List<String> names() {
        return ALIASES.keySet().stream().filter(Functions::isPublic).sorted().toList();
    }

    public static boolean isPublic(String name) {
        return find(name).filter(function -> function.kind() != Kind.INTERNAL).isPresent();
    }

    private static void add(Kind kind, String parameters, SqlType result, String names) {
        add(kind, parameters, types -> result, names);
    }

    /** Parameters after a bar are optional, and a star repeats the last. Aliases follow their function after {@code =}. */
    private static void add(Kind kind, String parameters, Function<List<SqlType>, SqlType> result, String names) {
        String letters = parameters.replace("|", "").replace("*", "");
        int required = parameters.contains("|") ? parameters.indexOf('|') : letters.length();
        for (String group : names.split(" ")) {
            String[] aliases = group.split("=");
            TABLE.put(aliases[0], new Signature(aliases[0], kind, letters, required, parameters.endsWith("*"), result));
            for (String alias : aliases) {
                ALIASES.put(alias, aliases[0]);
            }
        }
    }
}
