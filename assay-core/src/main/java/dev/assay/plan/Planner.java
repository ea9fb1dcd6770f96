package dev.assay.plan;

import dev.assay.engine.Engine;
import dev.assay.engine.Table;
import dev.assay.error.CheckError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers needs with as little reading as it can. A need that fails never takes another with it. */
public final class Planner {
    /** Which rewrites of the plain plan may be used. */
    public record Tuning(boolean fastPlans, long largeRows) {
        /** Below half a million rows, a query's fixed cost outweighs what a narrower one saves. */
        public static final Tuning DEFAULT = new Tuning(true, 500_000);

        /** One query for each need. */
        public static final Tuning PLAIN = new Tuning(false, Long.MAX_VALUE);
    }

    private record Pass(Table table, @Nullable Duration limit) {}

    private final Tuning tuning;
    private final FileStates fileStates;
    private final Runnable beforeQuery;
    private final Map<Need, Answer> answers = new HashMap<>();
    private final Map<Need, CheckError> errors = new HashMap<>();
    private final Map<Need, Table> witnesses = new HashMap<>();

    /** {@code beforeQuery} may throw, to stop the work. */
    public Planner(Tuning tuning, FileStates fileStates, Runnable beforeQuery) {
        this.tuning = tuning;
        this.fileStates = fileStates;
        this.beforeQuery = beforeQuery;
    }

    /** Answers all of these that it has not answered yet, sharing queries among them. */
    public void run(Collection<? extends Need> needs) {
        run(needs, List.of());
    }

    /** The same; each of the riders is answered too if that takes no query of its own. */
    public void run(Collection<? extends Need> needs, Collection<? extends Need> riders) {
        Set<Need> required = new HashSet<>(needs);
        passes(Stream.<Need>concat(needs.stream(), tuning.fastPlans() ? riders.stream() : Stream.empty())
                        .toList())
                .forEach((pass, open) -> {
                    if (tuning.fastPlans()) {
                        answers.putAll(fileStates.answer(
                                pass.table(), open, new Planner(tuning, FileStates.NONE, beforeQuery)));
                    }
                    List<Need> rest =
                            open.stream().filter(need -> !isSettled(need)).toList();
                    List<Step> steps = layout(rest).stream()
                            .filter(step -> step.needs().stream().anyMatch(required::contains))
                            .toList();
                    if (steps.size() < 2 || !tuning.fastPlans() || !runStaged(pass, rest)) {
                        steps.forEach(this::runIsolating);
                    }
                });
    }

    /**
     * The answer to a need, which is run now if it has not been.
     *
     * @throws CheckError if it failed
     */
    public Answer answer(Need need) {
        if (!isSettled(need)) {
            run(List.of(need));
        }
        CheckError error = errors.get(need);
        if (error != null) {
            throw error;
        }
        return Objects.requireNonNull(answers.get(need));
    }

    /** A small table that holds, among others and in order, every row that an answered total looked at. */
    public Optional<Table> witnesses(Need.Total total) {
        return Optional.ofNullable(witnesses.get(total));
    }

    public boolean isSettled(Need need) {
        return answers.containsKey(need) || errors.containsKey(need);
    }

    /** The SQL that {@link #run} would send if no query failed and no file were known. */
    public List<String> explain(Collection<? extends Need> needs) {
        List<String> queries = new ArrayList<>();
        passes(needs).forEach((pass, open) -> {
            List<Step> steps = layout(open);
            Engine engine = pass.table().engine();
            Optional<Staging> staging =
                    steps.size() < 2 ? Optional.empty() : Staging.of(pass.table(), open, tuning.largeRows());
            if (staging.isPresent()) {
                queries.add(engine.sql(staging.get().query()));
                steps = layoutByTable(staging.get().shape());
            }
            steps.forEach(step -> queries.add(engine.sql(step.query())));
        });
        return queries;
    }

    /** Settles what needs no query, and sorts the rest by what a shared query must have in common. */
    private Map<Pass, List<Need>> passes(Collection<? extends Need> needs) {
        Map<Pass, List<Need>> passes = new LinkedHashMap<>();
        for (Need need : new LinkedHashSet<>(needs)) {
            if (!isSettled(need) && !(tuning.fastPlans() && prove(need))) {
                passes.computeIfAbsent(
                                new Pass(need.scope().table(), need.scope().limit()), pass -> new ArrayList<>())
                        .add(need);
            }
        }
        return passes;
    }

    private boolean prove(Need need) {
        Optional<Answer> proven = Proofs.answer(need);
        proven.ifPresent(answer -> answers.put(need, answer));
        return proven.isPresent();
    }

    private List<Step> layout(List<? extends Need> needs) {
        return tuning.fastPlans()
                ? Layout.steps(needs, tuning.largeRows())
                : needs.stream().map(Steps::alone).toList();
    }

    private List<Step> layoutByTable(List<Need> needs) {
        return needs.stream()
                .distinct()
                .collect(Collectors.groupingBy(need -> need.scope().table(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(ofOneTable -> layout(ofOneTable).stream())
                .toList();
    }

    /** False if the needs must go to the table itself, where a broken one is found and isolated. */
    private boolean runStaged(Pass pass, List<Need> needs) {
        Optional<Staging> staging = Staging.of(pass.table(), needs, tuning.largeRows());
        if (staging.isEmpty()) {
            return false;
        }
        List<Need> staged;
        try {
            beforeQuery.run();
            staged = staging.get().load(pass.limit());
        } catch (CheckError error) {
            if (error.kind() != CheckError.Kind.SOURCE) {
                return false;
            }
            needs.forEach(need -> errors.put(need, error));
            return true;
        }
        layoutByTable(staged).forEach(this::runIsolating);
        for (int i = 0; i < needs.size(); i++) {
            if (staging.get().setsAsideRowsOf(needs.get(i))) {
                witnesses.put(needs.get(i), staged.get(i).scope().table());
            }
            CheckError error = errors.get(staged.get(i));
            if (error != null) {
                errors.put(needs.get(i), error);
            } else {
                answers.put(needs.get(i), Objects.requireNonNull(answers.get(staged.get(i))));
            }
        }
        return true;
    }

    private void runIsolating(Step step) {
        beforeQuery.run();
        List<? extends Need> needs = step.needs();
        try {
            List<Answer> found = step.run();
            for (int i = 0; i < needs.size(); i++) {
                answers.put(needs.get(i), found.get(i));
            }
        } catch (CheckError error) {
            retry(step, error);
        }
    }

    private void retry(Step step, CheckError error) {
        List<? extends Need> needs = step.needs();
        if (error.kind() == CheckError.Kind.SOURCE) {
            needs.forEach(need -> errors.put(need, error));
        } else if (needs.size() == 1) {
            Step plain = Steps.alone(needs.get(0));
            if (error.kind() == CheckError.Kind.TIME_LIMIT || plain.query().equals(step.query())) {
                errors.put(needs.get(0), error);
            } else {
                runIsolating(plain);
            }
        } else if (error.kind() == CheckError.Kind.TIME_LIMIT) {
            // Halving would wait out the limit once for each half.
            needs.forEach(need -> layout(List.of(need)).forEach(this::runIsolating));
        } else {
            layout(needs.subList(0, needs.size() / 2)).forEach(this::runIsolating);
            layout(needs.subList(needs.size() / 2, needs.size())).forEach(this::runIsolating);
        }
    }
}
