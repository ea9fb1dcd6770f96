package dev.assay.document;

import dev.assay.error.InvalidInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes YAML and JSON. Text that is no document is refused with {@link InvalidInput}. */
public final class Documents {
    static final int MAX_BYTES = 10_000_000;
    static final int MAX_DEPTH = 100;
    static final String TOO_DEEP = "Lists and maps are nested more than " + MAX_DEPTH + " deep, which is the limit.";

    private Documents() {}

    public static Node readYaml(Path file) {
        return parseYaml(readText(file), file);
    }

    /** The file is only named in locations. */
    public static Node parseYaml(String text, Path file) {
        return YamlReader.read(text, file);
    }

    public static Node parseJson(String text) {
        return JsonReader.read(text);
    }

    /** On one line, without spaces. */
    public static String toJson(Node node) {
        return JsonWriter.write(node, false);
    }

    public static String toIndentedJson(Node node) {
        return JsonWriter.write(node, true) + "\n";
    }

    /** In block style, with short lists and maps on one line. It ends with a line break. */
    public static String toYaml(Node node) {
        return YamlWriter.block(node);
    }

    /** On one line: {@code {between: amount, min: 0}}. */
    public static String toFlowYaml(Node node) {
        return YamlWriter.flow(node);
    }

    /** A file of at most 10 MB: UTF-8, or UTF-16 after a byte order mark. The mark is dropped. */
    public static String readText(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new InvalidInput(
                        file + " is larger than 10 MB, which is the limit. Split it into several files.");
            }
            boolean wide =
                    bytes.length > 1 && ((bytes[0] == -1 && bytes[1] == -2) || (bytes[0] == -2 && bytes[1] == -1));
            String text = (wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new InvalidInput(file + " is not UTF-8 text. Save it as UTF-8.");
        } catch (NoSuchFileException e) {
            throw new InvalidInput("There is no file " + file + ".");
        } catch (AccessDeniedException e) {
            throw new InvalidInput("Cannot read " + file + ": permission denied.");
        } catch (IOException e) {
            throw new InvalidInput("Cannot read " + file + ": " + e.getMessage() + ".");
        }
    }
}
