package dev.assay.spark;

import dev.assay.data.FieldType;
import dev.assay.engine.FileOptions;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Field;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import dev.assay.sql.render.Renderer;
import dev.assay.sql.render.TypedField;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * Types the text columns of files by what most of their values are, after one pass over all rows. It knows plain numbers
 * and ISO times. A field in any other spelling is refused by name where its value is needed, rather than read as text.
 *
 * @param textFormat if false, only the fields that {@code types} names are typed
 */
record WrittenFields(Renderer renderer, String dataset, FileOptions options, boolean textFormat) {
    /** The first that matches is a cell's kind. */
    private enum Kind {
        UNDECODED("(?s).*\\x{FFFD}.*"),
        WORD("(?i:|null|n/?a|nan|#n/a)|\\\\N"),
        PADDED("0\\d+"),
        INTEGER("[-+]?\\d{1,38}"),
        NUMBER("[-+]?(?:\\d{1,20}(?:\\.\\d{0,18})?|\\.\\d{1,18})(?:[eE][-+]?\\d\\d?)?"),
        DATE("\\d{4}-\\d\\d-\\d\\d"),
        TIMESTAMP("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d[\\d:.]*(?:Z|[-+][\\d:]+)?"),
        BOOLEAN("(?i:true|false)"),
        FOREIGN(
                "[-+]?(?:[\\d. ]*,[\\d,]*\\d|[\\d,]*\\.\\d+|[\\d,]+\\.\\d+)|\\d{1,4}[-/. ]\\w{1,9}[-/. ]\\d{2,4}(?:[T ].*)?|\\w{3,9} \\d\\d?,? \\d{4}.*"),
        TEXT("(?s).*");

        private final String pattern;

        Kind(String pattern) {
            this.pattern = pattern;
        }
    }

    private record Tally(Map<Kind, Long> counts, boolean oneLength) {
        long count(Kind... kinds) {
            return Stream.of(kinds)
                    .mapToLong(kind -> counts.getOrDefault(kind, 0L))
                    .sum();
        }
    }

    List<Field> of(List<Field> stored, SparkSession session, String view) {
        Schema schema = new Schema(dataset, stored, List.of());
        Map<String, FieldType> declared = new HashMap<>();
        options.types().forEach((name, type) -> declared.put(schema.field(name).name(), type));
        List<Field> texts = stored.stream()
                .flatMap(WrittenFields::withParts)
                .filter(field -> declared.containsKey(field.name()) || textFormat && field.type() == FieldType.TEXT)
                .toList();
        Map<String, Field> typed = new HashMap<>();
        List<Row> rows =
                texts.isEmpty() ? List.of() : session.sql(census(texts, view)).collectAsList();
        for (int i = 0; i < texts.size(); i++) {
            int position = i;
            List<Row> kinds =
                    rows.stream().filter(row -> row.getInt(0) == position).toList();
            typed.put(
                    texts.get(i).name(),
                    typed(texts.get(i), tally(kinds), declared.get(texts.get(i).name())));
        }
        return replaced(stored, typed);
    }

    private String census(List<Field> texts, String view) {
        String kind = Stream.of(Kind.values())
                .map(each -> " WHEN " + matches("col", each) + " THEN '" + each + "'")
                .collect(Collectors.joining("", "CASE", " END"));
        return "SELECT pos, " + kind + ", count(*), min(length(col)), max(length(col)) FROM (SELECT posexplode(array("
                + texts.stream().map(this::cell).collect(Collectors.joining(", ")) + ")) FROM " + view
                + ") WHERE col IS NOT NULL GROUP BY 1, 2";
    }

    private static Tally tally(List<Row> kinds) {
        Map<Kind, Long> counts = new EnumMap<>(Kind.class);
        Set<Integer> lengths = new HashSet<>();
        for (Row row : kinds) {
            Kind kind = Kind.valueOf(row.getString(1));
            counts.put(kind, row.getLong(2));
            if (kind == Kind.PADDED || kind == Kind.INTEGER) {
                lengths.addAll(List.of(row.getInt(3), row.getInt(4)));
            }
        }
        return new Tally(counts, lengths.size() == 1);
    }

