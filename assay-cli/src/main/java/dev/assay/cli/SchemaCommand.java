package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(rules) */
@Command(
        name = "schema",
        description = "Print the JSON Schema of the project file.",
        footer = {"  assay schema"})
final class SchemaCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
