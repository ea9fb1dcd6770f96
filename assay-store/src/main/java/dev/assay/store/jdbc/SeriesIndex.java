package dev.assay.store.jdbc;

import dev.assay.data.Partition;
import dev.assay.data.Strategy;
import dev.assay.store.MeasurementLog;
import dev.assay.store.SeriesKey;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The ids of series, by which their measurements are keyed. */
record SeriesIndex(Sql sql) {
    /** A series as its index names it. */
    record Name(String item, String check, Strategy strategy, String partition) {
        static Name of(SeriesKey key) {
            return new Name(
                    key.item(),
                    StoredText.key(key.check()),
                    key.strategy(),
                    StoredText.key(key.partition().key()));
        }
    }

    /** Adds the series that are new. */
    Map<SeriesKey, Long> idsOf(List<SeriesKey> keys) {
        Map<Name, Long> known = new HashMap<>();
        Map<String, Set<String>> checksByItem = new LinkedHashMap<>();
        keys.forEach(key -> checksByItem
                .computeIfAbsent(key.item(), item -> new LinkedHashSet<>())
                .add(StoredText.key(key.check())));
        checksByItem.forEach((item, checks) -> sql.listIn(
                        "SELECT check_key, strategy, partition_key, id FROM series WHERE item = ? AND check_key IN",
                        cells -> Map.entry(
                                new Name(item, cells.text(), cells.word(Strategy.class), cells.text()), cells.number()),
                        checks,
                        item)
                .forEach(entry -> known.put(entry.getKey(), entry.getValue())));

        Map<Name, SeriesKey> added = new LinkedHashMap<>();
        keys.stream()
                .filter(key -> !known.containsKey(Name.of(key)))
                .forEach(key -> added.putIfAbsent(Name.of(key), key));
        long id = added.isEmpty() ? 0 : sql.nextIds("series", added.size());
        for (Name name : added.keySet()) {
            known.put(name, id++);
        }
        sql.batch(
                "INSERT INTO series (id, item, check_key, strategy, partition_key, check_name, partition_values) VALUES (?, ?, ?, ?, ?, ?, ?)",
                added.entrySet(),
                entry -> {
                    Name name = entry.getKey();
                    return Sql.row(
                            known.get(name),
                            name.item(),
                            name.check(),
                            name.strategy(),
                            name.partition(),
                            entry.getValue().check(),
                            Packer.pack(entry.getValue().partition().values(), Packer::row));
                });
        return keys.stream()
                .collect(Collectors.toMap(key -> key, key -> Objects.requireNonNull(known.get(Name.of(key)))));
    }

    Map<Long, SeriesKey> seriesOf(MeasurementLog.Filter filter) {
        Where where = named(filter);
        Map<Long, SeriesKey> series = new LinkedHashMap<>();
        sql.each(
                "SELECT id, check_name, strategy, partition_values FROM series" + where.clause() + " ORDER BY id",
                cells -> series.put(
                        cells.number(),
                        new SeriesKey(
                                filter.item(),
                                cells.text(),
                                cells.word(Strategy.class),
                                new Partition(new Unpacker(cells.text()).row()))),
                where.arguments());
        return series;
    }

    static Where named(MeasurementLog.Filter filter) {
        return new Where()
                .and("item = ?", filter.item())
                .and("check_key = ?", filter.check() == null ? null : StoredText.key(filter.check()))
                .and("strategy = ?", filter.strategy())
                .and(
                        "partition_key = ?",
                        filter.partition() == null
                                ? null
                                : StoredText.key(filter.partition().key()));
    }
}
