package dev.assay.engines.file;

import dev.assay.data.FieldType;
import dev.assay.engine.DataFile;
import dev.assay.engine.Engine;
import dev.assay.engine.FileOptions;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Column;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Schema;
import dev.assay.sql.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a dataset of text files. It starts from a sample and trusts that the rest is as tidy. A query that
 * proves it wrong fails; then it learns better, and has the query bound again.
 */
final class TextFiles {
    private static final int SAMPLED_CELLS = 10_000;
    private static final int FEWEST_SAMPLED_ROWS = 50;
    /** Each thing that is bound to an outdated schema is sent back once; a caller that never binds anew must not loop. */
    private static final int MOST_REREADS = 200;

    private final String dataset;
    private final List<DataFile> files;
    private final Workbench workbench;
    private final TextRows rows;

    private final Map<Integer, FieldType> declared;
    private final String alarm;
    private final List<Tally> tallies;
    private final Set<Integer> settled = new HashSet<>();
    private final Set<DataFile> readWhole = new HashSet<>();
    private final Map<List<DataFile>, String> relations = new HashMap<>();
    private final Map<Integer, TextField> fields = new HashMap<>();
    private Spelling spelling;
    private @Nullable Schema schema;
    private @Nullable CheckError unreadable;
    private int copies;
    private int rereads;

    TextFiles(String dataset, Listing listing, FileOptions options, Workbench workbench) {
        this.dataset = dataset;
        this.workbench = workbench;
        files = listing.files();
        rows = new TextRows(files, options, workbench);
        spelling = rows.spelling();
        declared = rows.names().declared(dataset, options.types());
        alarm = "The sample of " + dataset + " did not foresee a value of field ";
        int sampled = Math.max(
                FEWEST_SAMPLED_ROWS,
                Math.min(
                        Census.MOST_SAMPLED_ROWS,
                        SAMPLED_CELLS / Math.max(1, rows.names().size())));
        tallies = new ArrayList<>(Reread.untilSettled(
                () -> Census.ofSample(workbench, aliases(all()), Census.top(relation(files), sampled), spelling)));
        spelling = spelling.inViewOf(tallies);
        if (!tallies.isEmpty() && tallies.get(0).count() < sampled) {
            settled.addAll(all());
            readWhole.addAll(files);
        }
    }

    String dataset() {
        return dataset;
    }

    Engine engine() {
        return workbench.engine();
    }

    Schema schema() {
        Schema known = schema;
        if (known == null) {
            List<Field> outer = rows.names().tree((position, children) -> {
                TextField.Guess guess = settled.contains(position)
                        ? null
                        : new TextField.Guess(alarm + position + ".", () -> contradicted(position));
                TextField field = new TextField(place(position), tallies.get(position), spelling, guess, children);
                fields.put(position, field);
                return field;
            });
            known = new Schema(
                    dataset, outer, List.of(workbench.typedFields(dataset).fileName()));
            schema = known;
        }
        return known;
    }

    /** What follows FROM, for some of the files. */
    String relation(List<DataFile> some) {
        return relations.computeIfAbsent(
                some, key -> "(" + workbench.mark(new Reads(some, true)) + rows.select(some) + ")");
    }

    /** What follows FROM, for a query that gives the {@link #cells} of rows of these files. */
    String relation(List<DataFile> some, Query cells) {
        return "(" + workbench.mark(new Reads(some, false)) + engine().sql(cells) + ")";
    }

    List<Column> cells() {
        Stream<Column> ofFields =
                all().stream().map(i -> cell(rows.names().name(i), rows.names().alias(i)));
        return Stream.concat(ofFields, Stream.of(cell(Table.FILE_FIELD, TextRows.FILE_COLUMN)))
                .toList();
    }

    private Column cell(String field, String alias) {
        return new Column(dataset, field, alias, SqlType.TEXT, alias, null);
    }

    void verify() {
        settle(all());
    }

    Optional<Table.Malformed> malformed(List<DataFile> some) {
        List<DataFile> unread = rows.uncopied(some).stream()
                .filter(file -> !readWhole.contains(file))
                .toList();
        if (!unread.isEmpty()) {
            Reread.untilSettled(() -> workbench.rows("SELECT count(*) FROM " + relation(unread)));
        }
        long count = some.stream()
                .mapToLong(file -> rows.part(file).malformed().count())
                .sum();
        List<String> places = some.stream()
                .flatMap(file -> rows.part(file).malformed().firstLines().stream()
                        .map(line -> (files.size() > 1 ? file.name() + " " : "") + "line " + line))
                .limit(Rejects.KEPT)
                .toList();
        return count == 0 ? Optional.empty() : Optional.of(new Table.Malformed(count, places));
    }

