package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(server) */
@Command(
        name = "export",
        description = "Print the checks that were made over HTTP as YAML.",
        footer = {"  assay export"})
final class ExportCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
