package dev.assay.server.service;

import dev.assay.document.Documents;
import dev.assay.document.Node;
import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.project.Check;
import dev.assay.project.Checks;
import dev.assay.project.Project;
import dev.assay.scan.Workspace;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.StoredCheck;
import dev.assay.store.Transaction;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads, makes and edits checks. A body is a check in the API's form, and each refusal is an {@link InvalidInput}
 * whose faults name the body's keys.
 */
public record CheckEditor(Workspace workspace) {
    /** What a reply adds to a check's definition, and a request may therefore send back. */
    public static final List<String> READ_ONLY = List.of("id", "defined_in", "locked", "created_at", "updated_at");

    /** What an edit keeps unless it says otherwise. History hangs on the first two. */
    private static final List<String> KEPT = List.of("item", "name", "impact_metrics");

    public Page<StoredCheck> list(@Nullable String item, Check.@Nullable Status status, Paging paging) {
        return read(transaction -> transaction.checks().list(item, status, paging));
    }

    public StoredCheck get(long id) {
        return read(transaction -> existing(transaction, id));
    }

    public Optional<StoredCheck> find(String item, String name) {
        return read(transaction -> transaction.checks().find(item, name));
    }

    /** Oldest first. */
    public List<StoredCheck.Edit> trail(long id) {
        return read(transaction ->
                transaction.checks().trail(existing(transaction, id).id()));
    }

    /** What may no longer change, in words. */
    public Optional<String> lock(StoredCheck check) {
        return read(transaction -> transaction.checks().lockOf(check.item(), check.name()));
    }

    /** The check in the API's form. */
    public static Node.Mapping body(StoredCheck check) {
        return ((Node.Mapping) Documents.parseJson(check.definition()))
                .with("status", check.status().word());
    }

    /** Reads a body by itself, whatever other checks there are. With an id, it is read as an edit of that check. */
    public Check parse(Node.Mapping body, @Nullable Long id) {
        return parse(id == null ? body : asEdit(body, get(id)));
    }

    /** Refuses what saving the body would, and saves nothing. */
    public Check validate(Node.Mapping body, @Nullable Long id) {
        return read(transaction -> vet(transaction, body, id == null ? null : editable(transaction, id)));
    }

    public StoredCheck create(Node.Mapping body, String actor) {
        return createAll(List.of(body), actor).get(0);
    }

    /** All of them or none. */
    public List<StoredCheck> createAll(List<Node.Mapping> bodies, String actor) {
        return workspace
                .store()
                .write(transaction -> bodies.stream()
                        .map(body -> transaction.checks().create(vet(transaction, body, null), actor, now()))
                        .toList());
    }

    public StoredCheck update(long id, Node.Mapping body, String actor) {
        return workspace
                .store()
                .write(transaction -> transaction
                        .checks()
                        .update(id, vet(transaction, body, editable(transaction, id)), actor, now()));
    }

    /** Archives a check, restores it or makes it a draft. Its history stays. */
    public StoredCheck setStatus(long id, Check.Status status, String actor) {
        return workspace.store().write(transaction -> {
            StoredCheck old = editable(transaction, id);
            if (old.status() == status) {
                return old;
            }
            if (status == Check.Status.ARCHIVED) {
                // Not validated: a check that the project has outgrown is the one most in need of archiving.
                return transaction
                        .checks()
                        .archive(id, Documents.toJson(body(old).with("status", status.word())), actor, now());
            }
            return transaction
                    .checks()
                    .update(id, vet(transaction, body(old).with("status", status.word()), old), actor, now());
        });
    }

    private Check vet(Transaction transaction, Node.Mapping body, @Nullable StoredCheck old) {
        Check check = parse(old == null ? body : asEdit(body, old));
        if (old != null && !check.item().equals(old.item())) {
            throw new InvalidInput(List.of(Fault.invalid(
                    "item", "A check stays on its item, " + old.item() + ". Archive it and make a new one.")));
        }
        if (old == null && body.find("name").map(Node::isNull).orElse(true)) {
            check = withFreeName(transaction, body, check);
        }
        transaction.checks().refuseLockedChanges(List.of(check));
        Project project = OneItem.withChecksOf(check.item(), workspace.projectFile(), transaction);
        Checks.refuseConflicts(project, check, old == null ? null : old.name());
        return check;
    }

    /** Nobody chose this name, so a draft or an archived check that has it too is no reason to refuse. */
    private Check withFreeName(Transaction transaction, Node.Mapping body, Check check) {
        String name = check.name();
        for (int suffix = 2; ; suffix++) {
            StoredCheck namesake = transaction.checks().find(check.item(), name).orElse(null);
            boolean leftTheFile = namesake != null
                    && namesake.owner() == StoredCheck.Owner.FILE
                    && namesake.status() == Check.Status.ARCHIVED;
            if (namesake == null
                    || leftTheFile
                    || (namesake.status() == Check.Status.ACTIVE && check.status() == Check.Status.ACTIVE)) {
                return suffix == 2 ? check : parse(body.with("name", name));
            }
            name = check.name() + "_" + suffix;
        }
    }

    private Check parse(Node.Mapping body) {
        Node.Mapping written = body;
        for (String key : READ_ONLY) {
            written = written.without(key);
        }
        // Scans read the stored definition, not the body, so that must be valid too: 1e-400 spelt out is too long.
        Project project = workspace.projectFile();
        return Checks.fromApi(
                project, Documents.parseJson(Checks.fromApi(project, written).definition()));
    }

    private static Node.Mapping asEdit(Node.Mapping body, StoredCheck old) {
        Node.Mapping before = body(old);
        Node.Mapping edit = body;
        for (String key : KEPT) {
            Optional<Node> kept = before.find(key);
            if (kept.isPresent() && body.find(key).map(Node::isNull).orElse(true)) {
                edit = edit.with(key, kept.get());
            }
        }
        return edit;
    }

    private static StoredCheck existing(Transaction transaction, long id) {
        return transaction.checks().find(id).orElseThrow(() -> InvalidInput.notFound("There is no check " + id + "."));
    }

    private static StoredCheck editable(Transaction transaction, long id) {
        StoredCheck check = existing(transaction, id);
        if (check.owner() == StoredCheck.Owner.FILE) {
            throw InvalidInput.conflict("", "The project file owns the check '" + check.name() + "'. Change it there.");
        }
        return check;
    }

    private <T> T read(Function<Transaction, T> work) {
        return workspace.store().read(work);
    }

    private Instant now() {
        return workspace.clock().instant();
    }
}
