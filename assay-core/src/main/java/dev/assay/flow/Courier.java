package dev.assay.flow;

import dev.assay.ScanRequest;
import dev.assay.data.Strategy;
import dev.assay.error.AssayException;
import dev.assay.error.InvalidInput;
import dev.assay.project.Project;
import dev.assay.result.ScanResult;
import dev.assay.scan.ScanControl;
import dev.assay.scan.Scanner;
import dev.assay.scan.Workspace;
import dev.assay.store.Delivery;
import dev.assay.store.ScanEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries one delivery, and records how that went and when to try again. */
record Courier(Workspace workspace, Dispatcher.@Nullable ScanQueue scanQueue) {
    /** The wait after each failed try; the last repeats. */
    private static final List<Duration> BACK_OFF =
            Stream.of(0, 2, 10, 30, 120, 600).map(Duration::ofSeconds).toList();

    private static final Duration GIVE_UP_AFTER = Duration.ofDays(3);

    Dispatcher.Attempt deliver(Delivery delivery) {
        Undelivered failure;
        try {
            String done = carryOut(delivery);
            record(delivery, Delivery.State.DELIVERED, workspace.clock().instant(), null);
            return new Dispatcher.Attempt(delivery.flow(), delivery.kind(), Delivery.State.DELIVERED, done);
        } catch (Undelivered e) {
            failure = e;
        } catch (InterruptedException stopped) {
            failure = Undelivered.silent();
        }
        Instant now = workspace.clock().instant();
        String why = String.valueOf(failure.getMessage());
        boolean givenUp =
                failure.isHopeless() || delivery.createdAt().plus(GIVE_UP_AFTER).isBefore(now);
        Duration wait = Collections.max(
                List.of(failure.pause(), BACK_OFF.get(Math.min(delivery.attempts(), BACK_OFF.size() - 1))));
        Delivery.State state = givenUp ? Delivery.State.FAILED : Delivery.State.PENDING;
        record(delivery, state, givenUp ? now : now.plus(wait), why);
        return new Dispatcher.Attempt(delivery.flow(), delivery.kind(), state, why);
    }

    private void record(Delivery delivery, Delivery.State state, Instant dueAt, @Nullable String error) {
        workspace.store().change(transaction -> transaction.deliveries().tried(delivery.id(), state, dueAt, error));
    }

    private String carryOut(Delivery delivery) throws InterruptedException {
        Project project = workspace.projectFile();
        Flow.Action action = Target.of(delivery)
                .in(project.flows())
                .orElseThrow(() -> Undelivered.forNow("The project file no longer has this action."));
        if (action instanceof Flow.Scan scan) {
            return scan(delivery, scan.items());
        }
        new Sender(project.smtp(), workspace.environment(), workspace.clock()).send(delivery, action);
        return "";
    }

    private String scan(Delivery delivery, List<String> items) {
        List<String> chain = new ArrayList<>(workspace
                .store()
                .read(transaction -> transaction.scans().find(delivery.scanId()))
                .map(cause -> cause.trigger().flows())
                .orElse(List.of()));
        chain.add(delivery.flow());
        ScanEntry.Trigger trigger = new ScanEntry.Trigger("flow " + delivery.flow(), chain);
        try {
            if (scanQueue == null) {
                return scanHere(items, trigger, Target.of(delivery).turn());
            }
            scanQueue.add(items, trigger);
            return "";
        } catch (InvalidInput wrong) {
            throw Undelivered.forGood(wrong.getMessage());
        } catch (AssayException e) {
            throw Undelivered.forNow(e.getMessage());
        }
    }

    private String scanHere(List<String> items, ScanEntry.Trigger trigger, String runner) {
        Instant now = workspace.clock().instant();
        long id = workspace.store().write(transaction -> {
            transaction.scans().abort(runner);
            long reserved = transaction.scans().reserve(items, Strategy.FULL, now, trigger, runner, now);
            transaction.scans().move(reserved, ScanEntry.State.RUNNING, null);
            return reserved;
        });
        try {
            ScanResult scan =
                    new Scanner(workspace).scan(ScanRequest.of(items.toArray(String[]::new)), new ScanControl(id));
            return "Scan " + id + " of " + String.join(", ", items) + ": "
                    + scan.outcome().word().replace('_', ' ') + ".";
        } catch (AssayException e) {
            workspace
                    .store()
                    .change(transaction -> transaction.scans().move(id, ScanEntry.State.FAILED, e.getMessage()));
            throw e;
        }
    }
}
