package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A small scan through a warm server, beside the same scan on the command line. Both record it. */
final class ApiScan implements Scenario {
    @Override
    public String name() {
        return "api-scan";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(10_000);
        Path project = rig.project(name(), Rig.suite(rig.orders(rows, "parquet")));
        String work = "21 checks, " + Numbers.count(rows) + " rows, through the API";
        Timing command = rig.race(rig.assay(project, "scan").after(() -> {})).get(0);
        try (Served served = new Served(rig, project)) {
            double[] times = served.milliseconds((int) rig.scaled(100) + 2, "POST", request -> "/api/scans?wait=true");
            double median = times[times.length / 2];
            String detail = String.format(Locale.ROOT, "API %.0f ms; command line %s", median, command);
            return List.of(new Figure(work, detail, command.seconds() * 1000 / median, "× as fast", 10, true));
        }
    }
}
