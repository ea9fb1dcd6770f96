package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(cli) */
@Command(
        name = "rule",
        description = "Rule.",
        footer = {"  assay rule"})
final class RuleCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
