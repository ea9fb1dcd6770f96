package dev.assay.server.service;

import dev.assay.anomaly.Anomaly;
import dev.assay.error.AssayException;
import dev.assay.error.CheckError;
import dev.assay.error.InvalidInput;
import dev.assay.scan.FailedRowsExport;
import dev.assay.scan.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Exports the rows that fail an anomaly's checks, as the data now stands. */
public record Downloads(Workspace workspace, Workbench workbench) {
    /** CSV, with masked values hidden. Nothing stays on disk once the stream is closed. */
    public InputStream failedRows(Anomaly anomaly) {
        if (anomaly.type() == Anomaly.Type.ERROR) {
            throw new InvalidInput("Anomaly " + anomaly.id() + " has no failed rows: its check could not run.");
        }
        return workbench.run(() -> {
            try {
                return export(anomaly);
            } catch (IOException e) {
                throw new AssayException("Cannot write the failed rows to the temporary folder: " + e.getMessage(), e);
            } catch (AssayException e) {
                throw e.getCause() instanceof CheckError cannotRun ? cannotRun : e;
            }
        });
    }

    private InputStream export(Anomaly anomaly) throws IOException {
        Path folder = Files.createTempDirectory("assay-rows");
        Path file = folder.resolve("failed.csv");
        try {
            new FailedRowsExport(workspace)
                    .write(
                            anomaly.item(),
                            anomaly.checks(),
                            anomaly.partition(),
                            workspace.clock().instant(),
                            file,
                            null);
            // An open file can be read to its end after its name is gone.
            return Files.newInputStream(file);
        } finally {
            Files.deleteIfExists(file);
            Files.deleteIfExists(folder);
        }
    }
}
