package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(server) */
@Command(
        name = "token",
        description = "Manage access tokens.",
        footer = {"  assay token"})
final class TokenCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
