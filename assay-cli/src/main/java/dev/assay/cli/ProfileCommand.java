package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(cli) */
@Command(
        name = "profile",
        description = "Profile.",
        footer = {"  assay profile"})
final class ProfileCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
