package dev.assay.server.pages;

import dev.assay.server.http.Problem;
import dev.assay.server.pages.view.Screen;
import io.javalin.http.Context;

/** Says why a request was refused: as a page, or to htmx as a notice over the page that stays. */
public record ProblemPage(Screen screen) {
    public record View(int status, String title, String detail) {}

    void show(Context context, Problem problem) {
        View view = new View(problem.status(), problem.title(), problem.getMessage());
        if (Screen.isFragment(context)) {
            screen.show(context.header("HX-Retarget", "#toast").header("HX-Reswap", "innerHTML"), "problemToast", view);
        } else {
            screen.show(context, "problem", view);
        }
    }
}
