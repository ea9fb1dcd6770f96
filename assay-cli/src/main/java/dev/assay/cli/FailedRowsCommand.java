package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(cli) */
@Command(
        name = "failed-rows",
        description = "Export.",
        footer = {"  assay failed-rows"})
final class FailedRowsCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
