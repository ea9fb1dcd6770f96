package dev.assay.cli;

import java.util.List;
import java.util.Set;

/** The commands by name. A class is loaded only when it is asked for. */
final class Commands {
    private static final List<String> NAMES = List.of(
            "init",
            "scan",
            "validate",
            "explain",
            "failed-rows",
            "status",
            "history",
            "accept",
            "backfill",
            "prune",
            "anomalies",
            "anomaly",
            "profile",
            "suggest",
            "rule",
            "import",
            "record",
            "evaluate",
            "build",
            "serve",
            "token",
            "export",
            "demo",
            "store",
            "schema",
            "completion");
    private static final Set<String> SCANNING =
            Set.of("scan", "explain", "failed-rows", "backfill", "suggest", "record", "evaluate", "build");

    private Commands() {}

    /** In the order of the help page. */
    static List<String> names() {
        return NAMES;
    }

    /** Whether it will need the engine and the store, which are worth loading while its options are read. */
    static boolean scans(String name) {
        return SCANNING.contains(name);
    }

    static Class<?> type(String name) {
        return switch (name) {
            case "init" -> InitCommand.class;
            case "scan" -> ScanCommand.class;
            case "validate" -> ValidateCommand.class;
            case "explain" -> ExplainCommand.class;
            case "failed-rows" -> FailedRowsCommand.class;
            case "status" -> StatusCommand.class;
            case "history" -> HistoryCommand.class;
            case "accept" -> AcceptCommand.class;
            case "backfill" -> BackfillCommand.class;
            case "prune" -> PruneCommand.class;
            case "anomalies" -> AnomaliesCommand.class;
            case "anomaly" -> AnomalyCommand.class;
            case "profile" -> ProfileCommand.class;
            case "suggest" -> SuggestCommand.class;
            case "rule" -> RuleCommand.class;
            case "import" -> ImportCommand.class;
            case "record" -> RecordCommand.class;
            case "evaluate" -> EvaluateCommand.class;
            case "build" -> BuildCommand.class;
            case "serve" -> ServeCommand.class;
            case "token" -> TokenCommand.class;
            case "export" -> ExportCommand.class;
            case "demo" -> DemoCommand.class;
            case "store" -> StoreCommand.class;
            case "schema" -> SchemaCommand.class;
            case "completion" -> CompletionCommand.class;
            default -> throw new IllegalArgumentException(name);
        };
    }
}
