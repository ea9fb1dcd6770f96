package dev.assay.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "rule",
        description = "Make a quick rule from a field's profile.",
        subcommands = RuleAddCommand.class,
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {"  assay rule add orders order_id unique"})
final class RuleCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;
}
