package dev.assay.server.pages.view;

import io.javalin.http.Context;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** An address of the pages. Users' names enter one only through here, and so are always encoded. */
public record Link(String path, Form query) {
    public static Link to(String path) {
        return new Link(path, Form.EMPTY);
    }

    /** The address that was asked for. */
    public static Link of(Context context) {
        return new Link(context.path(), Form.asked(context));
    }

    public static Link item(String name) {
        return to("/items/" + encoded(name));
    }

    public static Link check(long id) {
        return to("/checks/" + id);
    }

    /** Leads on to the check of this name, for a caller that does not know its id. */
    public static Link check(String item, String name) {
        return item(item).under("check").with("name", name);
    }

    public static Link anomaly(long id) {
        return to("/anomalies/" + id);
    }

    public static Link anomalies(String item) {
        return to("/anomalies").with("item", item);
    }

    public static Link scan(long id) {
        return to("/scans/" + id);
    }

    public static Link field(String item, String field) {
        return item(item).under("profile").with("field", field);
    }

    public Link under(String segment) {
        return new Link(path + "/" + segment, query);
    }

    /** An empty value takes the parameter away. */
    public Link with(String name, String value) {
        return new Link(path, query.with(name, value.isEmpty() ? List.of() : List.of(value)));
    }

    /** As {@link #with}, for a choice that makes another list, which starts at its first page. */
    public Link choosing(String name, String value) {
        return with(name, value).with("page", "");
    }

    public String href() {
        String parameters = query.values().entrySet().stream()
                .flatMap(
                        entry -> entry.getValue().stream().map(value -> encoded(entry.getKey()) + "=" + encoded(value)))
                .collect(Collectors.joining("&"));
        return parameters.isEmpty() ? path : path + "?" + parameters;
    }

    public static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
