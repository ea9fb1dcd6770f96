package dev.assay.server.service;

import dev.assay.ScanRequest;
import dev.assay.error.AssayException;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.result.ScanResult;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Scanner;
import dev.assay.scan.Services;
import dev.assay.scan.Workspace;
import dev.assay.server.http.Problem;
import dev.assay.server.http.ServerLog;
import dev.assay.store.Delivery;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.ScanEntry;
import dev.assay.store.Store;
import dev.assay.store.Transaction;
import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Queues, watches and cancels scans. */
public final class Scans implements AutoCloseable {
    private static final int LONGEST_QUEUE = 1000;

    /** {@code progress} is present while this server runs the scan. */
    public record Status(ScanEntry entry, ScanControl.@Nullable Progress progress) {}

    private final Workspace workspace;
    private final ServerLog log;
    private final ScanQueue queue = new ScanQueue(this::run);
    private final String runner = "server " + UUID.randomUUID();
    /** Held for as long as the server lives. When it is free, whoever looks knows that its scans will never end. */
    private final Store.Turn signOfLife;

    private final Map<Long, String> unrecordedFailures = new ConcurrentHashMap<>();

    public Scans(Workspace workspace, ServerLog log) {
        this.workspace = workspace;
        this.log = log;
        this.signOfLife = workspace.store().tryTurn(runner).orElseThrow();
    }

