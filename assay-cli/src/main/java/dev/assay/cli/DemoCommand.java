package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(pages) */
@Command(
        name = "demo",
        description = "Serve a made-up project to look around in.",
        footer = {"  assay demo"})
final class DemoCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
