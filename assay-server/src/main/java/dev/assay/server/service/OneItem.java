package dev.assay.server.service;

import dev.assay.project.Project;
import dev.assay.store.Paging;
import dev.assay.store.StoredCheck;
import dev.assay.store.Transaction;

/** Spares work on one item the reading of every other item's stored checks. */
final class OneItem {
    private OneItem() {}

    /** The project file with those checks made over HTTP that are on this item. */
    static Project withChecksOf(String item, Project file, Transaction transaction) {
        return file.withStoredChecks(transaction.checks().list(item, null, Paging.ALL).items().stream()
                .filter(check -> check.owner() == StoredCheck.Owner.HTTP)
                .map(StoredCheck::definition)
                .toList());
    }
}
