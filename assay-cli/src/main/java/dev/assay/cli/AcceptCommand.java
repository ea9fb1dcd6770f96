package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(history) */
@Command(
        name = "accept",
        description = "Make a check's latest measurement the new normal.",
        footer = {"  assay accept"})
final class AcceptCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
