package dev.assay.server.http;

import dev.assay.access.Role;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The table of all that the server answers. There is no other way to add a route, so none can lack a role. */
public final class Routes {
    /** A folder of the class path, served to anyone, since the sign-in page needs its styles. */
    public record StaticFiles(String urlPath, String resourceFolder) {}

    private final List<Route> routes = new ArrayList<>();
    private final List<StaticFiles> staticFiles = new ArrayList<>();
    private BiConsumer<Context, Problem> errorPage = Replies::problem;

    public void get(String path, Role role, Handler handler) {
        routes.add(new Route(HandlerType.GET, path, role, handler));
    }

    public void post(String path, Role role, Handler handler) {
        routes.add(new Route(HandlerType.POST, path, role, handler));
    }

    public void put(String path, Role role, Handler handler) {
        routes.add(new Route(HandlerType.PUT, path, role, handler));
    }

    public void patch(String path, Role role, Handler handler) {
        routes.add(new Route(HandlerType.PATCH, path, role, handler));
    }

    public void delete(String path, Role role, Handler handler) {
        routes.add(new Route(HandlerType.DELETE, path, role, handler));
    }

    /** A route that needs no token. */
    public void open(HandlerType method, String path, Handler handler) {
        routes.add(new Route(method, path, null, handler));
    }

    public void files(String urlPath, String resourceFolder) {
        staticFiles.add(new StaticFiles(urlPath, resourceFolder));
    }

    /** Shows a problem to a browser that asked for a page. The status is already set. */
    public void errorPage(BiConsumer<Context, Problem> page) {
        errorPage = page;
    }

    public List<Route> all() {
        return List.copyOf(routes);
    }

    public List<StaticFiles> staticFiles() {
        return List.copyOf(staticFiles);
    }

    BiConsumer<Context, Problem> errorPage() {
        return errorPage;
    }
}
