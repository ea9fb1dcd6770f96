package dev.assay.plan;

import dev.assay.engine.Table;
import java.util.List;
import java.util.Map;

/** Answers totals over many files from what earlier scans measured in each. */
public interface FileStates {
    FileStates NONE = (table, needs, planner) -> Map.of();

    /** Answers those needs that it can, asking the planner about new and changed files only. */
    Map<Need, Answer> answer(Table table, List<Need> needs, Planner planner);
}
