package dev.assay.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs scenarios and prints their figures as a Markdown table. The exit code is 1 if a target was missed. */
public final class Bench {
    private static final List<Scenario> SCENARIOS = List.of(
            Suite.PARQUET,
            Suite.CSV,
            Suite.SMALL,
            new OtherShapes(),
            new WideTable(),
            new TextFormats(),
            new ChangedFile(),
            new ImpactCost(),
            new ProfileSpeed(),
            new ManyFiles(),
            new ManyPredictions(),
            new LongHistory(),
            new NewFiles(),
            new YearsBackfill(),
            new InPostgresql(),
            new OnSpark(),
            new Pandera(),
            new ApiScan(),
            new BusyServer(),
            new Growth());

    private Bench() {}

    public static void main(String[] arguments) throws Exception {
        List<String> names = Stream.of(arguments)
                .filter(argument -> !argument.startsWith("--scale="))
                .toList();
        List<Scenario> chosen = SCENARIOS.stream()
                .filter(scenario -> names.isEmpty() ? !scenario.onRequest() : names.contains(scenario.name()))
                .toList();
        if (chosen.size() < names.size()) {
            System.out.println(
                    "Usage: scripts/bench [--scale=0.01] [SCENARIO...]\nScenarios (* runs only when named):");
            SCENARIOS.forEach(
                    scenario -> System.out.println("  " + scenario.name() + (scenario.onRequest() ? " *" : "")));
            System.exit(names.contains("--help") ? 0 : 2);
        }
        double scale = Stream.of(arguments)
                .filter(argument -> !names.contains(argument))
                .mapToDouble(option -> Double.parseDouble(option.substring("--scale=".length())))
                .findFirst()
                .orElse(1);
        Path launcher = Path.of(System.getenv().getOrDefault("ASSAY", "assay")).toAbsolutePath();
        Rig rig = new Rig(launcher, Path.of("target", "bench").toAbsolutePath(), scale, scale < 1 ? 1 : 3);
        System.out.println("| Work | Measured | Target | Runs |\n|---|---|---|---|");
        boolean allMet = true;
        for (Scenario scenario : chosen) {
            for (Figure figure : scenario.run(rig)) {
                System.out.println(figure.tableRow());
                allMet &= figure.isMet();
            }
        }
        System.exit(allMet ? 0 : 1);
    }
}
