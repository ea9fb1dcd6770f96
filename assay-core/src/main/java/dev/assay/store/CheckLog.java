package dev.assay.store;

import dev.assay.project.Check;
import dev.assay.project.Project;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every check that the project has had. An id never changes; history hangs on item and name. */
public interface CheckLog {
    Optional<StoredCheck> find(long id);

    Optional<StoredCheck> find(String item, String name);

    /** In the order of their ids. An absent filter lets all through. */
    Page<StoredCheck> list(@Nullable String item, Check.@Nullable Status status, Paging paging);

    /** Those that were made over HTTP and that the file has not taken over, archived ones too. */
    List<StoredCheck> madeOverHttp();

    /**
     * Adds a check that was made over HTTP. It takes the place, and the history, of one that has left the file.
     *
     * @throws dev.assay.error.InvalidInput a conflict if the name is taken; invalid if it changes what is locked
     */
    StoredCheck create(Check check, String actor, Instant now);

    /**
     * Replaces a check that was made over HTTP.
     *
     * @throws dev.assay.error.InvalidInput as {@link #create}; a conflict if the file owns it; not found
     */
    StoredCheck update(long id, Check check, String actor, Instant now);

    /** Archives a check that exists and was made over HTTP, even one that is no longer valid. */
    StoredCheck archive(long id, String definition, String actor, Instant now);

    /** Makes the store agree with the checks that have a location in the project file. Writes only what differs. */
    void sync(Project project, Instant now);

    /** Oldest first. */
    List<StoredCheck.Edit> trail(long id);

    /** What a scan locked of the check, in the words of {@code Rule.locked()}. */
    Optional<String> lockOf(String item, String name);

    /** Locks those of the checks whose rule has something to lock. */
    void lock(List<Check> scanned);

    /** Throws {@code InvalidInput} with a fault for each check that differs from its lock. */
    void refuseLockedChanges(List<Check> checks);
}
