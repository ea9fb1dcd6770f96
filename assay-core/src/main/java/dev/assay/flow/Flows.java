package dev.assay.flow;

import dev.assay.result.ScanResult;
import dev.assay.scan.Workspace;

/** Carries out what recorded scans left to deliver. PLACEHOLDER(store) */
public final class Flows {
    private Flows() {}

    /** Called after each recorded scan, once its turn is over. A dead target never holds it up. */
    public static void afterScan(Workspace workspace, ScanResult scan) {}
}
