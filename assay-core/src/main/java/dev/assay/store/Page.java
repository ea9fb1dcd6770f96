package dev.assay.store;

import java.util.List;

/** Part of a list, with the length of the whole. */
public record Page<T>(List<T> items, long total, int page, int size) {
    public static <T> Page<T> of(List<T> items, long total, Paging paging) {
        return new Page<>(items, total, paging.page(), paging.size());
    }
}
