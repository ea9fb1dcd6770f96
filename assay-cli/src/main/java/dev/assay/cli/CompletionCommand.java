package dev.assay.cli;

import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = {
            "  source <(assay completion)",
            "  assay completion > ~/.local/share/bash-completion/completions/assay"
        })
final class CompletionCommand extends BaseCommand {
    enum ShellName {
        BASH,
        ZSH
    }

    @Parameters(arity = "0..1", paramLabel = "bash|zsh", description = "One script serves both.")
    @Nullable
    ShellName shell;

    @Override
    protected int run() {
        context().out().print(AutoComplete.bash("assay", new Cli(context()).parser(Commands.names())));
        return ExitCode.OK;
    }
}
