package dev.assay;

import dev.assay.data.Strategy;
import dev.assay.data.Word;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which checks to run, and how. Start from {@link #all()} and narrow it.
 *
 * @param items all when empty; likewise {@code checks} and {@code tags}
 * @param partition only the rows in which these fields hold these values
 * @param at the scan's time; now when absent
 */
public record ScanRequest(
        List<String> items,
        List<String> checks,
        List<String> tags,
        @Nullable Category category,
        Map<String, String> partition,
        @Nullable Instant at,
        Set<Option> options) {

    public enum Category implements Word {
        METADATA,
        DATA_INTEGRITY
    }

    public enum Option {
        /** Read only what is new since the last incremental scan. */
        INCREMENTAL,
        /** Move the incremental mark past a failure too. */
        ADVANCE,
        /** Read history, but write, migrate and notify nothing. */
        NO_RECORD,
        /** Read every file, even one whose measures are known from an earlier scan. */
        NO_CACHE
    }

    public static ScanRequest all() {
        return new ScanRequest(List.of(), List.of(), List.of(), null, Map.of(), null, Set.of());
    }

    public static ScanRequest of(String... items) {
        return new ScanRequest(List.of(items), List.of(), List.of(), null, Map.of(), null, Set.of());
    }

    public ScanRequest withChecks(String... names) {
        return new ScanRequest(items, List.of(names), tags, category, partition, at, options);
    }

    public ScanRequest withTags(String... names) {
        return new ScanRequest(items, checks, List.of(names), category, partition, at, options);
    }

    public ScanRequest withPartition(Map<String, String> values) {
        return new ScanRequest(items, checks, tags, category, values, at, options);
    }

    public ScanRequest at(Instant time) {
        return new ScanRequest(items, checks, tags, category, partition, time, options);
    }

    public ScanRequest with(Option option) {
        Set<Option> more = Stream.concat(options.stream(), Stream.of(option)).collect(Collectors.toUnmodifiableSet());
        return new ScanRequest(items, checks, tags, category, partition, at, more);
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public Strategy strategy() {
        return has(Option.INCREMENTAL) ? Strategy.INCREMENTAL : Strategy.FULL;
    }
}
