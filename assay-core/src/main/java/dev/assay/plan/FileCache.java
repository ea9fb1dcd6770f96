package dev.assay.plan;

import dev.assay.data.Value;
import dev.assay.data.ValueOrder;
import dev.assay.engine.DataFile;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.sql.Cells;
import dev.assay.sql.Column;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.sql.Trees;
import dev.assay.sql.Types;
import dev.assay.text.Digest;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, for each file of a Parquet dataset, the parts of totals that can be merged, so that a scan reads only the files
 * that changed. A part is reused only for the same file stamp and the same SQL, in which the clock is a literal.
 */
public final class FileCache implements FileStates {
    private final CacheFolder folder;
    private final ZoneId zone;
    private final long leastRows;
    private final Predicate<Column> masked;

    /** With {@code keeps} off, it reads what earlier scans left and writes nothing. */
    public FileCache(Path folder, boolean keeps, ZoneId zone, long leastRows, Predicate<Column> masked) {
        this.folder = new CacheFolder(folder, keeps, zone);
        this.zone = zone;
        this.leastRows = leastRows;
        this.masked = masked;
    }

    @Override
    public Map<Need, Answer> answer(Table table, List<Need> needs, Planner planner) {
        if (!applies(table)) {
            return Map.of();
        }
        Map<Need.Total, List<Need.Total>> partsOf = new LinkedHashMap<>();
        for (Need need : needs) {
            if (need instanceof Need.Total total && !parts(total).isEmpty()) {
                partsOf.put(total, parts(total));
            }
        }
        Map<Need.Total, Collection<Value>> values = perFile(
                table,
                partsOf.values().stream().flatMap(List::stream).distinct().toList(),
                planner);
        Map<Need, Answer> answers = new HashMap<>();
        partsOf.forEach((total, parts) -> {
            if (values.keySet().containsAll(parts)) {
                List<Value> merged = parts.stream()
                        .map(part -> merge(part, Objects.requireNonNull(values.get(part))))
                        .toList();
                answers.put(total, Answer.of(merged.size() == 1 ? merged.get(0) : mean(merged.get(0), merged.get(1))));
            }
        });
        return answers;
    }

    private boolean applies(Table table) {
        return table.access() == Table.Access.COLUMNAR
                && table.files().size() > 1
                && table.provenRows().orElse(Long.MAX_VALUE) >= leastRows
                && table.schema().hidden().stream()
                        .anyMatch(field -> field.name().equals(Table.FILE_FIELD))
                && table.source().joins().isEmpty()
                && Conditions.dependsOnRowsAlone(table.source().where());
    }

    /** What to keep for each file; none if the total cannot be merged exactly, as a sum of doubles cannot. */
    private List<Need.Total> parts(Need.Total total) {
        if (total.scope().isGrouped()
                || !(total.aggregate() instanceof Expr.Aggregate aggregate)
                || aggregate.distinct()
                || !total.expressions().stream().allMatch(Conditions::dependsOnRowsAlone)) {
            return List.of();
        }
        if (aggregate.function().equals("count")) {
            return List.of(total);
        }
        if (aggregate.arguments().size() != 1
                || Trees.columns(aggregate.arguments().get(0)).stream().anyMatch(masked)) {
            return List.of();
        }
        SqlType type = Types.typeOf(aggregate.arguments().get(0));
        boolean exact = type == SqlType.INTEGER || type == SqlType.DECIMAL;
        return switch (aggregate.function()) {
            case "min", "max" -> type.isNumeric() || type.isTime() ? List.of(total) : List.of();
            case "sum" -> exact ? List.of(total) : List.of();
            case "avg" -> exact ? List.of(as("sum", aggregate, total), as("count", aggregate, total)) : List.of();
            default -> List.of();
        };
    }

    private static Need.Total as(String function, Expr.Aggregate aggregate, Need.Total total) {
        return new Need.Total(
                total.scope(),
                total.condition(),
                new Expr.Aggregate(function, aggregate.arguments(), false, aggregate.filter()));
    }

