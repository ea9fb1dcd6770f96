package dev.assay.server.pages;

import dev.assay.access.Role;
import dev.assay.data.Word;
import dev.assay.project.Item;
import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.form.FieldCache;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Icon;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.server.pages.view.Words;
import dev.assay.store.Page;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds items, fields and checks by name. A dataset without a profile is opened once, for its fields. */
public record SearchPage(Backend backend, Screen screen, FieldCache fields) {
    private static final int PAGE_SIZE = 50;
    private static final int SUGGESTED = 8;

    public enum Kind implements Word {
        ITEM,
        FIELD,
        CHECK
    }

    public record Hit(Kind kind, Item item, String name) {
        public Icon icon() {
            return switch (kind) {
                case ITEM -> Icon.ofKind(item.kind());
                case FIELD -> Icon.FIELD;
                case CHECK -> Icon.CHECK;
            };
        }

        public String href() {
            return switch (kind) {
                case ITEM -> Link.item(name).href();
                case FIELD -> Link.field(item.name(), name).href();
                case CHECK -> Link.check(item.name(), name).href();
            };
        }

        public String place() {
            return kind == Kind.ITEM ? Words.label(item.kind()) : Words.label(kind.word()) + " of " + item.name();
        }
    }

    public record View(String query, Page<Hit> hits) {}

    void register(Routes routes) {
        routes.get("/search", Role.VIEWER, context -> screen.show(context, "search", view(context, PAGE_SIZE)));
        routes.get("/search/suggestions", Role.VIEWER, this::suggest);
    }

    private void suggest(Context context) {
        View view = view(context, SUGGESTED);
        if (!view.query().isEmpty()) {
            screen.show(context, "searchSuggestions", view);
        }
    }

    private View view(Context context, int size) {
        String query = Form.asked(context).text("q").strip();
        return new View(query, Pager.cut(context, size, query.isEmpty() ? List.of() : find(query)));
    }

    /** Each word must occur in the name or in its item's name, and one at least in the name itself. */
    private List<Hit> find(String query) {
        List<String> words =
                Arrays.stream(lower(query).split("\\s+")).distinct().toList();
        Map<String, List<String>> profiled = backend.workspace()
                .store()
                .read(transaction -> transaction.profiles().fieldNames());
        List<Item> items = backend.workspace().project().items();
        fields.learn(items.stream()
                .filter(item -> !profiled.containsKey(item.name()))
                .toList());
        return items.stream()
                .flatMap(item -> candidates(item, profiled.getOrDefault(item.name(), List.of())))
                .filter(hit -> {
                    String name = lower(hit.name());
                    return words.stream().anyMatch(name::contains)
                            && words.stream().allMatch((lower(hit.item().name()) + "." + name)::contains);
                })
                .sorted(Comparator.comparing((Hit hit) -> !hit.name().equalsIgnoreCase(query))
                        .thenComparing(Hit::kind))
                .toList();
    }

    private Stream<Hit> candidates(Item item, List<String> profiled) {
        Stream<String> checked = item.checks().stream().flatMap(check -> check.rule().fields().stream());
        return Stream.of(
                        Stream.of(new Hit(Kind.ITEM, item, item.name())),
                        Stream.of(profiled.stream(), fields.names(item).stream(), checked)
                                .flatMap(Function.identity())
                                .distinct()
                                .map(field -> new Hit(Kind.FIELD, item, field)),
                        item.checks().stream().map(check -> new Hit(Kind.CHECK, item, check.name())))
                .flatMap(Function.identity());
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
