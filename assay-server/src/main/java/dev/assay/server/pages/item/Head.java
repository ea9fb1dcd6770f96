package dev.assay.server.pages.item;

import dev.assay.project.Item;
import dev.assay.server.pages.view.Link;
import dev.assay.store.ItemLog;
import dev.assay.store.Transaction;
import org.jspecify.annotations.Nullable;

/** What stands at the top of each of an item's pages. */
public record Head(String name, String kind, ItemLog.@Nullable Overview overview) {
    public static Head of(Item item, Transaction transaction) {
        return new Head(
                item.name(),
                item.kind(),
                transaction.items().overview(item.name()).orElse(null));
    }

    public boolean isDataset() {
        return kind.equals("dataset");
    }

    public Link link() {
        return Link.item(name);
    }

    public Link newCheck() {
        return link().under("new-check");
    }
}
