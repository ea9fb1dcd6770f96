package dev.assay.spark;

import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connect.client.RetryPolicy;
import org.apache.spark.sql.connect.client.SparkConnectClient;
import scala.Option;

/** Makes sessions with a Spark Connect server. Under spark-submit, whose class path lacks the client, it is never loaded. */
final class ConnectSessions {
    /** About three seconds in all. By default the client tries for ten minutes to reach a server that is gone. */
    private static final int RETRIES = 4;

    private ConnectSessions() {}

    static SparkSession open(String url) {
        RetryPolicy usual = RetryPolicy.defaultPolicy();
        RetryPolicy brief = usual.copy(
                Option.apply(RETRIES),
                usual.initialBackoff(),
                usual.maxBackoff(),
                usual.backoffMultiplier(),
                usual.jitter(),
                usual.minJitterThreshold(),
                usual.canRetry(),
                usual.name(),
                usual.recognizeServerRetryDelay(),
                usual.maxServerRetryDelay());
        SparkConnectClient client = SparkConnectClient.builder()
                .connectionString(url)
                .retryPolicy(brief)
                .build();
        // Unlike the builder's, a session made this way does not become the default of the program that embeds Assay.
        return new org.apache.spark.sql.connect.SparkSession(client, new AtomicLong());
    }
}
