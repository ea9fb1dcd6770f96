package dev.assay.scan;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** Walks a footer, which is in Thrift's compact protocol, to make a file like those of writers that keep no statistics. */
final class ParquetFooter {
    /** The ids of the fields row_groups, columns, meta_data and statistics. */
    private static final String STATISTICS = "/4/1/3/12";

    private final ByteBuffer bytes;
    private final BooleanSupplier chosen;

    private ParquetFooter(byte[] file, BooleanSupplier chosen) {
        bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        bytes.position(file.length - 8 - bytes.getInt(file.length - 8));
        this.chosen = chosen;
    }

    /** Asks once for each column of each row group. */
    static void hideStatistics(Path file, BooleanSupplier chosen) throws IOException {
        byte[] content = Files.readAllBytes(file);
        new ParquetFooter(content, chosen).struct("");
        Files.write(file, content);
    }

    private void struct(String path) {
        int start = bytes.position();
        if (path.equals(STATISTICS) && bytes.get(start) != 0 && chosen.getAsBoolean()) {
            // Each id counts from the one before, so all become ones that readers do not know, and pass over.
            bytes.put(start, (byte) (bytes.get(start) | 0xF0));
        }
        int id = 0;
        for (int header = bytes.get() & 0xFF; header != 0; header = bytes.get() & 0xFF) {
            id = header >> 4 == 0 ? (int) (number() >> 1) : id + (header >> 4);
            value(header & 15, path + "/" + id);
        }
    }

    private void value(int type, String path) {
        switch (type) {
            case 1, 2 -> {}
            case 3 -> bytes.get();
            case 4, 5, 6 -> number();
            case 8 -> {
                int length = (int) number();
                bytes.position(bytes.position() + length);
            }
            case 9 -> {
                int header = bytes.get() & 0xFF;
                for (long left = header >> 4 == 15 ? number() : header >> 4; left > 0; left--) {
                    value(header & 15, path);
                }
            }
            case 12 -> struct(path);
            default -> throw new IllegalArgumentException("Thrift type " + type + " at " + path);
        }
    }

    private long number() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = bytes.get();
            number |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return number;
            }
        }
    }
}
