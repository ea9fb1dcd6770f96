package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(history) */
@Command(
        name = "history",
        description = "Show the measurements of an item's checks.",
        footer = {"  assay history"})
final class HistoryCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
