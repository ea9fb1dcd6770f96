package dev.assay.flow;

import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import javax.net.ssl.SSLException;

/** Why one try failed. The message is stored and shown, so it never holds an address, a secret or a target's reply. */
final class Undelivered extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean hopeless;
    private final Duration pause;

    private Undelivered(String message, boolean hopeless, Duration pause) {
        super(message);
        this.hopeless = hopeless;
        this.pause = pause;
    }

    static Undelivered forNow(String message) {
        return new Undelivered(message, false, Duration.ZERO);
    }

    /** The target asked to be left alone this long. */
    static Undelivered forAtLeast(Duration pause, String message) {
        return new Undelivered(message, false, pause);
    }

    /** No later try would fare better. */
    static Undelivered forGood(String message) {
        return new Undelivered(message, true, Duration.ZERO);
    }

    /** Words a network's failure by its kind, as its own message names the host. */
    static Undelivered unreachable(Exception failure) {
        String why = "The connection to the target failed.";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SSLException) {
                return forNow("The target's certificate or TLS settings were not accepted.");
            } else if (cause instanceof UnknownHostException || cause instanceof UnresolvedAddressException) {
                return forNow("The target's host name is unknown.");
            } else if (cause instanceof HttpTimeoutException || cause instanceof SocketTimeoutException) {
                return silent();
            } else if (cause instanceof ConnectException) {
                why = "The target refused the connection.";
            }
        }
        return forNow(why);
    }

    static Undelivered silent() {
        return forNow("The target did not answer in time.");
    }

    boolean isHopeless() {
        return hopeless;
    }

    Duration pause() {
        return pause;
    }
}
