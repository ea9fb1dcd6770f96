package dev.assay.rule;

import dev.assay.data.Word;
import dev.assay.document.Key;
import dev.assay.document.Types;

/** Whether {@code unique} and {@code determines} hold new rows against the whole dataset or only against each other. */
enum KeyScope implements Word {
    DATASET,
    BATCH;

    static final Key<KeyScope> KEY = Key.withDefault(
            "scope",
            Types.word(KeyScope.class),
            "dataset",
            "In an incremental scan, whether new rows are held against the whole dataset or only against each other.");
}
