package dev.assay.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The 21 checks beside pandera on Polars, in the {@code python3} on the PATH. */
final class Pandera implements Scenario {
    private static final String SCRIPT = "pandera_suite.py";

    @Override
    public String name() {
        return "pandera";
    }

    @Override
    public boolean onRequest() {
        return true;
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        Path folder = rig.folder(name());
        Files.writeString(folder.resolve(SCRIPT), Rig.resource(SCRIPT));
        List<Figure> figures = new ArrayList<>();
        for (Suite suite : List.of(Suite.PARQUET, Suite.CSV, Suite.SMALL)) {
            List<Timing> times = rig.race(
                    suite.assay(rig),
                    Contender.of(
                            folder, List.of("python3", SCRIPT, suite.data(rig).toString())));
            figures.add(Figure.speedUp(suite.work(rig), times.get(0), "pandera", times.get(1), 2));
        }
        return figures;
    }
}
