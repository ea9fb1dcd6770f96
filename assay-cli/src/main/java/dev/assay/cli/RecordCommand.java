package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(rules) */
@Command(
        name = "record",
        description = "Record an item's metrics, then scan it.",
        footer = {"  assay record"})
final class RecordCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