    private Field typed(Field stored, Tally tally, @Nullable FieldType declared) {
        if (tally.count(Kind.UNDECODED) > 0 && options.encoding() == null && textFormat) {
            throw CheckError.source(
                    "The field '" + stored.name() + "' of " + dataset
                            + " is not UTF-8 text. Set encoding to the one that the files were saved in.",
                    null);
        }
        FieldType type = declared != null ? declared : vote(tally);
        String cell = cell(stored);
        String text = type == FieldType.TEXT
                ? cell
                : "CASE WHEN NOT " + matches(cell, Kind.WORD) + " THEN trim(" + cell + ") END";
        Column written = new Column(
                dataset, stored.name(), stored.column(Field.Reading.VALUE).id() + "_w", SqlType.TEXT, text, null);
        // A date that does not exist has the look of one, so a field of times always has its mistyped column.
        long fitting =
                switch (type) {
                    case INTEGER -> tally.count(Kind.INTEGER, Kind.PADDED, Kind.WORD);
                    case NUMBER -> tally.count(Kind.INTEGER, Kind.PADDED, Kind.NUMBER, Kind.WORD);
                    case BOOLEAN -> tally.count(Kind.BOOLEAN, Kind.WORD);
                    default -> tally.count(Kind.WORD);
                };
        boolean foreign = tally.count(Kind.FOREIGN) > (type == FieldType.TEXT ? tally.count(Kind.TEXT) : 0);
        return new WrittenField(
                renderer,
                written,
                type,
                fitting == tally.count(Kind.values()),
                tally.count(Kind.PADDED) > 0,
                foreign && declared != FieldType.TEXT);
    }

    private static FieldType vote(Tally tally) {
        long numbers = tally.count(Kind.PADDED, Kind.INTEGER, Kind.NUMBER);
        long times = tally.count(Kind.DATE, Kind.TIMESTAMP);
        long most = Math.max(
                Math.max(numbers, times),
                Math.max(tally.count(Kind.BOOLEAN), tally.count(Kind.TEXT, Kind.FOREIGN, Kind.UNDECODED)));
        if (most == 0) {
            return FieldType.UNKNOWN;
        } else if (numbers == most) {
            boolean code = tally.count(Kind.PADDED) > 0 && tally.oneLength;
            return tally.count(Kind.NUMBER) > 0 ? FieldType.NUMBER : code ? FieldType.TEXT : FieldType.INTEGER;
        } else if (times == most) {
            return tally.count(Kind.TIMESTAMP) > 0 ? FieldType.TIMESTAMP : FieldType.DATE;
        }
        return tally.count(Kind.BOOLEAN) == most ? FieldType.BOOLEAN : FieldType.TEXT;
    }

    private String cell(Field stored) {
        String sql = stored.column(Field.Reading.TEXT).sql();
        List<String> words = options.nullValues();
        return words == null || words.isEmpty()
                ? sql
                : "CASE WHEN trim(" + sql + ") NOT IN ("
                        + words.stream().map(renderer.dialect()::text).collect(Collectors.joining(", ")) + ") THEN "
                        + sql + " END";
    }

    private String matches(String cell, Kind kind) {
        String pattern = kind == Kind.WORD && options.nullValues() != null ? "" : kind.pattern;
        return "(trim(" + cell + ") RLIKE " + renderer.dialect().text("\\A(?:" + pattern + ")\\z") + ")";
    }

    private static Stream<Field> withParts(Field field) {
        return Stream.concat(Stream.of(field), field.children().stream().flatMap(WrittenFields::withParts));
    }

    private static List<Field> replaced(List<Field> fields, Map<String, Field> typed) {
        return fields.stream()
                .map(field ->
                        field instanceof TypedField outer && !outer.children().isEmpty()
                                ? new TypedField(
                                        outer.renderer(),
                                        outer.dataset(),
                                        outer.name(),
                                        outer.id(),
                                        outer.sqlType(),
                                        outer.sql(),
                                        outer.presence(),
                                        replaced(outer.children(), typed))
                                : typed.getOrDefault(field.name(), field))
                .toList();
    }
}
