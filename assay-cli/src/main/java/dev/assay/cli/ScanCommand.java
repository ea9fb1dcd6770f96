package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(cli) */
@Command(
        name = "scan",
        description = "Run checks.",
        footer = {"  assay scan"})
final class ScanCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
