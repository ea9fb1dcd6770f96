package dev.assay.profile;

import dev.assay.data.FieldType;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.profile.FieldProfile.Counts;
import dev.assay.profile.FieldProfile.Frequencies;
import dev.assay.profile.FieldProfile.Spread;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Profiles the fields of one table, in whatever engine holds it. Only aggregates and a bounded list of values leave it. */
final class Profiler {
    /**
     * Numbers of different values at which the way of working changes.
     *
     * @param kept up to this many are part of the profile
     * @param listed up to this many are fetched and worked on here
     * @param exact beyond this many, the embedded engine estimates
     */
    record Limits(int kept, int listed, long exact) {
        static final Limits USUAL = new Limits(100, 10_000, 2_000_000);
        static final Limits KEEPING_ALL = new Limits(10_000, 10_000, 2_000_000);
    }

    private static final int MANY_FIELDS = 50;
    private static final long MOST_CELLS_COPIED = 100_000_000;

    private final Table table;
    private final ZoneId zone;
    private final Limits limits;
    private final Predicate<Field> masked;
    private final ProfileControl control;
    private final Map<String, FieldColumns> columns = new LinkedHashMap<>();
    private long rows;

    /** The table must have been verified. */
    Profiler(Table table, ZoneId zone, Limits limits, Predicate<Field> masked, ProfileControl control) {
        this.table = table;
        this.zone = zone;
        this.limits = limits;
        this.masked = masked;
        this.control = control;
    }

    Profile profile(String item, Instant at, List<Field> fields) {
        fields.forEach(this::locate);
        Relation from =
                table.engine() instanceof EmbeddedEngine embedded && isWorthCopying() ? copy(embedded) : table.source();
        rows = count(from, Exprs.TRUE);
        List<FieldProfile> profiles = fields.stream().map(this::profile).toList();
        return new Profile(
                null,
                item,
                at,
                rows,
                table.malformed().map(Table.Malformed::count).orElse(0L),
                profiles);
    }

    private void locate(Field field) {
        columns.put(field.name(), FieldColumns.of(table, field));
        field.children().forEach(this::locate);
    }

    /** Each field takes a query or more. Each would parse a text file anew, or work through a wide file's footer. */
    private boolean isWorthCopying() {
        if (table.access() == Table.Access.PARSED) {
            return !columns.isEmpty();
        }
        return columns.size() > MANY_FIELDS && count(table.source(), Exprs.TRUE) <= MOST_CELLS_COPIED / columns.size();
    }

    private Relation copy(EmbeddedEngine embedded) {
        List<Expr> reads = columns.values().stream()
                .flatMap(FieldColumns::reads)
                .distinct()
                .toList();
        Table copy = embedded.copy("profile copy", embedded, Query.Select.of(reads, table.source()), null);
        Map<Expr, Expr> copied = new HashMap<>();
        List<Field> fields = copy.schema().fields();
        for (int i = 0; i < reads.size(); i++) {
            Field field = fields.get(i);
            copied.put(
                    reads.get(i),
                    Exprs.read(field, field.type() == FieldType.NESTED ? Field.Reading.PRESENCE : Field.Reading.VALUE));
        }
        columns.replaceAll(
                (name, field) -> field.moved(copy.source(), read -> Objects.requireNonNull(copied.get(read))));
        return copy.source();
    }

    private FieldProfile profile(Field field) {
        control.reach(field.name());
        FieldColumns read = Objects.requireNonNull(columns.get(field.name()));
        FieldProfile own = figures(read);
        return (masked.test(field) ? own.hidden() : own)
                .withParts(field.children().stream().map(this::profile).toList());
    }

    private FieldProfile figures(FieldColumns field) {
        if (field.type() == FieldType.NESTED || field.type() == FieldType.UNKNOWN) {
            return presence(field, null);
        }
        try {
            return new Figures(field, values(field), zone).profile(rows, limits.kept());
        } catch (CheckError error) {
            control.throwIfCancelled();
            if (error.kind() != CheckError.Kind.EXPRESSION) {
                throw error;
            }
            return presence(field, "Its values could not be summed up: " + error.getMessage());
        }
    }

    private FieldProfile presence(FieldColumns field, @Nullable String note) {
        boolean valueless = field.type() == FieldType.UNKNOWN;
        Counts counts =
                new Counts(count(field.from(), Exprs.isNull(field.key())), 0, 0, valueless ? Long.valueOf(0) : null);
        return new FieldProfile(
                field.field().name(),
                valueless ? FieldType.TEXT : field.type(),
                false,
                note,
                counts,
                Spread.NONE,
                Frequencies.NONE,
                Set.of(),
                List.of());
    }

    private Values values(FieldColumns field) {
        Groups groups = Groups.of(field, Exprs.TRUE);
        if (rows > limits.listed() && field.engine() instanceof EmbeddedEngine embedded) {
            Optional<Values> sampled = rows > limits.exact()
                    ? SampledValues.ifMoreThan(limits.exact(), field, rows, embedded)
                    : Optional.empty();
            if (sampled.isPresent()) {
                return sampled.get();
            }
            groups = groups.kept(embedded, "profile groups");
            if (count(groups.from(), Exprs.TRUE) > limits.listed()) {
                return new GroupedValues(groups, field.type());
            }
        }
        Optional<ListedValues> listed = ListedValues.of(groups, limits.listed(), new Scale(field.type(), zone));
        return listed.isPresent() ? listed.get() : new GroupedValues(groups, field.type());
    }

    private long count(Relation from, Expr condition) {
        return table.engine()
                .query(Query.Select.of(List.of(Exprs.countIf(condition)), from), null)
                .get(0)
                .get(0)
                .asCount();
    }
}
