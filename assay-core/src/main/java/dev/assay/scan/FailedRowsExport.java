package dev.assay.scan;

import dev.assay.data.Partition;
import dev.assay.engine.EmbeddedEngine;
import dev.assay.engine.Reread;
import dev.assay.engine.Table;
import dev.assay.error.AssayException;
import dev.assay.error.CheckError;
import dev.assay.error.InvalidInput;
import dev.assay.impact.FailedRows;
import dev.assay.incremental.Batch;
import dev.assay.plan.Conditions;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.rule.Rule;
import dev.assay.sql.Expr;
import dev.assay.sql.Exprs;
import dev.assay.sql.Field;
import dev.assay.sql.Query;
import dev.assay.sql.Relation;
import dev.assay.text.Nearest;
import dev.assay.threshold.Series;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes every failing row of a dataset, and on request the others. */
public record FailedRowsExport(Workspace workspace, ScanControl control) {
    private static final String FAILED_CHECKS = "failed_checks";

    public FailedRowsExport(Workspace workspace) {
        this(workspace, new ScanControl());
    }

    /**
     * What was written.
     *
     * @param valid absent unless those rows were asked for
     * @param malformed rows of a text file with too many or too few cells, which fit neither file
     * @param masked the fields whose values were replaced
     */
    public record Written(
            long failed, @Nullable Long valid, Optional<Table.Malformed> malformed, List<String> masked) {}

    /**
     * A file's format follows from its name.
     *
     * @param checks all active row rules when empty
     */
    public Written write(
            String item, List<String> checks, Partition partition, Instant at, Path failed, @Nullable Path valid) {
        List<Path> targets = valid == null ? List.of(failed) : List.of(failed, valid);
        targets.forEach(FailedRowsExport::format);
        Project project = workspace.project();
        List<Check> chosen = choose(project.item(item), checks);
        Map<String, String> wanted = new LinkedHashMap<>();
        partition.values().cells().forEach((field, value) -> wanted.put(field, value.text()));
        try (Datasets datasets = new Datasets(project, workspace.environment(), at)) {
            control.onCancel(datasets::cancel);
            datasets.confineFor(chosen);
            return Reread.untilSettled(() -> {
                Table table = datasets.table(item);
                refuseOverwriting(targets, table);
                Extent extent = Extent.of(table, Batch.whole(table), wanted, datasets);
                List<RowCheck> bound = bind(chosen, extent, datasets);
                if (!bound.stream().allMatch(RowCheck::failsInPlace)) {
                    extent = extent.local(datasets);
                    bound = bind(chosen, extent, datasets);
                }
                Written written = export(item, extent, bound, datasets, failed, valid);
                return new Written(
                        written.failed(),
                        written.valid(),
                        table.malformed().filter(rows -> rows.count() > 0),
                        written.masked());
            });
        }
    }

    private static Written export(
            String item, Extent extent, List<RowCheck> bound, Datasets datasets, Path failed, @Nullable Path valid) {
        Table table = extent.whole();
        Relation rows = table.source();
        List<Expr> predicates = new ArrayList<>();
        List<Expr> names = new ArrayList<>(List.of(Exprs.literal(",")));
        for (RowCheck check : bound) {
            FailedRows failing = check.failedRows();
            for (Relation.KeySet keys : failing.joins()) {
                rows = new Relation.Join(
                        Relation.JoinKind.LEFT, rows, new Relation.Derived(keys.keys(), keys.alias()), keys.on());
            }
            predicates.add(failing.predicate());
            names.add(Exprs.when(
                    failing.predicate(), Exprs.literal(check.frame().check().name()), Exprs.NULL));
        }
        String label = FAILED_CHECKS;
        while (table.schema().find(label).isPresent()) {
            label += "_";
        }
        List<Query.Output> labelled = new ArrayList<>(columns(item, table, datasets, failed));
        labelled.add(new Query.Output(new Expr.Call("concat_ws", names), label));
        Expr fails = Exprs.any(predicates);
        long failedCount = save(Query.Select.named(labelled, rows).where(fails), table, datasets, failed);
        Long validCount = valid == null
                ? null
                : save(
                        Query.Select.named(columns(item, table, datasets, valid), rows)
                                .where(Exprs.and(extent.known(), Conditions.isNotTrue(fails))),
                        table,
                        datasets,
                        valid);
        List<String> hidden = table.schema().names().stream()
                .filter(name -> datasets.masks().hides(item, name))
                .toList();
        return new Written(failedCount, validCount, Optional.empty(), hidden);
    }

