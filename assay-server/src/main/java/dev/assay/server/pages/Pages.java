package dev.assay.server.pages;

import dev.assay.server.Backend;
import dev.assay.server.http.Routes;

/** The pages. PLACEHOLDER(pages) */
public final class Pages {
    private Pages() {}

    public static void register(Routes routes, Backend backend) {}
}
