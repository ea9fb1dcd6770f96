package example;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.result.ScanResult;
import java.nio.file.Path;

/** Scans the project named by the only argument. */
public final class ScanProject {
    private ScanProject() {}

    public static void main(String[] arguments) {
        try (Assay assay = Assay.open(Path.of(arguments[0]))) {
            ScanResult scan = assay.scan(ScanRequest.all());
            System.out.println("Outcome: " + scan.outcome());
        }
    }
}
