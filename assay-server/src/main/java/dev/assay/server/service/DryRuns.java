package dev.assay.server.service;

import dev.assay.project.Check;
import dev.assay.result.ScanResult;
import dev.assay.scan.Scanner;
import dev.assay.scan.Workspace;
import dev.assay.sql.UserSql;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.threshold.Judgement;
import dev.assay.threshold.Replay;
import dev.assay.threshold.Threshold;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Tries a check without saving anything. */
public record DryRuns(Workspace workspace, Workbench workbench) {
    private static final int REPLAYED_PER_SERIES = 200;

    /** What the check finds now, and what its threshold makes of past measurements of the same thing, oldest first. */
    public record Trial(ScanResult scan, List<Replayed> past) {}

    public record Replayed(Measurement measurement, Judgement judgement) {}

    private record Measured(String rule, String sentence, Optional<String> filter, List<String> partitionBy) {
        static Measured by(Check check) {
            return new Measured(
                    check.rule().name(),
                    check.rule().sentence(),
                    Optional.ofNullable(check.filter()).map(UserSql::text),
                    check.partitionBy());
        }
    }

    public Trial run(Check check) {
        return workbench.runBriefly(control -> new Trial(new Scanner(workspace).dryRun(check, control), replay(check)));
    }

    private List<Replayed> replay(Check check) {
        Threshold threshold = check.threshold();
        if (threshold == null) {
            return List.of();
        }

        List<Replayed> past = new ArrayList<>();
        for (List<Measurement> series : historyOf(check)) {
            List<Judgement> judgements = Replay.of(
                    threshold,
                    check.rule().subject(),
                    workspace.projectFile().zone(),
                    series.stream().map(Measurement::point).toList());
            for (int i = 0; i < series.size(); i++) {
                past.add(new Replayed(series.get(i), judgements.get(i)));
            }
        }
        past.sort(Comparator.comparing(replayed -> replayed.measurement().at()));
        return past;
    }

    /** The series of a check that measures the same thing, under this name if there is one, else under any. */
    private Collection<List<Measurement>> historyOf(Check check) {
        return workspace.project().item(check.item()).checks().stream()
                .filter(other -> Measured.by(other).equals(Measured.by(check)))
                .map(Check::name)
                .sorted(Comparator.comparing(name -> !name.equals(check.name())))
                .map(name -> MeasurementLog.Filter.of(check.item(), name))
                .map(filter -> workspace
                        .store()
                        .read(transaction -> transaction.measurements().latest(filter, REPLAYED_PER_SERIES))
                        .values())
                .filter(series -> !series.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
