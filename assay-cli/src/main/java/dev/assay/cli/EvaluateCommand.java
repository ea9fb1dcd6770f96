package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(rules) */
@Command(
        name = "evaluate",
        description = "Measure predictions against their labels, then scan.",
        footer = {"  assay evaluate"})
final class EvaluateCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