    /** Each part's value in every file. A part that fails is left out, and so falls to the usual plan. */
    private Map<Need.Total, Collection<Value>> perFile(Table table, List<Need.Total> parts, Planner planner) {
        Map<DataFile, String> stamps = new LinkedHashMap<>();
        table.files()
                .forEach(file -> stamps.put(file, Digest.of(file.path() + "\n" + file.name() + "\n" + file.stamp())));
        Map<List<DataFile>, Table> subsets = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Need.Total part : parts) {
            String key = key(part);
            Map<String, Value> known = folder.read(key);
            List<DataFile> unknown = table.files().stream()
                    .filter(file -> !known.containsKey(stamps.get(file)))
                    .toList();
            entries.add(new Entry(
                    part,
                    key,
                    known,
                    unknown.isEmpty() ? null : byFile(part, subsets.computeIfAbsent(unknown, table::only))));
        }
        planner.run(
                entries.stream().map(Entry::unknown).filter(Objects::nonNull).toList());
        Map<Need.Total, Collection<Value>> values = new HashMap<>();
        for (Entry entry : entries) {
            try {
                Answer fresh = entry.unknown() == null ? Answer.of(Value.MISSING) : planner.answer(entry.unknown());
                Map<String, Value> current = new LinkedHashMap<>();
                stamps.forEach((file, stamp) -> current.put(
                        stamp, entry.known().getOrDefault(stamp, fresh.in(List.of(Value.of(file.name()))))));
                // Infinities come as text, and do not sort among the other values.
                if (current.values().stream().noneMatch(Value.Text.class::isInstance)) {
                    folder.write(entry.key(), current, !current.equals(entry.known()));
                    values.put(entry.part(), current.values());
                }
            } catch (CheckError failed) {
                values.remove(entry.part());
            }
        }
        folder.forgetUnused();
        return values;
    }

    private record Entry(Need.Total part, String key, Map<String, Value> known, Need.@Nullable Total unknown) {}

    private static Need.Total byFile(Need.Total part, Table files) {
        Expr file = Exprs.read(files.schema().field(Table.FILE_FIELD), Field.Reading.VALUE);
        Scope scope = new Scope(
                files,
                part.scope().filter(),
                List.of(file),
                files.files().size(),
                part.scope().limit());
        return new Need.Total(scope, part.condition(), part.aggregate());
    }

    /** The part's SQL without the list of files, and the types that the files together give its columns. */
    private String key(Need.Total part) {
        Relation.Source all = part.scope().table().source();
        Query query = Query.Select.of(
                        List.of(part.aggregate()),
                        Relation.Source.of(all.dataset(), "files").narrowed(all.where()))
                .where(part.rows());
        String types = Trees.columns(query).stream()
                .map(column -> column.type().name())
                .collect(Collectors.joining(" "));
        return Digest.of(String.join(
                "\n",
                all.dataset(),
                zone.getId(),
                types,
                part.scope().table().engine().sql(query)));
    }

    private static Value merge(Need.Total part, Collection<Value> values) {
        Stream<Value> present = values.stream().filter(value -> !value.isMissing());
        return switch (((Expr.Aggregate) part.aggregate()).function()) {
            case "count" -> Value.of(present.mapToLong(Value::asCount).sum());
            case "min" -> present.min(ValueOrder.VALUES).orElse(Value.MISSING);
            case "max" -> present.max(ValueOrder.VALUES).orElse(Value.MISSING);
            default ->
                Value.of(present.flatMap(value -> value.asNumber().stream())
                        .reduce(BigDecimal::add)
                        .orElse(null));
        };
    }

    private static Value mean(Value sum, Value count) {
        return sum.asNumber()
                .map(total -> Cells.quotient(total, BigDecimal.valueOf(count.asCount())))
                .orElse(Value.MISSING);
    }
}
