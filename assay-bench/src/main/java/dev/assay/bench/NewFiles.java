package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An incremental scan of one new Parquet file among 100, beside a full scan of them. */
final class NewFiles implements Scenario {
    @Override
    public String name() {
        return "new-files";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(100_000_000);
        Path folder = ChangedFile.parts(rig, rows);
        Path newest = folder.resolve("099.parquet");
        Path project = rig.project(name(), Rig.suite(folder));
        Contender full = rig.assay(rig.project(name() + "-full", Rig.suite(folder)), "scan");
        Contender incremental = rig.assay(project, "scan", "--incremental", "--advance");
        incremental.run();
        List<Timing> times = rig.race(incremental.after(() -> Files.write(newest, Files.readAllBytes(newest))), full);
        return List.of(Figure.slowDown(
                "21 checks, " + Numbers.count(rows) + " rows in 100 files, incremental scan of one",
                times.get(0),
                "full scan",
                times.get(1),
                0.2));
    }
}
