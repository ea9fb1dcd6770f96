package dev.assay.flow;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.data.Word;
import dev.assay.error.Location;
import dev.assay.project.Setting;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to do when a scan finds something.
 *
 * @param remindAfter how long an anomaly that nobody has acknowledged may recur before it is told of again
 */
public record Flow(
        String name,
        When when,
        List<Action> actions,
        @Nullable Duration remindAfter,
        @Nullable Location location) {
    public enum Event implements Word {
        ANOMALY,
        RESOLVED,
        SCAN
    }

    /**
     * An empty list does not narrow; of any other, one entry must match.
     *
     * @param impact at least
     */
    public record When(Event event, List<String> items, List<String> tags, Impact impact, List<Outcome> outcomes) {
        boolean covers(String item) {
            return items.isEmpty() || items.contains(item);
        }

        boolean matches(Anomaly anomaly) {
            return covers(anomaly.item())
                    && anomaly.impact().compareTo(impact) >= 0
                    && (tags.isEmpty() || !Collections.disjoint(tags, anomaly.tags()));
        }
    }

    public sealed interface Action {
        /** The key that names it in a project file. */
        String kind();
    }

    public record Webhook(Setting url, @Nullable Setting secret) implements Action {
        @Override
        public String kind() {
            return "webhook";
        }
    }

    public record Slack(Setting url) implements Action {
        @Override
        public String kind() {
            return "slack";
        }
    }

    public record Email(List<Setting> to) implements Action {
        @Override
        public String kind() {
            return "email";
        }
    }

    public record Scan(List<String> items) implements Action {
        static final String KIND = "scan";

        @Override
        public String kind() {
            return KIND;
        }
    }

    List<Action> actionsOf(String kind) {
        return actions.stream().filter(action -> action.kind().equals(kind)).toList();
    }
}
