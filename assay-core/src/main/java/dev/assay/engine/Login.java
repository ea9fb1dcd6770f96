package dev.assay.engine;

import org.jspecify.annotations.Nullable;

/** How to reach a source, with the environment already read. */
public record Login(
        String name,
        String url,
        @Nullable String user,
        @Nullable String password) {
    @Override
    public String toString() {
        return name;
    }
}
