package dev.assay.flow;

import dev.assay.error.AssayException;
import dev.assay.scan.Workspace;
import dev.assay.store.Delivery;
import dev.assay.store.ScanEntry;
import dev.assay.store.Store;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries out what recorded scans left to deliver, on a thread for each target, so that a dead one holds up neither a
 * scan nor another target.
 */
public final class Dispatcher {
    private static final Duration PATIENCE = Duration.ofSeconds(4);
    private static final long POLL_MILLIS = 50;
    private static final int ATTEMPTS_KEPT = 100;

    /** Where a server wants the scans that flows start. */
    public interface ScanQueue {
        /** Queues a full scan, reserved with this trigger. */
        void add(List<String> items, ScanEntry.Trigger trigger);
    }

    /**
     * How one try ended.
     *
     * @param note why it failed, or what a scan found; else empty
     */
    public record Attempt(String flow, String kind, Delivery.State state, String note) {}

    private final Workspace workspace;
    private final Map<Target, Thread> workers = new HashMap<>();

    /** Targets for which something came in after their worker last looked. */
    private final Set<Target> stirred = new HashSet<>();

    private final Deque<Attempt> attempts = new ArrayDeque<>();
    private volatile @Nullable ScanQueue scanQueue;
    private volatile boolean stopping;

    public Dispatcher(Workspace workspace) {
        this.workspace = workspace;
    }

    /** From now on, flows queue their scans here rather than run them. */
    public void queueScansWith(ScanQueue queue) {
        scanQueue = queue;
    }

    /** Starts on whatever is due, and returns at once. Called after each scan; a server also calls it every second. */
    public void wake() {
        if (workspace.projectFile().flows().isEmpty()) {
            return;
        }
        for (Delivery first :
                workspace.store().read(transaction -> transaction.deliveries().firstInLine())) {
            if (isDue(first)) {
                start(Target.of(first));
            }
        }
    }

    /**
     * Waits for the scans that flows have started, and a few seconds for messages. What is not out by then stays in the
     * store for a later run.
     *
     * @return the latest tries that no earlier call has returned
     */
    public synchronized List<Attempt> finish() {
        try {
            long left = PATIENCE.toMillis();
            while (!workers.isEmpty()) {
                // The store's clock may stand still or jump; patience is counted in polls.
                left = workers.keySet().stream().anyMatch(Target::isScan) ? PATIENCE.toMillis() : left - POLL_MILLIS;
                if (left < 0 && !stopping) {
                    stopping = true;
                    workers.values().forEach(Thread::interrupt);
                }
                wait(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        stopping = false;
        List<Attempt> made = List.copyOf(attempts);
        attempts.clear();
        return made;
    }

    private boolean isDue(Delivery delivery) {
        return delivery.attempts() == 0
                || !delivery.dueAt().isAfter(workspace.clock().instant());
    }

    private synchronized void start(Target target) {
        if (workers.containsKey(target)) {
            stirred.add(target);
        } else if (!stopping) {
            Thread worker = new Thread(() -> work(target), "assay-flow");
            worker.setDaemon(true);
            workers.put(target, worker);
            worker.start();
        }
    }

    private void work(Target target) {
        boolean drained = false;
        try {
            drained = drainInTurn(target);
        } catch (InterruptedException stopped) {
            // Another process has the turn, and delivers what is left.
        } catch (AssayException e) {
            note(new Attempt(target.flow(), target.kind(), Delivery.State.PENDING, e.getMessage()));
        } finally {
            end(target, drained);
        }
    }

    private boolean drainInTurn(Target target) throws InterruptedException {
        Optional<Store.Turn> taken = workspace.store().tryTurn(target.turn());
        while (taken.isEmpty()) {
            Thread.sleep(POLL_MILLIS);
            taken = workspace.store().tryTurn(target.turn());
        }
        Store.Turn turn = taken.get();
        try (turn) {
            return drain(target);
        }
    }

    /** False if it stopped at a delivery that has to wait. */
    private boolean drain(Target target) {
        while (!stopping) {
            Optional<Delivery> next =
                    workspace
                            .store()
                            .read(transaction -> transaction.deliveries().firstInLine())
                            .stream()
                            .filter(first -> Target.of(first).equals(target))
                            .findFirst();
            if (next.isEmpty() || !isDue(next.get())) {
                return next.isEmpty();
            }
            Attempt attempt = new Courier(workspace, scanQueue).deliver(next.get());
            note(attempt);
            if (attempt.state() == Delivery.State.PENDING) {
                return false;
            }
        }
        return false;
    }

    private synchronized void note(Attempt attempt) {
        if (attempts.size() == ATTEMPTS_KEPT) {
            attempts.removeFirst();
        }
        attempts.add(attempt);
    }

    private synchronized void end(Target target, boolean drained) {
        workers.remove(target);
        if (stirred.remove(target) && drained) {
            start(target);
        }
        notifyAll();
    }
}
