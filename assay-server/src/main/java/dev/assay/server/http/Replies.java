package dev.assay.server.http;

import dev.assay.json.Json;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** Writes JSON replies. */
public final class Replies {
    private Replies() {}

    public static void json(Context context, Json body) {
        context.contentType("application/json").result(bytes(body));
    }

    public static <T> void page(Context context, Page<T> page, Function<? super T, ? extends Json> form) {
        json(
                context,
                Json.object()
                        .put("items", page.items(), form)
                        .put("total", page.total())
                        .put("page", page.page())
                        .put("size", page.size()));
    }

    /** The page that the request asks for, of a list that is already at hand. */
    public static <T> void page(Context context, List<T> all, Function<? super T, ? extends Json> form) {
        page(context, slice(all, Parameters.only(context, "page", "size").paging()), form);
    }

    public static <T> Page<T> slice(List<T> all, Paging paging) {
        return Page.of(all.stream().skip(paging.offset()).limit(paging.size()).toList(), all.size(), paging);
    }

    /** What a request made or changed, as one page. */
    public static <T> void whole(Context context, List<T> all, Function<? super T, ? extends Json> form) {
        page(context, new Page<>(all, all.size(), 1, all.size()), form);
    }

    public static void problem(Context context, Problem problem) {
        context.status(problem.status()).contentType(Problem.MEDIA_TYPE).result(bytes(problem.json()));
    }

    static byte[] bytes(Json body) {
        return body.text().getBytes(StandardCharsets.UTF_8);
    }
}
