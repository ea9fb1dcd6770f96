package dev.assay.store;

/** Which page of a list is wanted. The first page is 1. */
public record Paging(int page, int size) {
    public static final Paging ALL = new Paging(1, Integer.MAX_VALUE);

    public long offset() {
        return (page - 1L) * size;
    }
}
