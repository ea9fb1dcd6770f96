package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import dev.assay.error.CheckError;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinTask;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Copies JSON to columns of text: an array of objects, one object a line, or objects one after another. */
final class JsonFile {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(TextInput.LONGEST_LINE)
                    .build())
            .build();

    private static final int EARLY_ROWS = 10_000;
    private static final int FIRST_CHARACTERS = 1 << 16;
    private static final int BATCH_CHARACTERS = 1 << 20;
    private static final byte[] UNREAD = {};

    private record Numbered(long number, String text) {}

    private final DataFile file;
    private final FileOptions options;
    private final JsonPaths paths = new JsonPaths();
    private Rejects malformed = new Rejects();
    private int narrowest;
    private long written;
    private boolean lookedBack;

    JsonFile(DataFile file, FileOptions options) {
        this.file = file;
        this.options = options;
    }

    TextPart copy(Workbench workbench) throws IOException {
        Path path = workbench.temporaryFile();
        TextPart part;
        // A field that came late left the rows before it too short.
        do {
            part = pass(path);
        } while (narrowest < paths.width());
        return part;
    }

    private TextPart pass(Path path) throws IOException {
        malformed = new Rejects();
        narrowest = Integer.MAX_VALUE;
        written = 0;
        try (TextInput input = new TextInput(file, options);
                CleanCopy copy = new CleanCopy(path)) {
            input.begin();
            for (int i = Objects.requireNonNullElse(options.skip(), 0); i > 0 && input.at(0) != TextInput.END; i--) {
                input.finish(input.lineEnd(0));
            }
            if (isOnePerLine(input)) {
                copyLines(input, copy);
            } else {
                copyDocument(input, copy);
            }
            return new TextPart(
                    file, path, copy.layout(paths.width()), paths.headings(), malformed, TextPart.Marks.NATIVE);
        }
    }

    private boolean isOnePerLine(TextInput input) throws IOException {
        int first = 0;
        while (Character.isWhitespace(input.at(first))) {
            first++;
        }
        if (input.at(first) != '{') {
            return input.at(first) != '[' && Formats.of(file, options) == FileOptions.Format.JSONL;
        }
        String line = input.text(first, input.lineEnd(first)).strip();
        return Formats.of(file, options) == FileOptions.Format.JSONL ? !line.equals("{") : isOneValue(line);
    }

    private static boolean isOneValue(String line) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), line)) {
            parser.nextToken();
            parser.skipChildren();
            return parser.nextToken() == null;
        } catch (JacksonException unfinished) {
            return false;
        }
    }

    /** Lines are parsed side by side while the next are read. New paths are added afterwards, in the order of the file. */
    private void copyLines(TextInput input, CleanCopy copy) throws IOException {
        List<Numbered> batch = nextLines(input, FIRST_CHARACTERS);
        write(copy, batch, Collections.nCopies(batch.size(), UNREAD));
        batch = nextLines(input, BATCH_CHARACTERS);
        while (!batch.isEmpty() && !startsOver()) {
            List<Numbered> lines = batch;
            ForkJoinTask<List<byte[]>> parsing = ForkJoinTask.adapt(() -> lines.parallelStream()
                            .map(line -> copied(line.text, false))
                            .toList())
                    .fork();
            batch = nextLines(input, BATCH_CHARACTERS);
            write(copy, lines, parsing.join());
        }
    }

    private void write(CleanCopy copy, List<Numbered> batch, List<byte[]> ready) throws IOException {
        int width = paths.width();
        for (int i = 0; i < batch.size(); i++) {
            boolean early = ready.get(i).length > 0;
            byte[] line = early ? ready.get(i) : copied(batch.get(i).text, true);
            if (line.length > 0) {
                write(copy, line, early ? width : paths.width());
            } else {
                malformed.add(batch.get(i).number);
            }
        }
    }

    private static List<Numbered> nextLines(TextInput input, int characters) throws IOException {
        List<Numbered> lines = new ArrayList<>();
        for (int held = 0; held < characters && input.at(0) != TextInput.END; ) {
            int end = input.lineEnd(0);
            String text = input.text(0, end);
            if (!text.isBlank()) {
                lines.add(new Numbered(input.line(), text));
                held += end;
            }
            input.finish(end);
        }
        return lines;
    }

    /** {@link #UNREAD} unless the line is one object, all of whose paths are known or may be added. */
    private byte[] copied(String line, boolean mayAddPaths) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), line)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return UNREAD;
            }
            JsonRow row = read(parser, mayAddPaths);
            return parser.nextToken() == null && !row.hasNewPath() ? row.line() : UNREAD;
        } catch (JacksonException broken) {
            return UNREAD;
        }
    }

    private JsonRow read(JsonParser parser, boolean mayAddPaths) {
        JsonRow row = new JsonRow(paths, Objects.requireNonNullElse(options.decimal(), '.'), mayAddPaths);
        row.read(parser);
        return row;
    }

    /** Past a fault in a document nothing tells where the next row starts, so the whole file is refused. */
    private void copyDocument(TextInput input, CleanCopy copy) throws IOException {
        long above = input.line() - 1;
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), input.rest())) {
            try {
                for (JsonToken token = parser.nextToken(); token != null && !startsOver(); token = parser.nextToken()) {
                    boolean outerBracket = token == JsonToken.END_ARRAY
                            || token == JsonToken.START_ARRAY
                                    && parser.streamReadContext().getNestingDepth() == 1;
                    if (token == JsonToken.START_OBJECT) {
                        write(copy, read(parser, true).line(), paths.width());
                    } else if (!outerBracket) {
                        malformed.add(above + parser.currentTokenLocation().getLineNr());
                        parser.skipChildren();
                    }
                }
            } catch (JacksonException broken) {
                throw refusal(
                        broken,
                        input,
                        above + parser.currentLocation().getLineNr(),
                        parser.currentLocation().getColumnNr());
            }
        }
    }

    private CheckError refusal(JacksonException broken, TextInput input, long line, int column) throws IOException {
        if (broken.getCause() instanceof CharacterCodingException) {
            return input.undecodable();
        }
        if (broken.getCause() instanceof IOException failure) {
            throw failure;
        }
        String cause = broken instanceof StreamConstraintsException
                ? " is past a limit: a value of 16 MB, a number of 1,000 digits or 500 levels of nesting"
                : " is not valid JSON, near character " + column;
        return CheckError.source("Line " + line + " of " + file.name() + cause + ".", broken);
    }

    private void write(CleanCopy copy, byte[] line, int width) throws IOException {
        narrowest = Math.min(narrowest, width);
        copy.write(line);
        written++;
    }

    /** Most fields show early. Starting over then saves copying the whole file twice. */
    private boolean startsOver() {
        boolean due = !lookedBack && written >= EARLY_ROWS;
        lookedBack |= due;
        return due && narrowest < paths.width();
    }
}
