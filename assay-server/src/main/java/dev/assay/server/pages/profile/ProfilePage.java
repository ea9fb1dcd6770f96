package dev.assay.server.pages.profile;

import dev.assay.access.Role;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.Profile;
import dev.assay.profile.ProfileComparison;
import dev.assay.profile.Profiles;
import dev.assay.profile.QuickRule;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.item.Head;
import dev.assay.server.pages.item.Line;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.store.Page;
import dev.assay.store.ProfileLog;
import dev.assay.text.Numbers;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A dataset's profile: a row for each field, which opens to its figures and its rules. */
public record ProfilePage(Backend backend, Screen screen) {
    private static final int PAGE_SIZE = 50;
    private static final int PROFILES_OFFERED = 50;

    /** @param rules the worst result of each of its checks */
    public record Entry(FieldProfile field, List<Line> rules, boolean isOpen) {}

    public record Empty(Head head) {}

    /** @param comparison present if an earlier profile was chosen */
    public record View(
            Head head,
            Profile profile,
            Page<Entry> fields,
            Control earlier,
            @Nullable ProfileComparison comparison) {
        public Link quickRule(FieldProfile field, QuickRule.Kind kind) {
            return head.link()
                    .under("quick-rule")
                    .with("profile", String.valueOf(profile.id()))
                    .with("field", field.name())
                    .with("kind", kind.word());
        }
    }

    public void register(Routes routes) {
        routes.get("/items/{name}/profile", Role.VIEWER, this::show);
        routes.post("/items/{name}/profile", Role.EDITOR, this::take);
    }

    private void take(Context context) {
        Profile profile = backend.profiling().take(context.pathParam("name"));
        screen.done(
                context,
                Link.item(profile.item()).under("profile").href(),
                "Profiled " + Numbers.count(profile.rows(), "row")
                        + ". Open a field to see its values and to add rules.");
    }

    private void show(Context context) {
        Item item = backend.workspace().project().item(context.pathParam("name"));
        Head head = backend.workspace().store().read(transaction -> Head.of(item, transaction));
        Profiles profiles = backend.profiling().stored();
        List<ProfileLog.Entry> taken = profiles.list(item.name());
        if (taken.isEmpty()) {
            screen.show(context, "profile/empty", new Empty(head));
            return;
        }
        Form query = Form.asked(context);
        Profile profile = profiles.get(item.name(), taken.get(0).id());
        List<Control.Option> earlier = taken.stream()
                .skip(1)
                .limit(PROFILES_OFFERED)
                .map(entry -> Control.Option.of(
                        Long.toString(entry.id()), screen.times().minute(entry.at())))
                .toList();
        List<Line> lines = backend.workspace().store().read(transaction -> Line.of(item, transaction));
        screen.show(
                context,
                "profile/page",
                new View(
                        head,
                        profile,
                        Pager.map(
                                fields(context, profile, query),
                                field -> new Entry(
                                        field,
                                        rulesOf(field.name(), lines),
                                        field.name().equals(query.text("field")))),
                        Control.select("since", "Compare with an earlier profile", query, earlier)
                                .placeholder("Compare with…"),
                        query.ids("since").stream()
                                .findFirst()
                                .map(id -> new ProfileComparison(profiles.get(item.name(), id), profile))
                                .orElse(null)));
    }

    /** The page that was asked for, or else the one that has the field that was. */
    private static Page<FieldProfile> fields(Context context, Profile profile, Form query) {
        List<FieldProfile> all = profile.allFields();
        if (query.has("page")) {
            return Pager.cut(context, PAGE_SIZE, all);
        }
        int page = Math.max(0, all.stream().map(FieldProfile::name).toList().indexOf(query.text("field"))) / PAGE_SIZE;
        return new Page<>(
                all.stream().skip((long) page * PAGE_SIZE).limit(PAGE_SIZE).toList(), all.size(), page + 1, PAGE_SIZE);
    }

    /** A quick rule whose condition was edited names no field, but keeps the field in its name. */
    private static List<Line> rulesOf(String field, List<Line> lines) {
        Map<String, Line> worst = new LinkedHashMap<>();
        for (Line line : lines) {
            Check check = line.check();
            if (check != null
                    && (check.rule().fields().contains(field) || check.name().startsWith(field + "_valid_value"))) {
                worst.putIfAbsent(line.name(), line);
            }
        }
        return List.copyOf(worst.values());
    }
}
