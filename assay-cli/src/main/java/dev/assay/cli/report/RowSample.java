package dev.assay.cli.report;

import dev.assay.data.Row;
import dev.assay.data.Value;
import dev.assay.profile.ProfileWords;
import dev.assay.result.CheckResult;
import dev.assay.result.KeptRow;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Some of a result's kept rows, cut down to fit a report.
 *
 * @param named the fields that the check speaks of
 * @param note what was left out; empty when nothing was
 */
record RowSample(List<String> fields, Set<String> named, List<Row> rows, String note) {
    /** In wide rows, the fields that the check speaks of move up behind the first, which is often the key. */
    private static final int FIELDS_IN_VIEW = 6;

    static RowSample of(CheckResult result, int mostRows, int mostFields) {
        List<Row> rows =
                result.rows().stream().limit(mostRows).map(KeptRow::row).toList();
        List<String> all =
                rows.isEmpty() ? List.of() : List.copyOf(rows.get(0).cells().keySet());
        String words = (result.check() + " " + result.message()).toLowerCase(Locale.ROOT);
        Set<String> named = all.stream()
                .filter(field -> mentions(words, field.strip().toLowerCase(Locale.ROOT)))
                .collect(Collectors.toSet());
        List<String> fields = all.stream()
                .sorted(Comparator.comparing(
                        field -> all.size() > FIELDS_IN_VIEW && !field.equals(all.get(0)) && !named.contains(field)))
                .limit(mostFields)
                .toList();
        long failed =
                result.counts() == null ? result.rows().size() : result.counts().failed();
        List<String> leftOut = new ArrayList<>();
        if (failed > rows.size()) {
            leftOut.add(Numbers.count(failed - rows.size(), "more row"));
        }
        if (all.size() > fields.size()) {
            leftOut.add(Numbers.count(all.size() - fields.size(), "more field"));
        }
        return new RowSample(
                fields, named, rows, leftOut.isEmpty() ? "" : "Not shown: " + String.join(", ", leftOut) + ".");
    }

    boolean isNumeric(String field) {
        return rows.stream().anyMatch(row -> row.get(field) instanceof Value.Num);
    }

    /** Missing and blank values would both look like nothing. */
    static String shown(Value value) {
        return value.isMissing() ? "(missing)" : ProfileWords.value(value);
    }

    private static boolean mentions(String words, String field) {
        for (int at = field.isEmpty() ? -1 : words.indexOf(field); at >= 0; at = words.indexOf(field, at + 1)) {
            if (!continuesName(words, at - 1) && !continuesName(words, at + field.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean continuesName(String words, int at) {
        return at >= 0
                && at < words.length()
                && (Character.isLetterOrDigit(words.charAt(at)) || words.charAt(at) == '_');
    }
}
