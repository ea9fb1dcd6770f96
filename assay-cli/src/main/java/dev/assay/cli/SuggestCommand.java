package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(cli) */
@Command(
        name = "suggest",
        description = "Suggest.",
        footer = {"  assay suggest"})
final class SuggestCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
