package dev.assay.bench;

import dev.assay.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** The 21 checks of {@code suite.yaml} beside {@code baseline.sql}, which only counts. */
record Suite(String name, long rows, String format, double target) implements Scenario {
    static final Suite PARQUET = new Suite("parquet", 20_000_000, "parquet", 2.2);
    static final Suite CSV = new Suite("csv", 5_000_000, "csv", 1.5);
    static final Suite SMALL = new Suite("small", 10_000, "parquet", 1);

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        Contender baseline = rig.handWritten(name + "-baseline", data(rig), Rig.resource("baseline.sql"));
        List<Timing> times = rig.withTries(rig.tries() * 3).race(assay(rig), baseline);
        String work = work(rig);
        Figure speed = Figure.speedUp(work, times.get(0), "baseline", times.get(1), target);
        double memory = (double) times.get(0).megabytes() / times.get(1).megabytes();
        return equals(PARQUET)
                ? List.of(speed, Figure.atMost(work + ": memory", "", memory, "× the baseline's", 1))
                : List.of(speed);
    }

    Path data(Rig rig) throws IOException, SQLException {
        return rig.orders(rig.scaled(rows), format);
    }

    Contender assay(Rig rig) throws IOException, SQLException {
        return rig.assay(rig.project(name, Rig.suite(data(rig))), "scan");
    }

    String work(Rig rig) {
        return "21 checks, " + Numbers.count(rig.scaled(rows)) + " " + format + " rows";
    }
}
