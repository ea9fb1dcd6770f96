package dev.assay.cli;

import dev.assay.cli.terminal.Style;
import dev.assay.error.AssayException;
import dev.assay.error.InvalidInput;
import dev.assay.json.Json;
import dev.assay.suggest.CheckSplice;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Appends checks to the file that defines a dataset. */
record ProjectFileEdit(BaseCommand command) {
    /** Gives the file's name. Where that cannot be done, the lines are printed, and the call is refused. */
    String append(String dataset, String yaml) {
        Context context = command.context();
        for (Path path : command.workspace().projectFile().files()) {
            Optional<CheckSplice> splice =
                    read(path).map(text -> new CheckSplice(path, text)).filter(file -> file.defines(dataset));
            Optional<String> changed =
                    splice.filter(file -> Files.isWritable(path)).flatMap(file -> file.add(dataset, yaml));
            if (changed.isPresent()) {
                new OutputFile(context, path).write(changed.get());
                return context.label(path);
            }
        }
        command.print(
                () -> Json.object().put("file", Json.NULL).put("lines", yaml),
                terminal -> terminal.lines(0, yaml, Style.PLAIN));
        throw new InvalidInput(
                "Nothing was changed. Put the lines above under the 'checks' of " + dataset + " yourself.\n"
                        + "Assay adds them only to a UTF-8 file that it may write, and not where an alias shares the checks with another dataset.");
    }

    /** Nothing for a file in another encoding, which writing would change throughout. */
    private static Optional<String> read(Path path) {
        try {
            return Optional.of(Files.readString(path));
        } catch (CharacterCodingException notUtf8) {
            return Optional.empty();
        } catch (IOException failure) {
            throw new AssayException("Cannot read " + path + ": " + failure.getMessage(), failure);
        }
    }
}
