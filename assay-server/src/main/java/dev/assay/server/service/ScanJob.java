package dev.assay.server.service;

import dev.assay.ScanRequest;
import dev.assay.result.ScanResult;
import dev.assay.scan.ScanControl;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;

/**
 * A scan that this server has queued.
 *
 * @param result fails with whatever stopped the scan, once the store says so too
 */
public record ScanJob(long id, ScanRequest request, ScanControl control, CompletableFuture<ScanResult> result) {
    static ScanJob of(long id, ScanRequest request) {
        return new ScanJob(id, request, new ScanControl(id), new CompletableFuture<>());
    }

    boolean sharesAnItemWith(ScanJob other) {
        return request.items().isEmpty()
                || other.request.items().isEmpty()
                || !Collections.disjoint(request.items(), other.request.items());
    }
}
