package dev.assay.server;

import dev.assay.project.Project;
import dev.assay.scan.Workspace;
import dev.assay.server.access.Access;
import dev.assay.server.api.Api;
import dev.assay.server.http.Gate;
import dev.assay.server.http.Listener;
import dev.assay.server.http.Route;
import dev.assay.server.http.Routes;
import dev.assay.server.http.ServerLog;
import dev.assay.server.pages.Pages;
import dev.assay.server.service.Background;
import dev.assay.server.service.ProjectWatch;
import dev.assay.server.service.Scans;
import dev.assay.server.service.Workbench;
import dev.assay.store.ScanRecorder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Serves one project: its API, pages, schedules and flows. */
public final class AssayServer implements AutoCloseable {
    private final Deque<Runnable> closers;
    private final Routes routes = new Routes();
    private final ProjectWatch watch;
    private final Workspace workspace;
    private final Backend backend;
    private final String address;

    private AssayServer(ServerSettings settings, Deque<Runnable> closers) {
        this.closers = closers;
        ServerLog log = new ServerLog(settings.log(), settings.clock());
        watch = new ProjectWatch(settings.project(), settings.vars(), log);
        workspace = new Workspace(watch, settings.environment(), settings.clock());
        closers.push(workspace::close);
        adopt(watch.get());

        Scans scans = new Scans(workspace, log);
        backend = new Backend(workspace, watch, scans, new Workbench());
        closers.push(scans::close);
        scans.tidy();
        workspace.dispatcher().queueScansWith(scans::startForFlow);

        Access access = backend.access();
        access.register(routes);
        Api.register(routes, backend);
        Pages.register(routes, backend);
        Listener listener = new Listener(routes, withCurrentProject(access), log);
        closers.push(listener::close);
        address = addressOf(settings.host(), listener.start(settings.host(), settings.port()));

        Background chores = new Background("Following schedules and flows", log);
        closers.push(chores::close);
        chores.start(() -> {
            watch.refresh(this::adopt);
            scans.tidy();
            backend.schedules().startDue();
            workspace.dispatcher().wake();
        });
    }

    /** Returns once the server answers. */
    public static AssayServer start(ServerSettings settings) {
        Workspace.warmUp();
        Deque<Runnable> closers = new ArrayDeque<>();
        try {
            return new AssayServer(settings, closers);
        } catch (RuntimeException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    /** Where this machine reaches a server that listens there. */
    public static String addressOf(String host, int port) {
        String reached = host.equals("0.0.0.0") || host.equals("::") ? "localhost" : host;
        return "http://" + (reached.contains(":") && !reached.startsWith("[") ? "[" + reached + "]" : reached) + ":"
                + port;
    }

    /** Where it listens, without a slash at the end. */
    public String address() {
        return address;
    }

    public Backend backend() {
        return backend;
    }

    public List<Route> routes() {
        return routes.all();
    }

    /** A request made after an edit to the project file sees the edit. */
    private Gate withCurrentProject(Gate access) {
        return (context, needed) -> {
            access.admit(context, needed);
            if (needed != null) {
                watch.refresh(this::adopt);
            }
        };
    }

    /** Gives the file's checks their ids, unless it changes what a scan has locked. */
    private void adopt(Project file) {
        workspace.store().change(transaction -> {
            Project project = file.withStoredChecks(ScanRecorder.storedChecks(transaction));
            ScanRecorder.refuseLockedChanges(transaction, project);
            transaction.checks().sync(project, workspace.clock().instant());
            transaction.obeyMasks(project);
        });
    }

    /** Stops listening, and marks the scans that are under way as aborted. */
    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }
}
