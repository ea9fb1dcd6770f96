package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(store) */
@Command(
        name = "store",
        description = "Look after the store.",
        footer = {"  assay store"})
final class StoreCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
