package dev.assay.importer;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.error.InvalidInput;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One use of a generic dbt test, with its configuration. An argument that nothing reads keeps it from being carried over. */
final class DbtTest {
    private static final Set<String> SETTINGS = Set.of(
            "name",
            "test_name",
            "description",
            "arguments",
            "config",
            "severity",
            "where",
            "enabled",
            "error_if",
            "warn_if",
            "tags",
            "meta",
            "store_failures",
            "store_failures_as",
            "schema",
            "database",
            "alias",
            "quote",
            "quote_values",
            "quote_columns");
    private static final Pattern MORE_THAN = Pattern.compile("\\s*(?:(>=?)\\s*(\\d{1,18})|(?:!=|<>)\\s*0)\\s*");

    private final DbtReader reader;
    private final String dataset;
    private final String column;
    private final String kind;
    private final Foreign body;
    private final Set<String> read = new HashSet<>(SETTINGS);

    private DbtTest(DbtReader reader, String dataset, String column, String kind, Foreign body) {
        this.reader = reader;
        this.dataset = dataset;
        this.column = column;
        this.kind = kind;
        this.body = body;
    }

    /** A test is a name, a map from its name to its keys, or a map with {@code test_name}. */
    static DbtTest of(DbtReader reader, String dataset, String column, Foreign entry) {
        if (!entry.isMap()) {
            return new DbtTest(reader, dataset, column, entry.text(), new Foreign(Node.Scalar.NULL, entry.key()));
        }
        if (entry.get("test_name").isPresent()) {
            return new DbtTest(reader, dataset, column, entry.get("test_name").text(), entry);
        }
        if (entry.keys().size() != 1) {
            throw entry.refusal("must name one test in each entry. Indent the test's arguments further.");
        }
        return new DbtTest(
                reader,
                dataset,
                column,
                entry.keys().get(0),
                entry.get(entry.keys().get(0)));
    }

    String kind() {
        return kind;
    }

    String dataset() {
        return dataset;
    }

    /** Empty for a test of the whole model. */
    String columnOrNone() {
        return argument("column_name").text(column);
    }

    String column() {
        String name = columnOrNone();
        if (name.isEmpty() || (!name.equals(column) && name.matches(".*[(|].*"))) {
            throw new InvalidInput("It needs a 'column_name' that is a plain field.");
        }
        return name;
    }

    Foreign argument(String name) {
        read.add(name);
        return body.get("arguments").get(name).or(body.get(name));
    }

    /** The dataset that the argument refers to. */
    String reference(String name) {
        return reader.dataset(argument(name));
    }

    List<Node.Mapping> checks() {
        if (!setting("enabled").flag(true)) {
            throw new InvalidInput("It is not enabled.");
        }
        boolean warnsOnly =
                switch (setting("severity").text("error").toLowerCase(Locale.ROOT)) {
                    case "warn" -> true;
                    case "error" -> false;
                    default -> throw setting("severity").refusal("must be warn or error.");
                };
        Node.Mapping check = tolerating(DbtRules.check(this), warnsOnly);
        List<String> filters = Stream.of(setting("where"), argument("row_condition"), argument("from_condition"))
                .filter(Foreign::isPresent)
                .map(Foreign::text)
                .toList();
        if (!filters.isEmpty()) {
            check = check.with(
                    "filter", filters.size() == 1 ? filters.get(0) : "(" + String.join(") AND (", filters) + ")");
        }
        if (Documents.toJson(check).matches("(?s).*\\{[{%].*")) {
            throw new InvalidInput("It holds Jinja, which only dbt can fill in.");
        }
        Stream.of(body, body.get("arguments"), body.get("config"))
                .flatMap(keys -> keys.keys().stream())
                .filter(key -> !read.contains(key))
                .findFirst()
                .ifPresent(key -> {
                    throw new InvalidInput("Its '" + key + "' has no counterpart.");
                });
        check = Forms.with(
                Forms.with(Forms.with(check, "name", body.get("name")), "description", body.get("description")),
                "tags",
                setting("tags"));
        return List.of(warnsOnly ? check.with("severity", "warn") : check);
    }

    private Foreign setting(String key) {
        return DbtReader.setting(body, key);
    }

    /** With {@code error_if} or {@code warn_if}, the check counts what dbt counts, and a range judges that. */
    private Node.Mapping tolerating(Node.Mapping strict, boolean warnsOnly) {
        long warnAbove = allowed(setting("warn_if"));
        long failAbove = warnsOnly ? warnAbove : allowed(setting("error_if"));
        if (failAbove == 0) {
            return strict;
        }
        Node.Mapping counted =
                DbtRules.failures(this).with("name", column() + "_" + kind).with("max", Node.of(failAbove));
        return warnAbove < failAbove ? counted.with("soft_max", Node.of(warnAbove)) : counted;
    }

    private static long allowed(Foreign condition) {
        Matcher parts = MORE_THAN.matcher(condition.text("!=0"));
        if (!parts.matches()) {
            throw condition.refusal("can only be carried over as '>N', '>=N' or '!=0'.");
        }
        return parts.group(1) == null
                ? 0
                : Long.parseLong(parts.group(2)) - (parts.group(1).equals(">=") ? 1 : 0);
    }
}
