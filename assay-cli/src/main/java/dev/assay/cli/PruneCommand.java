package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(history) */
@Command(
        name = "prune",
        description = "Delete old history.",
        footer = {"  assay prune"})
final class PruneCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
