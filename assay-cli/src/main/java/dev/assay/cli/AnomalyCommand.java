package dev.assay.cli;

import picocli.CommandLine.Command;

/** PLACEHOLDER(store) */
@Command(
        name = "anomaly",
        description = "Show or triage one anomaly.",
        footer = {"  assay anomaly"})
final class AnomalyCommand extends BaseCommand {
    @Override
    protected int run() {
        throw new UnsupportedOperationException();
    }
}
