package dev.assay.store;

import dev.assay.profile.Profile;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The profiles of items. */
public interface ProfileLog {
    record Entry(long id, Instant at, long rows) {}

    /** Gives the profile back with its id. */
    Profile add(Profile profile);

    /** Newest first. */
    List<Entry> list(String item);

    Optional<Profile> find(String item, long id);

    /** The names of the fields in each item's newest profile. */
    Map<String, List<String>> fieldNames();

    /** Removes the profiles from before the time, but for each item's newest. */
    void prune(Instant before);
}
