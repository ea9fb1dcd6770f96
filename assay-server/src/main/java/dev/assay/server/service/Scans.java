package dev.assay.server.service;

import dev.assay.ScanRequest;
import dev.assay.error.AssayException;
import dev.assay.error.InvalidInput;
import dev.assay.result.ScanResult;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Scanner;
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
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Queues, watches and cancels scans. */
public final class Scans implements AutoCloseable {
    private static final int LONGEST_QUEUE = 1000;
    private static final Duration STOPPING_TIME = Duration.ofSeconds(5);

    /** {@code progress} is present while this server runs the scan. */
    public record Status(ScanEntry entry, ScanControl.@Nullable Progress progress) {}

    private final Workspace workspace;
    private final ServerLog log;
    private final ScanQueue queue = new ScanQueue(this::run);
    private final String runner = "server " + UUID.randomUUID();
    /** Held for as long as the server lives. When it is free, whoever looks knows that its scans will never end. */
    private final Store.Turn signOfLife;

    private volatile boolean stopping;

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
        new Scanner(workspace).vet(request);
        if (waiting() >= LONGEST_QUEUE) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS,
                    LONGEST_QUEUE + " scans are waiting already. Try again when some have run.");
        }
        ScanJob job = workspace.store().write(transaction -> reserve(transaction, request, trigger));
        enqueue(job);
        return job;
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
        return List.of(queue.running(), queue.waiting()).stream()
                .flatMap(List::stream)
                .filter(job ->
                        job.request().items().isEmpty() || job.request().items().contains(item))
                .map(job -> status(job.id()))
                .filter(status -> !status.entry().state().isOver())
                .toList();
    }

    /**
     * Stops a scan, of this server or another, and waits a moment for that to happen.
     *
     * @throws InvalidInput a conflict if it is over
     */
    public Status cancel(long id) {
        ScanEntry.State state = status(id).entry().state();
        if (state.isOver()) {
            throw InvalidInput.conflict(
                    "", "Scan " + id + " is over (" + state.word() + "), so it cannot be cancelled.");
        }
        Optional<ScanJob> job = queue.find(id);
        if (job.isEmpty()) {
            move(id, ScanEntry.State.CANCELLED, null);
        } else {
            stop(job.get());
            job.get()
                    .result()
                    .handle((result, failure) -> true)
                    .completeOnTimeout(false, STOPPING_TIME.toSeconds(), TimeUnit.SECONDS)
                    .join();
        }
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
        job.control().cancel();
        if (queue.withdraw(job)) {
            endUnfinished(job);
        }
    }

    private void run(ScanJob job) {
        try {
            if (move(job.id(), ScanEntry.State.RUNNING, null)) {
                job.result().complete(new Scanner(workspace).scan(job.request(), job.control()));
            } else {
                endUnfinished(job);
            }
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            if (job.control().isCancelled()) {
                endUnfinished(job);
                return;
            }
            log.failure("Scan " + job.id(), e);
            String cause = e instanceof AssayException
                    ? e.getMessage()
                    : "Assay met an unexpected error. The server's log has the details.";
            end(
                    job,
                    ScanEntry.State.FAILED,
                    cause,
                    e instanceof InvalidInput refusal
                            ? refusal
                            : new Problem(HttpStatus.SERVICE_UNAVAILABLE, "Scan " + job.id() + " failed. " + cause));
        }
    }

    private void endUnfinished(ScanJob job) {
        ScanEntry.State state = stopping ? ScanEntry.State.ABORTED : ScanEntry.State.CANCELLED;
        HttpStatus status = stopping ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.CONFLICT;
        end(
                job,
                state,
                null,
                new Problem(status, "Scan " + job.id() + " was " + state.word() + ". Nothing was recorded."));
    }

    private void end(ScanJob job, ScanEntry.State state, @Nullable String error, AssayException reply) {
        try {
            move(job.id(), state, error);
        } catch (AssayException e) {
            log.failure("Ending scan " + job.id(), e);
        } finally {
            job.result().completeExceptionally(reply);
        }
    }

    private boolean move(long id, ScanEntry.State state, @Nullable String error) {
        return workspace.store().write(transaction -> transaction.scans().move(id, state, error));
    }

    @Override
    public void close() {
        stopping = true;
        try (signOfLife) {
            queue.stop();
            queue.waiting().forEach(this::endUnfinished);
        }
    }
}