    private static List<Query.Output> columns(String item, Table table, Datasets datasets, Path file) {
        boolean text = format(file) == EmbeddedEngine.ExportFormat.CSV;
        return table.schema().fields().stream()
                .map(field -> new Query.Output(
                        datasets.masks().hides(item, field.name())
                                ? ExportedCells.masked(field)
                                : text ? ExportedCells.asText(field) : ExportedCells.typed(field),
                        field.name()))
                .toList();
    }

    private static long save(Query.Select query, Table table, Datasets datasets, Path file) {
        if (table.engine() instanceof EmbeddedEngine embedded) {
            return embedded.export(query, file, format(file));
        }
        Table copy = datasets.copy("export", table, query, null);
        List<Query.Output> columns = copy.schema().fields().stream()
                .map(field -> new Query.Output(Exprs.read(field, Field.Reading.VALUE), field.name()))
                .toList();
        return datasets.embedded().export(Query.Select.named(columns, copy.source()), file, format(file));
    }

    private static List<RowCheck> bind(List<Check> checks, Extent extent, Datasets datasets) {
        return checks.stream()
                .map(check -> {
                    try {
                        return (RowCheck) BoundCheck.of(check, extent, datasets, Series.EMPTY);
                    } catch (CheckError error) {
                        throw new AssayException(
                                "Nothing was written, since check " + check.name() + " cannot run. "
                                        + error.getMessage(),
                                error);
                    }
                })
                .toList();
    }

    private static List<Check> choose(Item item, List<String> names) {
        List<String> known = item.checks().stream().map(Check::name).toList();
        names.stream().filter(name -> !known.contains(name)).findFirst().ifPresent(name -> {
            throw InvalidInput.notFound(item.name() + " has no check '" + name + "'." + Nearest.hint(name, known));
        });
        List<Check> named = names.isEmpty()
                ? Selection.active(item)
                : item.checks().stream()
                        .filter(check -> names.contains(check.name()))
                        .toList();
        List<Check> onRows = named.stream()
                .filter(check -> check.rule().kind() == Rule.Kind.ROW)
                .toList();
        if (onRows.isEmpty()) {
            throw new InvalidInput("Only row rules, such as not_null and between, have failed rows, and "
                    + (names.isEmpty()
                            ? item.name() + " has no active one."
                            : String.join(", ", names) + " is not one."));
        }
        return onRows;
    }

    private static void refuseOverwriting(List<Path> targets, Table table) {
        Set<Path> taken =
                table.files().stream().map(file -> real(file.path())).collect(Collectors.toCollection(HashSet::new));
        for (Path target : targets) {
            if (!taken.add(real(target))) {
                throw new InvalidInput(target + " is a file of the dataset, or is named twice. Choose another name.");
            }
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notYetThere) {
            return path.toAbsolutePath().normalize();
        }
    }

    private static EmbeddedEngine.ExportFormat format(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "csv" -> EmbeddedEngine.ExportFormat.CSV;
            case "parquet" -> EmbeddedEngine.ExportFormat.PARQUET;
            case "jsonl", "ndjson" -> EmbeddedEngine.ExportFormat.JSON_LINES;
            default ->
                throw new InvalidInput("The name " + file + " tells no format. End it in .csv, .parquet or .jsonl.");
        };
    }
}
