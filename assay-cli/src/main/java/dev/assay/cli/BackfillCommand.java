package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(history) */
@Command(
        name = "backfill",
        description = "Build history from a time field.",
        footer = {"  assay backfill"})
final class BackfillCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
