package dev.assay.server.pages.view;

import dev.assay.server.http.Parameters;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.text.Numbers;
import io.javalin.http.Context;
import java.util.List;
import java.util.function.Function;

/** Where a page stands in a long list, with the ways to its neighbours. */
public record Pager(Link address, long total, int page, int size) {

    /** The page that was asked for, or the last one if the list has shrunk since. */
    public static <T> Page<T> fetch(Context context, int size, Function<Paging, Page<T>> list) {
        Page<T> page = list.apply(new Paging(new Parameters(context).paging().page(), size));
        int last = (int) Math.max(1, (page.total() + size - 1) / size);
        return page.page() > last ? list.apply(new Paging(last, size)) : page;
    }

    public static <T> Page<T> cut(Context context, int size, List<T> all) {
        return fetch(
                context,
                size,
                paging -> Page.of(all.stream().skip(paging.offset()).limit(size).toList(), all.size(), paging));
    }

    public static <T, R> Page<R> map(Page<T> page, Function<T, R> change) {
        return new Page<>(page.items().stream().map(change).toList(), page.total(), page.page(), page.size());
    }

    public static Pager of(Link address, Page<?> page) {
        return new Pager(address, page.total(), page.page(), page.size());
    }

    public boolean isNeeded() {
        return total > size;
    }

    public boolean hasNext() {
        return (long) page * size < total;
    }

    public String href(int step) {
        return address.with("page", Integer.toString(page + step)).href();
    }

    public String range() {
        return Numbers.count((page - 1L) * size + 1) + "–" + Numbers.count(Math.min(total, (long) page * size)) + " of "
                + Numbers.count(total);
    }
}
