package dev.assay.server;

import dev.assay.anomaly.Anomalies;
import dev.assay.history.Baselines;
import dev.assay.scan.Workspace;
import dev.assay.server.access.Access;
import dev.assay.server.access.Tokens;
import dev.assay.server.service.CheckEditor;
import dev.assay.server.service.Downloads;
import dev.assay.server.service.DryRuns;
import dev.assay.server.service.Items;
import dev.assay.server.service.Metrics;
import dev.assay.server.service.Profiling;
import dev.assay.server.service.ProjectWatch;
import dev.assay.server.service.Scans;
import dev.assay.server.service.Schedules;
import dev.assay.server.service.Workbench;

/** All that the API and the pages work with. Their handlers only read requests and shape replies. */
public record Backend(Workspace workspace, ProjectWatch projectWatch, Scans scans, Workbench workbench) {
    public Tokens tokens() {
        return new Tokens(workspace);
    }

    public Access access() {
        return new Access(
                tokens(), () -> String.valueOf(projectWatch.get().publicUrl()).startsWith("https:"));
    }

    public CheckEditor checks() {
        return new CheckEditor(workspace);
    }

    public DryRuns dryRuns() {
        return new DryRuns(workspace, workbench);
    }

    public Items items() {
        return new Items(workspace);
    }

    public Baselines baselines() {
        return new Baselines(workspace);
    }

    public Profiling profiling() {
        return new Profiling(workspace, workbench);
    }

    public Metrics metrics() {
        return new Metrics(workspace, scans);
    }

    public Anomalies anomalies() {
        return new Anomalies(workspace.store(), workspace.clock());
    }

    public Downloads downloads() {
        return new Downloads(workspace, workbench);
    }

    public Schedules schedules() {
        return new Schedules(workspace, scans);
    }
}
