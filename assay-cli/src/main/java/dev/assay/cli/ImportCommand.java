package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(history) */
@Command(
        name = "import",
        description = "Turn a data contract or a dbt schema into checks.",
        footer = {"  assay import"})
final class ImportCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
