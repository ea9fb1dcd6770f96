package dev.assay.document;

import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.error.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers all that is wrong with a document, so that one refusal can list it. */
public final class Faults {
    private final List<Fault> found = new ArrayList<>();

    public void add(Fault fault) {
        found.add(fault);
    }

    /** Compare it before and after reading a part, to learn whether that part was right. */
    public int count() {
        return found.size();
    }

    /** Each once, file by file in the order of lines. */
    public List<Fault> all() {
        Map<Optional<Path>, List<Fault>> byFile = new LinkedHashMap<>();
        for (Fault fault : new LinkedHashSet<>(found)) {
            byFile.computeIfAbsent(Optional.ofNullable(fault.location()).map(Location::file), file -> new ArrayList<>())
                    .add(fault);
        }
        Comparator<Fault> byLine = Comparator.comparingInt(
                fault -> fault.location() == null ? 0 : fault.location().line());
        return byFile.values().stream()
                .flatMap(faults -> faults.stream().sorted(byLine))
                .toList();
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new InvalidInput(all());
        }
    }
}
