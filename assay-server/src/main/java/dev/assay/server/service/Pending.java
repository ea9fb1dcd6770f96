package dev.assay.server.service;

import dev.assay.document.Node;
import dev.assay.project.Check;
import dev.assay.project.Project;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** PLACEHOLDER(server) */
public final class Pending {
    private Pending() {}

    public record Schedule(String name, String cron, List<String> items, boolean incremental) {
        Optional<Instant> next(Instant after, ZoneId zone) {
            throw new UnsupportedOperationException(after + " " + zone);
        }
    }

    public static @Nullable String publicUrl(Project project) {
        return null;
    }

    public static List<Schedule> schedules(Project project) {
        return List.of();
    }

    public static Check fromApi(Project project, Node body) {
        throw new UnsupportedOperationException();
    }

    public static void refuseConflicts(Project project, Check check, @Nullable String name) {}
}
