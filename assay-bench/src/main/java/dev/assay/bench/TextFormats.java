package dev.assay.bench;

import dev.assay.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** A table of names, addresses, UUIDs, long fractions and times in UTC, saved in several ways, with very few faults. */
final class TextFormats implements Scenario {
    private record Flaw(String name, String lastLine) {}

    private static final List<Flaw> FLAWS = List.of(
            new Flaw(
                    "a word among numbers",
                    "x,oops,A,b,00001,+1-555-0000,card,1.5,40.1,2026-01-01T00:00:00.000Z,2026-01-01T00:10:00.000Z\n"),
            new Flaw("a short row", "x,1,2\n"));

    @Override
    public String name() {
        return "formats";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(2_000_000);
        String trips = Rig.resource("trips.sql").replace("${ROWS}", Long.toString(rows));
        String work = "14 checks, " + Numbers.count(rows) + " rows of trips, ";
        List<Figure> figures = new ArrayList<>();
        for (String format : List.of("parquet", "csv", "csv.gz", "jsonl")) {
            Path data = rig.data("trips." + format, trips);
            String byHand = Rig.resource("trips-baseline.sql").replace("${TRIPS}", Rig.literal(data));
            List<Timing> times =
                    rig.race(assay(rig, name(), data), rig.plainSql(name() + "-baseline", "jdbc:duckdb:", byHand));
            figures.add(Figure.speedUp(work + format, times.get(0), "hand-written", times.get(1), 1.5));
        }
        Path tidy = rig.data("trips.csv", trips);
        for (Flaw flaw : FLAWS) {
            Path flawed = Files.copy(tidy, rig.folder(name() + "-flawed").resolve("trips.csv"));
            Files.writeString(flawed, flaw.lastLine(), StandardOpenOption.APPEND);
            List<Timing> times = rig.race(assay(rig, name(), flawed), assay(rig, name() + "-tidy", tidy));
            figures.add(Figure.slowDown(work + "csv ending in " + flaw.name(), times.get(0), "tidy", times.get(1), 3));
        }
        return figures;
    }

    private static Contender assay(Rig rig, String project, Path data) throws IOException {
        return rig.assay(
                rig.project(project, Rig.resource("trips.yaml").replace("${TRIPS}", Rig.literal(data))), "scan");
    }
}
