package dev.assay.cli;

import dev.assay.error.AssayException;
import dev.assay.error.InvalidInput;
import dev.assay.scan.Workspace;
import dev.assay.text.Nearest;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command line, and turns whatever goes wrong into a message and an exit code. */
public record Cli(Context context) {
    public int run(String... arguments) {
        Problems problems = new Problems(context, isVerbose(arguments));
        try {
            int exitCode = execute(arguments, problems);
            if (context.out().checkError() && exitCode == ExitCode.OK) {
                return problems.report(
                        new AssayException("Could not write all of the output: it is closed, or its disk is full."));
            }
            return exitCode;
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            return problems.report(failure);
        } finally {
            context.out().flush();
            context.err().flush();
        }
    }

    private int execute(String[] arguments, Problems problems) {
        String name = arguments.length == 0 ? "" : arguments[0];
        if (Commands.scans(name)) {
            Workspace.warmUp();
        }
        boolean alone = Commands.names().contains(name);
        return parser(alone ? List.of(name) : name.equals("--version") ? List.of() : Commands.names())
                .setParameterExceptionHandler((wrong, all) -> refuse(wrong, problems))
                .setExecutionExceptionHandler((failure, command, parsed) -> problems.report(failure))
                .execute(arguments);
    }

    /** A parser that knows these commands. Picocli reads each by reflection, which is too slow to do for all. */
    CommandLine parser(Collection<String> commands) {
        CommandLine.IFactory factory = new Factory(context);
        CommandLine root = new CommandLine(new RootCommand(), factory);
        commands.forEach(name -> root.addSubcommand(name, new CommandLine(Commands.type(name), factory)));
        return root.registerConverter(
                        Path.class, text -> context.folder().resolve(text).normalize())
                .registerConverter(GivenTime.class, GivenTime::parse)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        context.output().colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setOut(context.out())
                .setErr(context.err());
    }

    private static int refuse(ParameterException wrong, Problems problems) {
        CommandLine command = wrong.getCommandLine();
        String message = String.valueOf(wrong.getMessage());
        if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            message = unknown(unmatched, command);
        }
        return problems.report(
                new InvalidInput(message + "\nSee '" + command.getCommandSpec().qualifiedName() + " --help'."));
    }

    private static String unknown(UnmatchedArgumentException unmatched, CommandLine command) {
        String word = unmatched.getUnmatched().get(0);
        if (unmatched.isUnknownOption()) {
            String option = word.split("=", 2)[0];
            return "There is no option " + option + " here."
                    + (command.getSubcommands().isEmpty()
                            ? Nearest.hint(
                                    option,
                                    command.getCommandSpec().optionsMap().keySet())
                            : " Options follow the command's name.");
        }
        return command.getSubcommands().isEmpty()
                ? "The argument '" + word + "' is one too many."
                : "There is no command '" + word + "'."
                        + Nearest.hint(word, command.getSubcommands().keySet());
    }

    /** Read before parsing, so that it holds for failures of any stage. */
    private static boolean isVerbose(String[] arguments) {
        return Arrays.stream(arguments).takeWhile(word -> !word.equals("--")).anyMatch("--verbose"::equals);
    }

    private record Factory(Context context) implements CommandLine.IFactory {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            K made = CommandLine.defaultFactory().create(type);
            if (made instanceof BaseCommand command) {
                command.attach(context);
            }
            return made;
        }
    }
}
