package dev.assay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;

/** The {@code assay} program. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Interrupts interrupts = new Interrupts();
        interrupts.listen();
        int exitCode;
        try {
            exitCode = run(interrupts, arguments);
        } finally {
            interrupts.finished();
        }
        interrupts.exit(exitCode);
    }

    /** Runs one command on the process's own folder, environment and streams. */
    public static int run(Interrupts interrupts, String... arguments) {
        // Picocli would otherwise load java.sql, java.time and Groovy classes at every start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
        boolean interactive =
                Optional.ofNullable(System.console()).filter(Main::isTerminal).isPresent();
        return new Cli(new Context(
                        Path.of("").toAbsolutePath(),
                        System.getenv(),
                        Clock.systemUTC(),
                        writer(FileDescriptor.out),
                        writer(FileDescriptor.err),
                        interactive,
                        interrupts))
                .run(arguments);
    }

    /** Java 22 to 24 give a console for pipes too, and tell the two apart with a method that Java 17 lacks. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new UntilReaderLeaves(stream), UTF_8)));
    }

    /** A reader that has seen enough, as {@code head} does, is no error. A full disk is. */
    private static final class UntilReaderLeaves extends FileOutputStream {
        UntilReaderLeaves(FileDescriptor stream) {
            super(stream);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                super.write(bytes, offset, length);
            } catch (IOException failure) {
                if (!"Broken pipe".equals(failure.getMessage())) {
                    throw failure;
                }
            }
        }
    }
}
