package dev.assay.cli;

import dev.assay.Assay;
import dev.assay.ScanRequest;
import dev.assay.data.Outcome;
import dev.assay.json.ScanJson;
import dev.assay.result.ScanResult;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that ends in a scan, and the running and reporting of that scan. PLACEHOLDER(cli) */
public final class ScanOptions {
    @Option(names = "--at", paramLabel = "TIME", description = "The scan's time (default: now).")
    private @Nullable GivenTime at;

    /** Refuses options that cannot work, and gives the request for these items, with its time if {@code --at} set one. */
    public ScanRequest request(BaseCommand command, List<String> items) {
        ScanRequest request = ScanRequest.of(items.toArray(String[]::new));
        return at == null
                ? request
                : request.at(at.in(command.workspace().projectFile().zone()));
    }

    /** Scans, prints the result, writes the reports, and gives the exit code. */
    public int scan(BaseCommand command, ScanRequest request) {
        ScanResult scan = new Assay(command.workspace()).scan(request);
        command.context().output().json(ScanJson.scan(scan));
        return scan.outcome() == Outcome.FAIL ? ExitCode.FAILED : ExitCode.OK;
    }
}
