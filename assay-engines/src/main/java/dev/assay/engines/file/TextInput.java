package dev.assay.engines.file;

import dev.assay.engine.DataFile;
import dev.assay.engine.FileOptions;
import dev.assay.error.CheckError;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A text file's characters, through a window that holds the record being read. */
final class TextInput implements Closeable {
    static final int END = -1;
    static final int LONGEST_LINE = 16 << 20;
    private static final int CHUNK = 1 << 14;

    private final DataFile file;
    private final Charset charset;
    private final Reader reader;
    private char[] window = new char[2 * CHUNK];
    private int start;
    private int end;
    private long line = 1;
    private int innerLines;

    TextInput(DataFile file, FileOptions options) throws IOException {
        this.file = file;
        this.charset = Objects.requireNonNullElse(options.encoding(), StandardCharsets.UTF_8);
        this.reader = new InputStreamReader(Packing.open(file.path()), charset.newDecoder());
    }

    /** Steps over a byte order mark, and refuses what is plainly not text in this encoding. */
    void begin() throws IOException {
        if (at(0) == '\ufeff') {
            start++;
        }
        if (at(0) == 0 || at(0) != END && at(1) == 0) {
            throw notText(1);
        }
    }

    /** The line on which the current record starts. */
    long line() {
        return line;
    }

    /** The character this far into the current record. */
    int at(int offset) throws IOException {
        int place = start + offset;
        return place < end ? window[place] : beyond(offset);
    }

    private int beyond(int offset) throws IOException {
        while (start + offset >= end) {
            if (offset > LONGEST_LINE + 2) {
                throw FileErrors.lineTooLong(file.name(), line);
            }
            if (!fill()) {
                return END;
            }
        }
        return window[start + offset];
    }

    static boolean endsLine(int letter) {
        return letter == '\n' || letter == '\r' || letter == END;
    }

    /** The offset of the first line end from this offset on. */
    int lineEnd(int from) throws IOException {
        return find('\n', from);
    }

    /** The offset of the first such letter or line end from this offset on. */
    int find(char letter, int from) throws IOException {
        int offset = from;
        do {
            char[] held = window;
            for (int place = start + offset, stop = end; place < stop; place++) {
                char found = held[place];
                if (found == letter || found <= '\r' && endsLine(found)) {
                    return place - start;
                }
            }
            offset = Math.max(offset, end - start);
        } while (beyond(offset) != END);
        return offset;
    }

    String text(int from, int to) {
        return new String(window, start + from, to - from);
    }

    /** Counts the line breaks in a part of the record. */
    void passLines(int from, int to) {
        for (int i = start + from; i < start + to; i++) {
            if (window[i] == '\n' || window[i] == '\r' && window[i + 1] != '\n') {
                innerLines++;
            }
        }
    }

    /** Ends the record at the line end that lies at this offset. Any before it must have been passed. */
    void finish(int length) throws IOException {
        if (length > LONGEST_LINE / 3 && text(0, length).getBytes(charset).length > LONGEST_LINE) {
            throw FileErrors.lineTooLong(file.name(), line);
        }
        int ending = at(length) == END ? 0 : at(length) == '\r' && at(length + 1) == '\n' ? 2 : 1;
        line += innerLines + 1;
        innerLines = 0;
        start += length + ending;
    }

    /** The rest of the file, for a parser that keeps its own window. */
    Reader rest() throws IOException {
        PushbackReader rest = new PushbackReader(reader, Math.max(1, end - start));
        rest.unread(window, start, end - start);
        return rest;
    }

    /** Finds the line of the first bytes that the encoding does not know. */
    CheckError undecodable() throws IOException {
        try (BufferedReader lenient = new BufferedReader(new InputStreamReader(Packing.open(file.path()), charset))) {
            long lines = 1;
            int previous = END;
            for (int letter = lenient.read(); letter != END && letter != '\ufffd'; letter = lenient.read()) {
                lines += letter == '\r' || letter == '\n' && previous != '\r' ? 1 : 0;
                previous = letter;
            }
            return notText(lines);
        }
    }

    private CheckError notText(long where) {
        return FileErrors.of("Line " + where + " of " + file.name() + " is not " + charset.name()
                + " text. Set encoding to the one that the file was saved in, such as windows-1252 or UTF-16.");
    }

    private boolean fill() throws IOException {
        if (window.length - end < CHUNK) {
            int held = end - start;
            char[] room = held > window.length / 2 ? new char[window.length * 2] : window;
            System.arraycopy(window, start, room, 0, held);
            window = room;
            start = 0;
            end = held;
        }
        try {
            int read = reader.read(window, end, CHUNK);
            end += Math.max(0, read);
            return read >= 0;
        } catch (CharacterCodingException wrong) {
            throw undecodable();
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
