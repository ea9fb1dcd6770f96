package dev.assay.engines.file;

import com.github.luben.zstd.ZstdInputStream;
import dev.assay.data.Word;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** How a file is compressed. Its first bytes tell; its name may lie. */
enum Packing implements Word {
    NONE,
    GZIP,
    ZSTD;

    private static final int BUFFER = 1 << 16;

    static Packing of(Path path) throws IOException {
        try (InputStream bytes = Files.newInputStream(path)) {
            String start = new String(bytes.readNBytes(4), StandardCharsets.ISO_8859_1);
            return start.startsWith("\u001f\u008b") ? GZIP : start.equals("(\u00b5/\u00fd") ? ZSTD : NONE;
        }
    }

    /** The file's bytes, unpacked. */
    static InputStream open(Path path) throws IOException {
        Packing packing = of(path);
        InputStream bytes = Files.newInputStream(path);
        try {
            return switch (packing) {
                case NONE -> bytes;
                case GZIP -> new GZIPInputStream(new BufferedInputStream(bytes, BUFFER), BUFFER);
                case ZSTD -> new ZstdInputStream(bytes);
            };
        } catch (IOException failure) {
            bytes.close();
            throw failure;
        }
    }
}
