package dev.assay.server.pages.item;

import dev.assay.access.Role;
import dev.assay.data.Strategy;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.rule.Rule;
import dev.assay.server.Backend;
import dev.assay.server.http.Routes;
import dev.assay.server.pages.view.Chart;
import dev.assay.server.pages.view.Control;
import dev.assay.server.pages.view.Form;
import dev.assay.server.pages.view.Pager;
import dev.assay.server.pages.view.Screen;
import dev.assay.store.ItemLog;
import dev.assay.store.Page;
import dev.assay.store.Transaction;
import dev.assay.text.Unit;
import dev.assay.threshold.Limits;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A card with a chart for each of an item's series. */
public record MetricsPage(Backend backend, Screen screen) {
    public static final List<Integer> SPANS = List.of(30, 90, 365);
    private static final int USUAL_SPAN = 90;
    private static final int PAGE_SIZE = 12;

    /** @param span how many of its latest values each chart has */
    public record View(Head head, int span, Control partitions, List<Chart> scores, Page<List<Trace>> lines) {
        public List<Trace> traces() {
            return lines.items().stream().flatMap(List::stream).toList();
        }
    }

    public static int span(Form query) {
        return SPANS.stream()
                .filter(span -> span.toString().equals(query.text("last")))
                .findFirst()
                .orElse(USUAL_SPAN);
    }

    public void register(Routes routes) {
        routes.get("/items/{name}/metrics", Role.VIEWER, this::show);
    }

    private void show(Context context) {
        Item item = backend.workspace().project().item(context.pathParam("name"));
        screen.show(
                context,
                "item/metrics",
                backend.workspace().store().<View>read(transaction -> view(context, item, transaction)));
    }

    private View view(Context context, Item item, Transaction transaction) {
        Form query = Form.asked(context);
        int span = span(query);
        List<Line> lines = Line.of(item, transaction).stream()
                .sorted(Comparator.comparing((Line line) -> !line.needsAttention())
                        .thenComparing(line -> !isMeasure(line)))
                .toList();
        Control partitions = Line.partitionFilter(lines, query);
        Page<Line> page = Pager.cut(
                context,
                PAGE_SIZE,
                lines.stream().filter(line -> line.isIn(partitions)).toList());
        List<Chart> scores = page.page() == 1 && partitions.isBlank()
                ? scores(item, transaction.items().scores(item.name(), span))
                : List.of();
        return new View(
                Head.of(item, transaction),
                span,
                partitions,
                scores,
                Pager.map(page, line -> line.traces(transaction, span)));
    }

    private List<Chart> scores(Item item, List<ItemLog.Score> scores) {
        List<Chart.Rail> rails = Chart.Rail.of(new Limits(item.minScore(), null, null, null));
        return Arrays.stream(Strategy.values())
                .map(strategy -> new Chart(
                        strategy == Strategy.FULL ? "Score" : "Score of incremental scans",
                        Unit.PLAIN,
                        screen.times(),
                        scores.stream()
                                .filter(score -> score.strategy() == strategy)
                                .map(score -> Chart.Dot.plain(score.at(), score.score()))
                                .toList(),
                        rails))
                .filter(chart -> !chart.dots().isEmpty())
                .toList();
    }

    private static boolean isMeasure(Line line) {
        Check check = line.check();
        return check != null && check.rule().kind() == Rule.Kind.MEASURE;
    }
}
