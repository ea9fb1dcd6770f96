package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A full scan of 100 Parquet files of which one changed, beside the first scan of them. */
final class ChangedFile implements Scenario {
    private static final int FILES = 100;

    @Override
    public String name() {
        return "changed-file";
    }

    /** A folder of 100 Parquet files that make up the benchmark's table, made once. */
    static Path parts(Rig rig, long rows) throws Exception {
        Path whole = rig.orders(rows, "parquet");
        Path folder = Files.createDirectories(rig.home().resolve("data").resolve("parts-" + rows));
        for (int part = 0; part < FILES; part++) {
            Path file = folder.resolve(String.format(Locale.ROOT, "%03d.parquet", part));
            if (!Files.exists(file)) {
                rig.duckDb("COPY (FROM " + Rig.literal(whole) + " WHERE order_id >= " + rows * part / FILES
                        + " AND order_id < " + rows * (part + 1) / FILES + ") TO " + Rig.literal(file));
            }
        }
        return folder;
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(100_000_000);
        Path folder = parts(rig, rows);
        String suite = Rig.suite(folder);
        String unique = "      - unique: order_id\n";
        Contender first = rig.assay(rig.project(name(), suite.replace(unique, "")), "scan");
        Path changed = folder.resolve("050.parquet");
        Contender again = first.after(() -> Files.write(changed, Files.readAllBytes(changed)));
        Contender apart = rig.assay(rig.project(name() + "-unique", suite), "scan", "--check", "order_id_unique");
        List<Timing> times = rig.race(first, again, apart);
        return List.of(Figure.speedUp(
                "20 checks, " + Numbers.count(rows) + " rows in 100 files, one changed",
                times.get(1),
                "`unique` apart " + times.get(2) + "; first scan",
                times.get(0),
                10));
    }
}
