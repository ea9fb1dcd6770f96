package dev.assay.server.service;

import dev.assay.project.Check;
import dev.assay.result.ScanResult;
import dev.assay.scan.Scanner;
import dev.assay.scan.Workspace;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.threshold.Judgement;
import dev.assay.threshold.Replay;
import dev.assay.threshold.Threshold;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tries a check without saving anything. */
public record DryRuns(Workspace workspace, Workbench workbench) {
    private static final int REPLAYED_PER_SERIES = 200;

    /** What the check finds now, and what its threshold makes of the history under its name, oldest first. */
    public record Trial(ScanResult scan, List<Replayed> past) {}

    public record Replayed(Measurement measurement, Judgement judgement) {}

    public Trial run(Check check) {
        return workbench.runBriefly(control -> new Trial(new Scanner(workspace).dryRun(check, control), replay(check)));
    }

    private List<Replayed> replay(Check check) {
        Threshold threshold = check.threshold();
        if (threshold == null) {
            return List.of();
        }
        MeasurementLog.Filter filter = MeasurementLog.Filter.of(check.item(), check.name());
        List<Replayed> past = new ArrayList<>();
        for (List<Measurement> series : workspace
                .store()
                .read(transaction -> transaction.measurements().latest(filter, REPLAYED_PER_SERIES))
                .values()) {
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
}
