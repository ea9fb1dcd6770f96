package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(rules) */
@Command(
        name = "build",
        description = "Run a command, record how it went, then scan.",
        footer = {"  assay build"})
final class BuildCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
