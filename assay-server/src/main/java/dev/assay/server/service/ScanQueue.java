package dev.assay.server.service;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs jobs in the order asked for. One may pass those before it only if it shares no item with them. */
final class ScanQueue {
    private static final int AT_ONCE = 2;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Consumer<ScanJob> runner;
    private final ExecutorService workers = Executors.newCachedThreadPool(Background.threads("assay-scan"));
    private final Map<Long, ScanJob> waiting = new LinkedHashMap<>();
    private final Map<Long, ScanJob> running = new LinkedHashMap<>();
    private boolean stopped;

    ScanQueue(Consumer<ScanJob> runner) {
        this.runner = runner;
    }

    synchronized void add(ScanJob job) {
        waiting.put(job.id(), job);
        startNext();
    }

    synchronized Optional<ScanJob> find(long id) {
        return Optional.ofNullable(running.getOrDefault(id, waiting.get(id)));
    }

    /** The job will not start, unless it already has. */
    synchronized void withdraw(ScanJob job) {
        waiting.remove(job.id());
        startNext();
    }

    synchronized List<ScanJob> waiting() {
        return List.copyOf(waiting.values());
    }

    synchronized List<ScanJob> running() {
        return List.copyOf(running.values());
    }

    synchronized List<ScanJob> all() {
        return Stream.concat(running.values().stream(), waiting.values().stream())
                .toList();
    }

    /** Starts no more jobs, cancels those that run, and gives all that were under way. */
    List<ScanJob> stop() {
        synchronized (this) {
            stopped = true;
        }
        List<ScanJob> underWay = all();
        underWay.forEach(job -> job.control().cancel());
        Background.finish(workers, PATIENCE);
        return underWay;
    }

    private void startNext() {
        List<ScanJob> ahead = new ArrayList<>(running.values());
        for (ScanJob job : waiting()) {
            if (stopped || running.size() == AT_ONCE) {
                return;
            }
            if (ahead.stream().noneMatch(job::sharesAnItemWith)) {
                waiting.remove(job.id());
                running.put(job.id(), job);
                workers.execute(() -> run(job));
            }
            ahead.add(job);
        }
    }

    private void run(ScanJob job) {
        try {
            runner.accept(job);
        } finally {
            synchronized (this) {
                running.remove(job.id());
                startNext();
            }
        }
    }
}
