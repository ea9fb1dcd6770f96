package dev.assay.server.pages.check;

import dev.assay.access.Role;
import dev.assay.document.Documents;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import dev.assay.project.Check;
import dev.assay.project.Checks;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.scan.Explanation;
import dev.assay.server.Backend;
import dev.assay.server.access.Caller;
import dev.assay.server.http.Parameters;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.item.Line;
import dev.assay.server.pages.item.MetricsPage;
import dev.assay.server.pages.item.Trace;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Link;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.store.Measurement;
import dev.assay.store.MeasurementLog;
import dev.assay.store.Page;
import dev.assay.store.ResultLog;
import dev.assay.store.StoredCheck;
import dev.assay.store.Transaction;
import dev.assay.threshold.Threshold;
import dev.assay.threshold.Tier;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One check: what it means, what it last found, its history and its trail. */
public record CheckPage(Backend backend, Screen screen) {
    private static final int PAGE_SIZE = 10;

    /**
     * @param check absent once it has left the project file
     * @param line the partition that is shown
     * @param source where the project file has it; empty if it does not
     */
    public record View(
            StoredCheck stored,
            @Nullable Check check,
            Line line,
            Control partitions,
            int span,
            List<Trace> traces,
            Page<Measurement> measurements,
            List<StoredCheck.Edit> trail,
            String source) {
        public boolean isEditable() {
            return stored.owner() == StoredCheck.Owner.HTTP;
        }

        public boolean isAcceptable() {
            ResultLog.Recorded latest = line.latest();
            return latest != null
                    && latest.result().judgement().acceptable()
                    && traces.stream()
                            .noneMatch(trace ->
                                    trace.last().accepted() && trace.last().at().equals(latest.at()));
        }

        public List<Tier> tiers() {
            Threshold threshold = check == null ? null : check.threshold();
            return check == null || threshold == null
                    ? List.of()
                    : threshold.tiers(check.rule().subject());
        }

        /** What is to be said of it beside its tiers. */
        public List<String> sentences() {
            List<String> ofTiers = tiers().stream().map(Tier::sentence).toList();
            return check == null
                    ? List.of()
                    : Explanation.sentences(check).stream()
                            .filter(sentence -> !ofTiers.contains(sentence))
                            .toList();
        }

        public String yaml() {
            return Documents.toYaml(Checks.toFileForm(stored.definition())).strip();
        }
    }

    public void register(Routes routes) {
        routes.get("/items/{name}/check", Role.VIEWER, this::find);
        routes.get("/checks/{id}", Role.VIEWER, this::show);
        routes.post("/checks/{id}/status", Role.EDITOR, this::setStatus);
        routes.post("/checks/{id}/accept", Role.EDITOR, this::accept);
    }

    /** A result that no check gave, such as {@code score}, leads to its item. */
    private void find(Context context) {
        String item = context.pathParam("name");
        Form query = Form.asked(context);
        Link found = backend.checks()
                .find(item, query.text("name"))
                .map(check -> query.text("then").equals("edit") && check.owner() == StoredCheck.Owner.HTTP
                        ? Link.check(check.id()).under("edit")
                        : Link.check(check.id()).with("partition", query.text("partition")))
                .orElse(Link.item(item));
        screen.go(context, found.href());
    }

    private void show(Context context) {
        StoredCheck stored = backend.checks().get(Parameters.id(context));
        Project project = backend.workspace().project();
        screen.show(
                context,
                "check/detail",
                backend.workspace().store().<View>read(transaction -> view(context, stored, project, transaction)));
    }

    private static View view(Context context, StoredCheck stored, Project project, Transaction transaction) {
        Form query = Form.asked(context);
        Optional<Item> item = project.find(stored.item());
        Check check = item.stream()
                .flatMap(found -> found.checks().stream())
                .filter(each -> each.name().equals(stored.name()))
                .findFirst()
                .orElse(null);
        List<Line> lines = linesOf(stored, project, transaction);
        Control asked = Line.partitionFilter(lines, query);
        Line line = lines.stream()
                .filter(each -> each.isIn(asked))
                .findFirst()
                .orElse(new Line(stored.item(), stored.name(), check, null));
        MeasurementLog.Filter filter = new MeasurementLog.Filter(
                stored.item(), stored.name(), null, line.latest() == null ? null : line.partition(), null, null);
        Location location = check == null ? null : check.location();
        int span = MetricsPage.span(query);
        return new View(
                stored,
                check,
                line,
                Line.partitionFilter(
                                lines, query.with("partition", line.partition().label()))
                        .placeholder(""),
                span,
                line.traces(transaction, span).stream().limit(PAGE_SIZE).toList(),
                Pager.fetch(
                        context, PAGE_SIZE, paging -> transaction.measurements().page(filter, paging)),
                transaction.checks().trail(stored.id()),
                location == null ? "" : location.labelFrom(project.folder()));
    }

    private static List<Line> linesOf(StoredCheck stored, Project project, Transaction transaction) {
        return project.find(stored.item()).stream()
                .flatMap(item -> Line.of(item, transaction).stream())
                .filter(line -> line.name().equals(stored.name()))
                .toList();
    }

    private void setStatus(Context context) {
        Check.Status status = Form.sent(context)
                .word("status", Check.Status.class)
                .orElseThrow(() -> new InvalidInput("A check is active, a draft or archived."));
        StoredCheck check = backend.checks()
                .setStatus(Parameters.id(context), status, Caller.of(context).name());
        screen.done(
                context,
                Link.check(check.id()).href(),
                status == Check.Status.ACTIVE
                        ? "The check is active, and runs with the next scan."
                        : "The check no longer runs. Its history stays.");
    }

    private void accept(Context context) {
        StoredCheck check = backend.checks().get(Parameters.id(context));
        String label = Form.sent(context).text("partition");
        Project project = backend.workspace().project();
        ResultLog.Recorded latest =
                backend.workspace().store().read(transaction -> linesOf(check, project, transaction)).stream()
                        .filter(line -> line.partition().label().equals(label))
                        .flatMap(line -> Stream.ofNullable(line.latest()))
                        .findFirst()
                        .orElseThrow(() ->
                                InvalidInput.notFound("The check has no such result any more. Load its page again."));
        Map<String, String> partition = new LinkedHashMap<>();
        latest.result().partition().values().cells().forEach((field, value) -> partition.put(field, value.text()));
        backend.baselines().accept(check.item(), check.name(), partition, latest.strategy());
        screen.done(
                context,
                Link.check(check.id()).with("partition", label).href(),
                "The latest value is the new normal. The next scan is held against it.");
    }
}
