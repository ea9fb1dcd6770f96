package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.util.List;

/** A profile beside DuckDB's {@code SUMMARIZE}, which says less. */
final class ProfileSpeed implements Scenario {
    @Override
    public String name() {
        return "profile";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(20_000_000);
        Path data = rig.orders(rows, "parquet");
        List<Timing> times = rig.race(
                rig.assay(rig.folder(name()), "profile", data.toString()),
                rig.handWritten(name() + "-summarize", data, "SUMMARIZE orders;\n"));
        String work = "Profile of " + Numbers.count(rows) + " parquet rows";
        return List.of(
                Figure.speedUp(work, times.get(0), "SUMMARIZE", times.get(1), 1),
                Figure.atMost(work + ": memory", "", (double) times.get(0).megabytes(), " MB", 2000));
    }
}
