package dev.assay.profile;

import dev.assay.project.Item;
import java.util.HashSet;
import java.util.Set;

/** Hands out names that no other check of an item has. */
public final class CheckNames {
    private final Set<String> taken = new HashSet<>();

    public CheckNames(Item item) {
        item.checks().forEach(check -> taken.add(check.name()));
    }

    /** The name itself, or else with {@code _2}, {@code _3} and so on. */
    public String claim(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }
}
