package dev.assay.flow;

import dev.assay.error.InvalidInput;
import dev.assay.store.Delivery;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Sends one message to the target that the project file now names. */
record Sender(@Nullable Smtp smtp, Map<String, String> environment, Clock clock) {
    static final Duration TIME_LIMIT = Duration.ofSeconds(15);

    /**
     * Sends on a thread of its own, so that the caller can be interrupted whatever the target does.
     *
     * @throws Undelivered if the target did not take it
     */
    void send(Delivery delivery, Flow.Action action) throws InterruptedException {
        FutureTask<Delivery> sending = new FutureTask<>(() -> {
            sendHere(delivery, action);
            return delivery;
        });
        Thread thread = new Thread(sending, "assay-send");
        thread.setDaemon(true);
        thread.start();
        try {
            sending.get(TIME_LIMIT.multipliedBy(2).toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw Undelivered.silent();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Undelivered undelivered) {
                throw undelivered;
            }
            // An unset variable is named; any other message might quote the target.
            throw e.getCause() instanceof InvalidInput unset
                    ? Undelivered.forNow(unset.getMessage())
                    : Undelivered.unreachable(e);
        } finally {
            sending.cancel(true);
        }
    }

    private void sendHere(Delivery delivery, Flow.Action action) throws InterruptedException {
        if (action instanceof Flow.Webhook webhook) {
            String secret = webhook.secret() == null ? null : webhook.secret().resolve(environment);
            HttpPost.send(delivery, webhook.url().resolve(environment), secret, clock.instant());
        } else if (action instanceof Flow.Slack slack) {
            HttpPost.send(delivery, slack.url().resolve(environment), null, clock.instant());
        } else if (action instanceof Flow.Email email) {
            new Mailer(Objects.requireNonNull(smtp), environment).send(email.to(), delivery.payload());
        }
    }
}
