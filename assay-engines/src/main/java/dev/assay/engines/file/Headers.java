package dev.assay.engines.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds a table's header among the first rows, and makes field names of it. */
final class Headers {
    private Headers() {}

    /** How many of these rows, none of them empty, are titles. In a table of one column every row looks like one. */
    static int titles(List<Line> lines) {
        int titles = (int) lines.stream().takeWhile(Line::couldBeTitle).count();
        if (titles == 0 || titles == lines.size()) {
            return 0;
        }
        Line header = lines.get(titles);
        Line lastTitle = lines.get(titles - 1);
        List<Line> table = lines.subList(titles, lines.size());
        long wide = table.stream().filter(line -> line.cells().size() > 1).count();
        boolean setApart = header.number() > lastTitle.number() + 1
                || lastTitle.cells().size() == header.cells().size();
        boolean figures = header.cells().stream().allMatch(cell -> cell.chars().noneMatch(Character::isLetter));
        return !figures && wide * 2 > table.size() && (wide > 1 || setApart) ? titles : 0;
    }

    /** A column without a name is called by its place. Names that repeat are numbered, so that none is picked by chance. */
    static List<String> names(List<String> header) {
        List<String> written = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (String cell : header) {
            String name = cell.replace('\u00a0', ' ').replace("\r\n", "\n").strip();
            written.add(name.isEmpty() ? "column" + (written.size() + 1) : name);
            uses.merge(written.get(written.size() - 1), 1, Integer::sum);
        }
        Set<String> taken = new HashSet<>(written);
        Map<String, Integer> numbers = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (String name : written) {
            String unique = name;
            if (uses.getOrDefault(name, 1) > 1) {
                do {
                    unique = name + "_" + numbers.merge(name, 1, Integer::sum);
                } while (!taken.add(unique));
            }
            names.add(unique);
        }
        return names;
    }
}
