package dev.assay.server.pages.view;

import dev.assay.scan.Workspace;
import dev.assay.server.access.Caller;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Answers a browser: with a template, or with the way to another page. */
public final class Screen {
    private static final String NOTICE_COOKIE = "assay_notice";
    private static final int NOTICE_SECONDS = 30;
    private static final int LONGEST_NOTICE = 300;

    private final TemplateEngine templates = TemplateEngine.createPrecompiled(ContentType.Html);
    private final Workspace workspace;
    private final Supplier<Optional<String>> projectFault;

    public Screen(Workspace workspace, Supplier<Optional<String>> projectFault) {
        this.workspace = workspace;
        this.projectFault = projectFault;
    }

    /** Each template takes a {@code frame} and a {@code view}. */
    public void show(Context context, String template, Record view) {
        StringOutput html = new StringOutput();
        templates.render(template + ".jte", Map.of("frame", frame(context), "view", view), html);
        context.contentType("text/html; charset=utf-8").result(html.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Shows a form again, with what was typed and why it was refused. */
    public void refuse(Context context, String template, Record view) {
        show(context.status(HttpStatus.UNPROCESSABLE_CONTENT), template, view);
    }

    /** Sends the browser on, to a page that first says what was done. */
    public void done(Context context, String href, String notice) {
        String brief = notice.length() > LONGEST_NOTICE ? notice.substring(0, LONGEST_NOTICE) + "…" : notice;
        context.cookie(
                new Cookie(NOTICE_COOKIE, Link.encoded(brief), "/", NOTICE_SECONDS, false, true, null, SameSite.LAX));
        go(context, href);
    }

    public void go(Context context, String href) {
        if (isFragment(context)) {
            context.header("HX-Redirect", href).status(HttpStatus.NO_CONTENT);
        } else {
            context.redirect(href, HttpStatus.SEE_OTHER);
        }
    }

    /** Whether htmx asked for a part of a page. */
    public static boolean isFragment(Context context) {
        return context.header("HX-Request") != null;
    }

    public Times times() {
        return new Times(workspace.projectFile().zone(), workspace.clock().instant());
    }

    private Frame frame(Context context) {
        String project = Objects.toString(workspace.projectFile().folder().getFileName(), "Project");
        return new Frame(
                Caller.find(context).orElse(null),
                Link.of(context),
                times(),
                project,
                takeNotice(context),
                projectFault.get().orElse(""));
    }

    private static String takeNotice(Context context) {
        String notice = context.cookie(NOTICE_COOKIE);
        if (notice == null || isFragment(context)) {
            return "";
        }
        context.removeCookie(NOTICE_COOKIE, "/");
        try {
            return URLDecoder.decode(notice, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notOurs) {
            return "";
        }
    }
}
