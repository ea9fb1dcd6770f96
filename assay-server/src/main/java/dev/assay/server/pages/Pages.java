package dev.assay.server.pages;

import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.anomaly.AnomaliesPage;
import dev.assay.server.pages.anomaly.AnomalyPage;
import dev.assay.server.pages.check.CheckPage;
import dev.assay.server.pages.form.CheckFormPage;
import dev.assay.server.pages.form.FieldCache;
import dev.assay.server.pages.item.MetricsPage;
import dev.assay.server.pages.item.StatusPage;
import dev.assay.server.pages.item.ValuesPage;
import dev.assay.server.pages.profile.ProfilePage;
import dev.assay.server.pages.profile.QuickRuleDialog;
import dev.assay.server.pages.scan.ScanDialog;
import dev.assay.server.pages.scan.ScanPage;
import dev.assay.server.pages.scan.ScansPage;
import dev.assay.server.pages.view.Screen;

/** The pages: their routes and their static files. */
public final class Pages {
    private static final String WEBJARS = "/META-INF/resources/webjars/";

    private Pages() {}

    public static void register(Routes routes, Backend backend) {
        Screen screen = new Screen(backend.workspace(), backend.projectWatch()::fault);
        FieldCache fields = new FieldCache(backend);
        routes.files("/static", "/dev/assay/server/pages/static");
        routes.files("/vendor/htmx", WEBJARS + "htmx.org/2.0.10");
        routes.files("/vendor/uplot", WEBJARS + "uplot/1.6.30");
        routes.errorPage(new ProblemPage(screen)::show);
        new SignInPage(backend, screen).register(routes);
        new TokensPage(backend, screen).register(routes);
        new OverviewPage(backend, screen).register(routes);
        new SearchPage(backend, screen, fields).register(routes);
        new StatusPage(backend, screen).register(routes);
        new MetricsPage(backend, screen).register(routes);
        new ValuesPage(backend, screen).register(routes);
        new CheckPage(backend, screen).register(routes);
        new ProfilePage(backend, screen).register(routes);
        new QuickRuleDialog(backend, screen).register(routes);
        new CheckFormPage(backend, screen, fields).register(routes);
        new AnomaliesPage(backend, screen).register(routes);
        new AnomalyPage(backend, screen).register(routes);
        new ScanDialog(backend, screen).register(routes);
        new ScansPage(backend, screen).register(routes);
        new ScanPage(backend, screen).register(routes);
    }
}
