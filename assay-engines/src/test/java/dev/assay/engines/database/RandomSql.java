package dev.assay.engines.database;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Well-typed random expressions over the conformance table {@code one}. A capital in braces is an expression of that type. */
record RandomSql(Random random) {
    private static final Map<String, List<String>> LEAVES = Map.of(
            "I", List.of("i", "neg", "z", "ni", "1", "2", "-3", "0"),
            "N", List.of("d", "fine", "0.5", "-2.25", "i", "ni", "100"),
            "F", List.of("x", "y", "f", "nan"),
            "T", List.of("s", "pad", "nl", "bs", "emoji", "ns", "digits", "''", "'l'", "' '", "'%'", "'1.50'", "NULL"),
            "B", List.of("b", "true", "false", "NULL"),
            "D", List.of("dt", "ts", "tz", "current_date", "DATE '2028-02-29'", "TIMESTAMP '2026-12-31 23:59:59.5'"));
    private static final Map<String, List<String>> FORMS = Map.of(
            "I",
                    forms(
                            "({I} + {I});({I} * {I});({I} % {I});-({I});pmod({I}, {I});({I} div {I});sign({N});length({T});instr({T}, {T});month({D});dayofweek({D});"
                                    + "hour({D});second({D});weekofyear({D});quarter({D});coalesce({I}, {I});nullif({I}, {I});if({B}, {I}, {I});least({I}, {I});cast({B} AS int);try_cast({T} AS int)"),
            "N",
                    forms(
                            "{I};({N} + {N});({N} - {N});({N} * {N});({N} / {N});({N} % 0.7);abs({N});({N} + NULL);coalesce(NULL, {N});round({N}, 1);round({N}, -1);floor({N});ceil({F});cast({N} AS int);"
                                    + "greatest({N}, {N});coalesce({N}, {N});nullif({N}, {N});if({B}, {N}, {N});datediff({D}, {D});unix_timestamp({D});timestampdiff(MONTH, {D}, {D});try_cast({T} AS decimal(9, 1))"),
            "F",
                    forms(
                            "({F} + {N});({N} * {F});({N} / {F});sqrt({N});ln({N});round({F}, 2);power({N}, 2);greatest({F}, {N});coalesce({F}, {N});cast({N} AS double);try_cast({T} AS double)"),
            "T",
                    forms(
                            "concat({T}, {T});concat_ws({T}, {T}, {T});lower({T});upper({T});trim({T});reverse({T});substring({T}, {I}, {I});substring({T}, {I});left({T}, {I});right({T}, {I});"
                                    + "lpad({T}, {I}, {T});repeat({T}, {I});replace({T}, {T}, {T});split_part({T}, {T}, {I});cast({I} AS string);cast(round({N}, 3) AS string);cast({D} AS string);cast({B} AS string);"
                                    + "greatest({T}, {T});coalesce({T}, {T});nullif({T}, {T});if({B}, {T}, {T});regexp_replace({T}, '\\s+', '_');regexp_extract({T}, '(\\w+)')"),
            "B",
                    forms(
                            "({B} AND {B});({B} OR {B});(NOT {B});({N} < {N});({N} = {N});({N} <=> {N});({F} >= {N});({T} < {T});({T} = {T});({T} <=> {T});({D} <= {D});({D} <=> {D});({B} = {B});"
                                    + "({T} IS NULL);({N} IN ({N}, {N}));({T} IN ({T}, {T}));({T} LIKE {T});({T} ILIKE '%L%');({T} RLIKE '^\\w*$');contains({T}, {T});startswith({T}, {T});endswith({T}, {T})"),
            "D",
                    forms(
                            "date_add({D}, {I});add_months({D}, {I});last_day({D});to_date({D});date_trunc('week', {D});trunc({D}, 'quarter');({D} + {I} * INTERVAL 1 MONTH);"
                                    + "({D} - INTERVAL 90 MINUTES);coalesce({D}, {D});least({D}, {D});if({B}, {D}, {D})"));
    private static final Pattern HOLE = Pattern.compile("\\{([A-Z])}");

    String next(int depth) {
        return expression(pick(List.of("I", "N", "N", "F", "T", "T", "B", "B", "D")), depth);
    }

    private String expression(String type, int depth) {
        return HOLE.matcher(pick((depth == 0 ? LEAVES : FORMS).get(type)))
                .replaceAll(hole -> Matcher.quoteReplacement(expression(hole.group(1), random.nextInt(depth))));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> forms(String text) {
        return List.of(text.split(";"));
    }
}
