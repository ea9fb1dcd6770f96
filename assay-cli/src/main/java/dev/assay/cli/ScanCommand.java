package dev.assay.cli;

import dev.assay.ScanRequest;
import dev.assay.error.InvalidInput;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "scan",
        description = "Run checks, record their results and report them.",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:Nothing failed.",
            "1:A check failed.",
            "2:The call or the project file is wrong, or no active check was selected.",
            "3:No check failed, but one could not run, or a full scan judged none."
        },
        footer = {
            "  assay scan",
            "  assay scan orders --tag finance --report report.html",
            "  assay scan --incremental --var day=2027-01-31",
            "  assay scan --no-record --fail-on warn --report junit.xml"
        })
final class ScanCommand extends BaseCommand {
    @Parameters(paramLabel = "ITEM", description = "The items to scan (default: all).")
    private List<String> items = new ArrayList<>();

    @Option(names = "--check", paramLabel = "NAME", order = 1, description = "Only this check. Repeatable.")
    private List<String> checks = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "TAG", order = 2, description = "Only checks with this tag. Repeatable.")
    private List<String> tags = new ArrayList<>();

    @Option(
            names = "--category",
            paramLabel = "NAME",
            order = 3,
            description = "Only checks of metadata, or of data_integrity.")
    private ScanRequest.@Nullable Category category;

    @Option(
            names = "--partition",
            paramLabel = "FIELD=VALUE",
            order = 4,
            description = "Only the rows in which the field has this value. Repeatable.")
    private Map<String, String> partition = new LinkedHashMap<>();

    @Option(names = "--incremental", order = 5, description = "Read only what is new since the last incremental scan.")
    private boolean incremental;

    @Option(names = "--advance", order = 6, description = "With --incremental, move on past a failure too.")
    private boolean advance;

    @Option(names = "--no-record", order = 7, description = "Read history, but write and notify nothing.")
    private boolean noRecord;

    @Option(names = "--no-cache", order = 8, description = "Read every file, even one that an earlier scan measured.")
    private boolean noCache;

    @Mixin
    private ScanOptions options = new ScanOptions();

    @Override
    protected int run() {
        if (advance && !incremental) {
            throw new InvalidInput("--advance moves the mark of an incremental scan. Add --incremental.");
        }
        Instant at = options.request(this, items).at();
        return options.scan(this, new ScanRequest(items, checks, tags, category, partition, at, switches()));
    }

    private Set<ScanRequest.Option> switches() {
        Map<ScanRequest.Option, Boolean> given = Map.of(
                ScanRequest.Option.INCREMENTAL, incremental,
                ScanRequest.Option.ADVANCE, advance,
                ScanRequest.Option.NO_RECORD, noRecord,
                ScanRequest.Option.NO_CACHE, noCache);
        return given.keySet().stream().filter(given::get).collect(Collectors.toUnmodifiableSet());
    }
}
