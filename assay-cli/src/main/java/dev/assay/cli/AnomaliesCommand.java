package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(store) */
@Command(
        name = "anomalies",
        description = "List anomalies, worst first.",
        footer = {"  assay anomalies"})
final class AnomaliesCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