    /**
     * Queues a scan.
     *
     * @throws InvalidInput if it selects no check
     */
    public ScanJob start(ScanRequest request, ScanEntry.Trigger trigger) {
        try {
            new Scanner(workspace).vet(request);
        } catch (InvalidInput refusal) {
            // The scan's address exists, whatever its options name, so this is never "not found".
            throw new InvalidInput(
                    List.of(Fault.invalid(request.checks().isEmpty() ? "items" : "checks", refusal.getMessage())));
        }
        if (waiting() >= LONGEST_QUEUE) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS,
                    LONGEST_QUEUE + " scans are waiting already. Try again when some have run.");
        }
        ScanJob job = workspace.store().write(transaction -> reserve(transaction, request, trigger));
        enqueue(job);
        return job;
    }

    /** Queues the scan that a flow asks for. Whatever is wrong with it shows in the list of scans. */
    public void startForFlow(List<String> items, ScanEntry.Trigger trigger) {
        ScanRequest request = ScanRequest.of(items.toArray(String[]::new));
        enqueue(workspace.store().write(transaction -> reserve(transaction, request, trigger)));
    }

    public Status status(long id) {
        return statusOf(workspace
                .store()
                .read(transaction -> transaction.scans().find(id))
                .orElseThrow(() -> InvalidInput.notFound("There is no scan " + id + ".")));
    }

    /** Empty unless the scan has finished. */
    public Optional<ScanResult> result(long id) {
        return workspace.store().read(transaction -> transaction.scans().result(id));
    }

    /** Newest first; with an item, the finished scans that included it. */
    public Page<Status> list(@Nullable String item, Paging paging) {
        Page<ScanEntry> page =
                workspace.store().read(transaction -> transaction.scans().list(item, paging));
        return Page.of(page.items().stream().map(this::statusOf).toList(), page.total(), paging);
    }

    /** What flows owe or have sent, newest first: for one scan, or for all. */
    public Page<Delivery> deliveries(@Nullable Long scanId, Paging paging) {
        return workspace.store().read(transaction -> transaction.deliveries().list(scanId, paging));
    }

    /** This server's running and waiting scans that include the item. */
    public List<Status> underWay(String item) {
        return queue.all().stream()
                .filter(job ->
                        job.request().items().isEmpty() || job.request().items().contains(item))
                .map(job -> status(job.id()))
                .filter(status -> !status.entry().state().isOver())
                .toList();
    }

    /**
     * Stops a scan, of this server or another. The store refuses to record a cancelled scan, so this holds at once.
     *
     * @throws InvalidInput a conflict if it is over
     */
    public Status cancel(long id) {
        if (!move(id, ScanEntry.State.CANCELLED, null)) {
            throw InvalidInput.conflict(
                    "",
                    "Scan " + id + " is over (" + status(id).entry().state().word() + "), so it cannot be cancelled.");
        }
        queue.find(id).ifPresent(this::stop);
        return status(id);
    }

    public int waiting() {
        return queue.waiting().size();
    }

    public int running() {
        return queue.running().size();
    }

    /** Marks the scans of dead servers as aborted, and stops those of this one that were cancelled through another. */
    public void tidy() {
        recordFailures();
        Store store = workspace.store();
        for (String other : store.read(transaction -> transaction.scans().runners())) {
            store.tryTurn(other).ifPresent(turn -> {
                try (turn) {
                    store.change(transaction -> transaction.scans().abort(other));
                }
            });
        }
        queue.running().stream()
                .filter(job -> status(job.id()).entry().state() == ScanEntry.State.CANCELLED)
                .forEach(this::stop);
    }

    /** The first half of queueing, for a caller who has more to write with it. */
    ScanJob reserve(Transaction transaction, ScanRequest request, ScanEntry.Trigger trigger) {
        Instant now = workspace.clock().instant();
        Instant at = Objects.requireNonNullElse(request.at(), now);
        return ScanJob.of(
                transaction.scans().reserve(request.items(), request.strategy(), at, trigger, runner, now), request);
    }

    void enqueue(ScanJob job) {
        queue.add(job);
    }

    private Status statusOf(ScanEntry entry) {
        boolean runs = entry.state() == ScanEntry.State.RUNNING;
        return new Status(
                entry,
                runs
                        ? queue.find(entry.id())
                                .map(job -> job.control().progress())
                                .orElse(null)
                        : null);
    }

    private void stop(ScanJob job) {
        queue.withdraw(job);
        job.result().completeExceptionally(unfinished(job, ScanEntry.State.CANCELLED));
        job.control().cancel();
    }

    private void run(ScanJob job) {
        try {
            if (move(job.id(), ScanEntry.State.RUNNING, null)) {
                job.result().complete(new Scanner(workspace).scan(job.request(), job.control()));
            } else {
                stop(job);
            }
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            if (!job.control().isCancelled()) {
                fail(job, e);
            }
        }
        // Opening the engine is much of a small scan's time, so the next one's is opened ahead.
        Services.embeddedEngine().warmUp();
    }

    private void fail(ScanJob job, Throwable cause) {
        log.failure("Scan " + job.id(), cause);
        String message = cause instanceof AssayException known ? known.getMessage() : Problem.UNEXPECTED;
        unrecordedFailures.put(job.id(), message);
        try {
            recordFailures();
        } catch (AssayException storeIsDown) {
            log.failure("Ending scan " + job.id(), storeIsDown);
        }
        job.result()
                .completeExceptionally(
                        cause instanceof InvalidInput
                                ? cause
                                : new Problem(
                                        HttpStatus.SERVICE_UNAVAILABLE, "Scan " + job.id() + " failed. " + message));
    }

    /** A scan that failed because the store was down must not stay running once the store is back. */
    private void recordFailures() {
        unrecordedFailures.forEach((id, message) -> {
            move(id, ScanEntry.State.FAILED, message);
            unrecordedFailures.remove(id);
        });
    }

    private static Problem unfinished(ScanJob job, ScanEntry.State state) {
        HttpStatus status = state == ScanEntry.State.ABORTED ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.CONFLICT;
        return new Problem(status, "Scan " + job.id() + " was " + state.word() + ". Nothing was recorded.");
    }

    private boolean move(long id, ScanEntry.State state, @Nullable String error) {
        return workspace.store().write(transaction -> transaction.scans().move(id, state, error));
    }

    @Override
    public void close() {
        try (signOfLife) {
            queue.stop().forEach(job -> job.result().completeExceptionally(unfinished(job, ScanEntry.State.ABORTED)));
            workspace.store().change(transaction -> transaction.scans().abort(runner));
        } catch (AssayException e) {
            log.failure("Marking scans as aborted", e);
        }
    }
}
