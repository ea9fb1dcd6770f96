package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(server) */
@Command(
        name = "serve",
        description = "Serve the API and pages, and run schedules.",
        footer = {"  assay serve"})
final class ServeCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
