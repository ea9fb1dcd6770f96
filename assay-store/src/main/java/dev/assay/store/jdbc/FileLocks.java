package dev.assay.store.jdbc;

import dev.assay.error.AssayException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Locks on single bytes of an empty file. Closing any channel on a file frees all of a process's locks on it, so the
 * holders in this process share one channel.
 */
final class FileLocks implements Database.Locks {
    private static final Map<Path, Shared> OPEN = new HashMap<>();

    private final Shared shared;
    private final List<FileLock> held = new ArrayList<>();

    private record Shared(Path file, FileChannel channel, Set<FileLocks> holders) {}

    private FileLocks(Shared shared) {
        this.shared = shared;
    }

    /** The path must be the real one, as it tells which holders share a channel. */
    static FileLocks on(Path file, FileAttribute<?>... attributes) throws IOException {
        synchronized (OPEN) {
            Shared shared = OPEN.get(file);
            if (shared == null) {
                FileChannel channel =
                        FileChannel.open(file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), attributes);
                shared = new Shared(file, channel, new HashSet<>());
                OPEN.put(file, shared);
            }
            FileLocks holder = new FileLocks(shared);
            shared.holders().add(holder);
            return holder;
        }
    }

    @Override
    public boolean tryTake(long key) {
        synchronized (OPEN) {
            try {
                FileLock lock = shared.channel().tryLock(key, 1, false);
                return lock != null && held.add(lock);
            } catch (OverlappingFileLockException heldByAnotherThread) {
                return false;
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            if (!shared.holders().remove(this)) {
                return;
            }
            try {
                for (FileLock lock : held) {
                    lock.release();
                }
                if (shared.holders().isEmpty()) {
                    OPEN.remove(shared.file());
                    shared.channel().close();
                }
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }

    private AssayException failure(IOException cause) {
        return new AssayException(
                "Cannot lock " + shared.file() + " (" + cause.getMessage()
                        + "). Keep the project on a local disk, or the store in PostgreSQL.",
                cause);
    }
}