    /** A file's type for a field is the dataset's, unless most of the file's own values are of another. */
    Map<String, FieldType> fieldsOf(DataFile file) {
        verify();
        schema();
        List<Integer> present = all().stream()
                .filter(i -> rows.has(file, i) && !rows.names().isNested(i))
                .toList();
        List<Integer> mixed = present.stream()
                .filter(i -> files.size() > 1 && field(i).type() != FieldType.TEXT && field(i).isUntidy())
                .toList();
        List<Tally> own = census(mixed, relation(List.of(file)));
        Map<String, FieldType> types = new LinkedHashMap<>();
        for (int position : present) {
            FieldType type = field(position).type();
            if (mixed.contains(position)) {
                FieldType here = new TextField(
                                place(position), own.get(mixed.indexOf(position)), spelling, null, List.of())
                        .type();
                boolean fits = here == FieldType.UNKNOWN
                        || here.isNumeric() && type.isNumeric()
                        || here.isTime() && type.isTime();
                type = fits ? type : here;
            }
            types.put(rows.names().name(position), type);
        }
        return types;
    }

    private TextField field(int position) {
        return Objects.requireNonNull(fields.get(position));
    }

    private TextField.Place place(int position) {
        return new TextField.Place(
                dataset,
                rows.names().name(position),
                rows.names().alias(position),
                rows.kinds(position),
                declared.get(position));
    }

    private List<Integer> all() {
        return IntStream.range(0, rows.names().size()).boxed().toList();
    }

    private List<Tally> census(List<Integer> positions, String from) {
        return Census.ofAll(
                workbench,
                aliases(positions),
                positions.stream().map(tallies::get).toList(),
                from,
                spelling);
    }

    private List<String> aliases(List<Integer> positions) {
        return positions.stream().map(rows.names()::alias).toList();
    }

    /** The first time, only fields that are known to need it are counted; the second time all, so there is no third. */
    private void contradicted(int position) {
        if (!settled.contains(position)) {
            schema();
            boolean first = settled.isEmpty();
            settle(all().stream()
                    .filter(i -> !first || i == position || field(i).isUntidy())
                    .toList());
        }
        throw reread();
    }

    private void settle(List<Integer> positions) {
        List<Integer> open = positions.stream()
                .filter(position -> !settled.contains(position))
                .toList();
        List<Tally> counted = Reread.untilSettled(() -> census(open, relation(files)));
        for (int i = 0; i < open.size(); i++) {
            tallies.set(open.get(i), counted.get(i));
            settled.add(open.get(i));
            schema = null;
        }
    }

    private RuntimeException reread() {
        return ++rereads > MOST_REREADS
                ? FileErrors.of("The fields of " + dataset + " could not be settled. Set types for them.")
                : new Reread(dataset);
    }

    /** The first time, only the file that DuckDB names is copied; the second time all. */
    private void copy(List<DataFile> suspects, String message) {
        List<DataFile> named = suspects.stream()
                .filter(file -> message.contains(file.path().toString()))
                .toList();
        try {
            rows.copy(copies++ > 0 || named.isEmpty() ? suspects : named);
        } catch (CheckError failure) {
            unreadable = failure;
            throw failure;
        } finally {
            relations.clear();
            // A new schema tells whoever holds the old source that it is outdated.
            schema = null;
        }
    }

    private final class Reads implements Workbench.Watcher {
        private final List<DataFile> some;
        private final List<DataFile> uncopied;

        private final boolean everyRow;

        Reads(List<DataFile> some, boolean everyRow) {
            this.everyRow = everyRow;
            this.some = some;
            uncopied = rows.uncopied(some);
        }

        @Override
        public void succeeded(boolean whole) {
            Listing.requireUnchanged(uncopied);
            if (whole && everyRow) {
                readWhole.addAll(some);
            }
        }

        @Override
        public void failed(String message) {
            Listing.requireUnchanged(uncopied);
            Matcher raised = Pattern.compile(Pattern.quote("Invalid Input Error: " + alarm) + "(\\d+)\\.")
                    .matcher(message);
            if (raised.find()) {
                contradicted(Integer.parseInt(raised.group(1)));
            }
            boolean parsing = Stream.of(
                            "CSV Error", "CSV Parser", "CSV Reader", "CSV File", "IO Error", "Invalid unicode")
                    .anyMatch(message::contains);
            if (parsing && !uncopied.isEmpty()) {
                if (unreadable != null) {
                    throw unreadable;
                }
                if (rows.uncopied(some).equals(uncopied)) {
                    copy(uncopied, message);
                }
                throw reread();
            }
        }
    }
}
