package dev.assay.incremental;

import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import dev.assay.project.Dataset;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Operator;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.sql.SqlType;
import dev.assay.store.MarkLog;
import dev.assay.store.MarkLog.Entry;
import dev.assay.store.MarkLog.Position;
import dev.assay.store.Store;
import dev.assay.text.Numbers;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the rows above the highest value of a field that the last scan saw, and notices rows that came late. */
record ByField(String item, Table table, String name, Expr.Read field, ZoneId zone) implements Increments {
    static ByField of(Dataset dataset, Table table, Field field, ZoneId zone) {
        if (field.type() == FieldType.BOOLEAN || field.type() == FieldType.NESTED) {
            throw new CheckError("The incremental field " + field.name() + " is "
                    + field.type().word() + ", and so cannot rise. Name a time or a number in 'incremental'.");
        }
        if (dataset.mask().stream()
                .map(table.schema()::find)
                .flatMap(Optional::stream)
                .anyMatch(masked -> masked.name().equals(field.name()))) {
            throw new CheckError(
                    "The incremental field " + field.name()
                            + " is masked, but its highest value would have to be stored. Take it out of 'mask', or name another field in 'incremental'.");
        }
        return new ByField(
                dataset.name(),
                table,
                field.name(),
                new Expr.Read(Relation.Source.SELF, field.column(Field.Reading.VALUE)),
                zone);
    }

    @Override
    public Batch next(Store store, Instant at) {
        Optional<Entry> last =
                store.read(transaction -> transaction.marks().before(item, at)).filter(this::fits);
        Optional<Entry> firstTry =
                store.read(transaction -> transaction.marks().at(item, at)).filter(this::fits);
        Position old = last.map(Entry::position).orElse(Position.NONE);
        // A rerun stops where its first try did. What came since belongs to a later scan.
        Expr markable = firstTry.map(
                        entry -> is(Operator.LESS_OR_EQUAL, entry.position().high()))
                .orElseGet(() -> notAfter(at));
        Expr within = firstTry.isEmpty()
                ? Exprs.TRUE
                : Exprs.or(Exprs.isNull(field), Exprs.or(markable, Exprs.not(notAfter(at))));

        List<Value> found = ask(List.of(
                highest(markable),
                Exprs.countIf(markable),
                Exprs.countIf(is(Operator.LESS, old.high())),
                Exprs.countIf(is(Operator.EQUAL, old.high()))));
        Position current =
                new Position(old.high(), found.get(2).asCount(), found.get(3).asCount());
        Position reached = found.get(0).isMissing() || found.get(0).equals(old.high())
                ? current
                : position(found.get(0), found.get(1).asCount());

        Expr rows = old.high().isMissing()
                ? Exprs.TRUE
                : Exprs.or(
                        is(current.rowsAt() > old.rowsAt() ? Operator.GREATER_OR_EQUAL : Operator.GREATER, old.high()),
                        Exprs.isNull(field));
        boolean fell = !found.get(0).isMissing()
                && current.rowsAt() == 0
                && found.get(1).asCount() == current.rowsBelow();
        String note = last.map(entry -> whyAllRows(entry, current, fell)).orElse(null);
        boolean moved = note != null || !reached.equals(old);
        return new Batch(
                table,
                Exprs.and(rows, within),
                note == null ? Exprs.and(rows, within) : within,
                note,
                (transaction, advance) -> {
                    transaction.marks().remove(item, at, at);
                    if (advance && moved) {
                        transaction.marks().add(item, new Entry(at, name, reached, false));
                    }
                });
    }

    /** Null when row rules can keep to the new rows. */
    private @Nullable String whyAllRows(Entry last, Position current, boolean fell) {
        long late = current.rowsBelow() - last.position().rowsBelow();
        if (last.backfilled()) {
            return Batch.AFTER_BACKFILL;
        }
        if (late > 0) {
            return "All rows were read, since " + Numbers.count(late, "row") + " came late, with " + name
                    + " below the last scan's mark.";
        }
        return fell ? "All rows were read, since the highest " + name + " fell below the last scan's mark." : null;
    }

    /** Only the last two are left: one for the next scan, and one for a scan at the very end of the last period. */
    @Override
    public Consumer<MarkLog> backfilled(Expr time, List<ZonedDateTime> ends) {
        List<ZonedDateTime> last = ends.subList(Math.max(0, ends.size() - 2), ends.size());
        List<Expr> known = last.stream()
                .map(end -> Exprs.and(before(time, end), notAfter(end.toInstant())))
                .toList();
        List<Value> highs = ask(known.stream().map(this::highest).toList());
        // No scan needs the rows below such a mark counted: row rules read them all.
        List<Value> counts = ask(IntStream.range(0, last.size())
                .mapToObj(i -> Exprs.countIf(Exprs.and(known.get(i), is(Operator.EQUAL, highs.get(i)))))
                .toList());
        return marks -> IntStream.range(0, last.size())
                .forEach(i -> marks.add(
                        item,
                        new Entry(
                                last.get(i).toInstant(),
                                name,
                                new Position(highs.get(i), 0, counts.get(i).asCount()),
                                true)));
    }

    private static Expr before(Expr time, ZonedDateTime end) {
        return Exprs.binary(time, Operator.LESS, Exprs.literal(new Value.Timestamp(end.toOffsetDateTime())));
    }

    private Position position(Value high, long rowsUpToIt) {
        Expr atHigh = is(Operator.EQUAL, high);
        long rowsAt = table.engine()
                .query(
                        Query.Select.of(List.of(Exprs.COUNT_ROWS), table.source())
                                .where(atHigh),
                        null)
                .get(0)
                .get(0)
                .asCount();
        return new Position(high, rowsUpToIt - rowsAt, rowsAt);
    }

    /** A mark of another field, or from when the field had another type, says nothing about these rows. */
    private boolean fits(Entry entry) {
        Value high = entry.position().high();
        SqlType type = field.column().type();
        boolean isTime = high instanceof Value.Date || high instanceof Value.Timestamp;
        return entry.field().equals(name)
                && (isTime
                        ? type.isTime()
                        : high instanceof Value.Num
                                ? type.isNumeric()
                                : high instanceof Value.Text && type == SqlType.TEXT);
    }

    /** A time mark never passes the scan's time, or one row dated far ahead would hide all later ones. */
    private Expr notAfter(Instant at) {
        ZonedDateTime now = at.atZone(zone);
        return switch (field.column().type()) {
            case DATE -> is(Operator.LESS_OR_EQUAL, new Value.Date(now.toLocalDate()));
            case TIMESTAMP -> is(Operator.LESS_OR_EQUAL, new Value.Timestamp(now.toOffsetDateTime()));
            default -> Exprs.isNotNull(field);
        };
    }

    private Expr highest(Expr among) {
        return new Expr.Aggregate("max", List.of(field), false, among);
    }

    private Expr is(Operator operator, Value value) {
        return value.isMissing() ? Exprs.FALSE : Exprs.binary(field, operator, Exprs.literal(value));
    }

    private List<Value> ask(List<Expr> aggregates) {
        return table.engine()
                .query(Query.Select.of(aggregates, table.source()), null)
                .get(0);
    }
}
