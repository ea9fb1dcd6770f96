package dev.assay.bench;

import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Ten times the rows with the JVM and the engine set as they would set themselves on a small machine. The files take 12 GB. */
final class Growth implements Scenario {
    @Override
    public String name() {
        return "growth";
    }

    @Override
    public boolean onRequest() {
        return true;
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        List<Figure> figures = new ArrayList<>(tenfold(rig, "parquet", 20_000_000, 4));
        figures.addAll(tenfold(rig, "csv", 5_000_000, 2));
        return figures;
    }

    private List<Figure> tenfold(Rig rig, String format, long rows, int gigabytes) throws Exception {
        List<Timing> times = rig.race(
                capped(rig, format, rig.scaled(rows * 10), gigabytes),
                capped(rig, format, rig.scaled(rows), gigabytes));
        String work = "21 checks, " + Numbers.count(rig.scaled(rows * 10)) + " " + format + " rows, " + gigabytes
                + " GB allowed";
        return List.of(
                Figure.slowDown(work, times.get(0), "a tenth of the rows", times.get(1), 11),
                Figure.atMost(work + ": memory", "", (double) times.get(0).megabytes(), " MB", gigabytes * 1024.0));
    }

    private Contender capped(Rig rig, String format, long rows, int gigabytes) throws Exception {
        return rig.assay(rig.project(name() + rows + format, Rig.suite(rig.orders(rows, format))), "scan")
                .with(
                        "ASSAY_JAVA_OPTS",
                        "-XX:MaxRAM=" + gigabytes + "g -Dassay.engine.memory=" + gigabytes * 440 + "MB");
    }
}
