package dev.assay.server.pages.form;

import dev.assay.error.Fault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The validator's faults, sorted to where the form shows them.
 *
 * @param byName those beside a control
 * @param unfilled the labels of blank controls that need a value, until the user has tried to save
 * @param others those that belong to no control
 */
public record PlacedFaults(Map<String, List<String>> byName, List<String> unfilled, List<String> others) {
    static PlacedFaults of(List<Fault> faults, List<Sheet.Slot> slots, boolean wasRefused) {
        Map<String, List<String>> byName = new LinkedHashMap<>();
        Set<String> unfilled = new LinkedHashSet<>();
        List<String> others = new ArrayList<>();
        for (Fault fault : faults) {
            Optional<Sheet.Slot> slot = slotOf(fault, slots);
            if (slot.isEmpty()) {
                others.add(fault.message());
            } else if (slot.get().isBlank() && !wasRefused && fault.kind() == Fault.Kind.INVALID) {
                unfilled.add(slot.get().label());
            } else {
                byName.computeIfAbsent(slot.get().name(), name -> new ArrayList<>())
                        .add(fault.message());
            }
        }
        return new PlacedFaults(byName, List.copyOf(unfilled), others);
    }

    static Optional<Sheet.Slot> slotOf(Fault fault, List<Sheet.Slot> slots) {
        return slots.stream()
                .filter(each -> isWithin(fault.key(), each.path()))
                .findFirst()
                .or(() -> slots.stream()
                        .filter(each -> isWithin(each.path(), fault.key()))
                        .findFirst());
    }

    private static boolean isWithin(String path, String outer) {
        return path.equals(outer) || path.startsWith(outer + ".") || path.startsWith(outer + "[");
    }
}
