package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(history) */
@Command(
        name = "status",
        description = "Show each check's latest result.",
        footer = {"  assay status"})
final class StatusCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
