package dev.assay.scan;

import dev.assay.ScanRequest;
import dev.assay.project.Check;
import dev.assay.result.ScanResult;
import java.util.List;

/** The one scan that the command line, the Java API, HTTP and the pages share. PLACEHOLDER(lead) */
public record Scanner(Workspace workspace) {
    public ScanResult scan(ScanRequest request, ScanControl control) {
        throw new UnsupportedOperationException();
    }

    /** Runs one check, whatever its status and whether or not the project has it, and records nothing. */
    public ScanResult dryRun(Check check, ScanControl control) {
        throw new UnsupportedOperationException();
    }

    /** All items when the list is empty. */
    public List<Explanation> explain(List<String> items) {
        throw new UnsupportedOperationException();
    }
}
