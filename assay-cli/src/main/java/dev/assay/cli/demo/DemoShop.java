package dev.assay.cli.demo;

import dev.assay.ScanRequest;
import dev.assay.anomaly.Anomalies;
import dev.assay.anomaly.Anomaly;
import dev.assay.data.Value;
import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.error.AssayException;
import dev.assay.item.MetricRecorder;
import dev.assay.profile.ProfileControl;
import dev.assay.profile.Profiles;
import dev.assay.project.Dataset;
import dev.assay.result.ScanResult;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Scanner;
import dev.assay.scan.Workspace;
import dev.assay.server.service.CheckEditor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;

/** Makes a shop's project, and its history: for each day it writes that day's data and runs a real scan. */
public final class DemoShop {
    public static final int DAYS = 60;
    private static final String MODEL = "churn_model";
    private static final int DAYS_BETWEEN_EVALUATIONS = 3;

    /** One check belongs to the pages and not to the project file, so that the visitor has one to edit. */
    private static final String EDITABLE_CHECK = """
            {"item": "orders", "rule": "aggregate", "name": "average_order",
             "properties": {"expression": "avg(amount)", "min": 50, "soft_min": 60, "soft_max": 90, "max": 100}}""";

    private DemoShop() {}

    /** @param progress is told how many days are done */
    public static void make(Path folder, Instant now, IntConsumer progress) {
        writeProjectFile(folder);
        Instant last = now.truncatedTo(ChronoUnit.MINUTES);
        PastClock clock = new PastClock(last.minus(Duration.ofDays(DAYS)));
        ShopData data = new ShopData(folder.resolve("data"));
        try (Workspace workspace = Workspace.open(folder, Map.of(), Map.of(), clock)) {
            new CheckEditor(workspace).create((Node.Mapping) Documents.parseJson(EDITABLE_CHECK), "finance");
            for (int daysAgo = DAYS - 1; daysAgo >= 0; daysAgo--) {
                Instant at = last.minus(Duration.ofDays(daysAgo));
                clock.moveTo(at);
                data.writeDay(at, daysAgo);
                if (daysAgo == DAYS - 1 || daysAgo % DAYS_BETWEEN_EVALUATIONS == 0) {
                    new MetricRecorder(workspace, workspace.projectFile().item(MODEL), "v7", Map.of())
                            .record(Map.of("auc", Value.of(data.auc(daysAgo))), at);
                }
                ScanResult scan = new Scanner(workspace).scan(ScanRequest.all().at(at), new ScanControl());
                // A scan that a flow has started must not see tomorrow's files.
                workspace.dispatcher().finish();
                if (daysAgo > 1) {
                    clock.moveTo(at.plus(Duration.ofHours(2)));
                    triage(new Anomalies(workspace.store(), clock), scan);
                }
                progress.accept(DAYS - daysAgo);
            }
            for (Dataset dataset : workspace.projectFile().datasets()) {
                new Profiles(workspace).take(dataset.name(), new ProfileControl());
            }
        }
    }

    /** Somebody takes up each new anomaly, but for the latest, which are left to the visitor. */
    private static void triage(Anomalies anomalies, ScanResult scan) {
        scan.anomalies().stream()
                .filter(anomaly -> anomaly.type() == Anomaly.Type.SHAPE && anomaly.status() == Anomaly.Status.ACTIVE)
                .forEach(anomaly -> anomalies.change(
                        anomaly.id(),
                        new Anomalies.Change(
                                Anomaly.Status.ACKNOWLEDGED,
                                null,
                                "on-call",
                                "Asked the team behind " + anomaly.item() + " what changed."),
                        "on-call"));
    }

    private static void writeProjectFile(Path folder) {
        try (InputStream project = Objects.requireNonNull(DemoShop.class.getResourceAsStream("assay.yaml"))) {
            Files.copy(project, Files.createDirectories(folder).resolve("assay.yaml"));
        } catch (IOException e) {
            throw new AssayException("Cannot write to " + folder + ". Name a folder that you may write to.", e);
        }
    }
}
