package dev.assay.store.jdbc;

import dev.assay.data.FieldType;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.FieldProfile.Bin;
import dev.assay.profile.FieldProfile.Counts;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequencies;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.profile.FieldProfile.Spread;
import dev.assay.profile.Profile;
import dev.assay.store.ProfileLog;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

record JdbcProfileLog(Sql sql) implements ProfileLog {
    @Override
    public Profile add(Profile profile) {
        long id = sql.nextIds("profiles", 1);
        sql.update(
                "INSERT INTO profiles (id, item, at, row_count, malformed, names, fields) VALUES (?, ?, ?, ?, ?, ?, ?)",
                id,
                StoredText.key(profile.item()),
                profile.at(),
                profile.rows(),
                profile.malformed(),
                Packer.pack(
                        profile,
                        (out, whole) ->
                                out.text(whole.item()).list(whole.allFields(), (to, field) -> to.text(field.name()))),
                packFields(profile));
        return profile.withId(id);
    }

    @Override
    public List<Entry> list(String item) {
        return sql.list(
                "SELECT id, at, row_count FROM profiles WHERE item = ? ORDER BY id DESC",
                cells -> new Entry(cells.number(), cells.time(), cells.number()),
                StoredText.key(item));
    }

    @Override
    public Optional<Profile> find(String item, long id) {
        return sql.first(
                "SELECT at, row_count, malformed, fields FROM profiles WHERE item = ? AND id = ?",
                cells -> new Profile(
                        id,
                        item,
                        cells.time(),
                        cells.number(),
                        cells.number(),
                        new Unpacker(cells.text()).list(JdbcProfileLog::field)),
                StoredText.key(item),
                id);
    }

    @Override
    public Map<String, List<String>> fieldNames() {
        Map<String, List<String>> names = new LinkedHashMap<>();
        sql.each(
                "SELECT names FROM profiles WHERE id IN (SELECT max(id) FROM profiles GROUP BY item) ORDER BY id",
                cells -> {
                    Unpacker in = new Unpacker(cells.text());
                    names.put(in.text(), in.texts());
                });
        return names;
    }

    @Override
    public void prune(Instant before) {
        sql.update(
                "DELETE FROM profiles WHERE at < ? AND id NOT IN (SELECT max(id) FROM profiles GROUP BY item)", before);
    }

    void hide(String item, Predicate<String> hides) {
        for (Entry entry : list(item)) {
            Profile hidden = find(item, entry.id()).orElseThrow().hiding(hides);
            sql.update("UPDATE profiles SET fields = ? WHERE id = ?", packFields(hidden), entry.id());
        }
    }

    private static String packFields(Profile profile) {
        return Packer.pack(profile.fields(), (out, fields) -> out.list(fields, JdbcProfileLog::pack));
    }

    private static void pack(Packer out, FieldProfile field) {
        Counts counts = field.counts();
        Spread spread = field.spread();
        Frequencies frequencies = field.frequencies();
        out.text(field.name()).word(field.type()).truth(field.masked()).text(field.note());
        out.number(counts.missing())
                .number(counts.empty())
                .number(counts.mistyped())
                .optional(counts.distinct(), Packer::number);
        out.value(spread.min())
                .value(spread.max())
                .decimal(spread.mean())
                .decimal(spread.stddev())
                .list(spread.quartiles(), Packer::value);
        out.optional(spread.shortest(), Packer::number).optional(spread.longest(), Packer::number);
        out.list(
                spread.histogram(),
                (to, bin) -> to.value(bin.from()).value(bin.to()).number(bin.count()));
        for (List<Frequency> list :
                List.of(frequencies.top(), frequencies.bottom(), frequencies.all(), frequencies.shapes())) {
            out.list(list, (to, one) -> to.value(one.value()).number(one.count()));
        }
        out.list(field.estimates(), Packer::word).list(field.parts(), JdbcProfileLog::pack);
    }

    private static FieldProfile field(Unpacker in) {
        return new FieldProfile(
                in.text(),
                in.word(FieldType.class),
                in.truth(),
                in.textOrNull(),
                new Counts(in.number(), in.number(), in.number(), in.optional(Unpacker::number)),
                new Spread(
                        in.value(),
                        in.value(),
                        in.decimalOrNull(),
                        in.decimalOrNull(),
                        in.list(Unpacker::value),
                        in.optional(Unpacker::number),
                        in.optional(Unpacker::number),
                        in.list(bin -> new Bin(bin.value(), bin.value(), bin.number()))),
                new Frequencies(frequencies(in), frequencies(in), frequencies(in), frequencies(in)),
                Set.copyOf(in.list(figure -> figure.word(Figure.class))),
                in.list(JdbcProfileLog::field));
    }

    private static List<Frequency> frequencies(Unpacker in) {
        return in.list(one -> new Frequency(one.value(), one.number()));
    }
}
