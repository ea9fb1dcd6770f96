package dev.assay.store.jdbc;

import dev.assay.error.Fault;
import dev.assay.error.InvalidInput;
import dev.assay.project.Check;
import dev.assay.project.Item;
import dev.assay.project.Project;
import dev.assay.store.CheckLog;
import dev.assay.store.Page;
import dev.assay.store.Paging;
import dev.assay.store.StoredCheck;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Checks, their trails and their locks. */
record JdbcCheckLog(Sql sql) implements CheckLog {
    private static final String COLUMNS = "id, item, name, rule, owner, status, definition, created_at, updated_at";
    private static final String SELECT = "SELECT " + COLUMNS + " FROM checks";
    private static final String FILE_ACTOR = "project file";

    private record Name(String item, String name) {}

    private record Change(StoredCheck check, StoredCheck.Action action) {}

    @Override
    public Optional<StoredCheck> find(long id) {
        return sql.first(SELECT + " WHERE id = ?", JdbcCheckLog::read, id);
    }

    @Override
    public Optional<StoredCheck> find(String item, String name) {
        return sql.first(SELECT + " WHERE item = ? AND name_key = ?", JdbcCheckLog::read, item, StoredText.key(name));
    }

    @Override
    public Page<StoredCheck> list(@Nullable String item, Check.@Nullable Status status, Paging paging) {
        return new Where()
                .and("item = ?", item)
                .and("status = ?", status)
                .page(sql, COLUMNS, "checks", "id", JdbcCheckLog::read, paging);
    }

    @Override
    public List<StoredCheck> madeOverHttp() {
        return sql.list(SELECT + " WHERE owner = 'http' ORDER BY id", JdbcCheckLog::read);
    }

    @Override
    public StoredCheck create(Check check, String actor, Instant now) {
        StoredCheck old = find(check.item(), check.name()).orElse(null);
        if (old != null && !(old.owner() == StoredCheck.Owner.FILE && old.status() == Check.Status.ARCHIVED)) {
            throw taken(old);
        }
        refuseLockedChanges(List.of(check));
        long id = old == null ? sql.nextIds("checks", 1) : old.id();
        save(List.of(change(id, old, check, StoredCheck.Owner.HTTP, now)), actor);
        return find(id).orElseThrow();
    }

    @Override
    public StoredCheck update(long id, Check check, String actor, Instant now) {
        StoredCheck old = find(id).orElseThrow(() -> InvalidInput.notFound("There is no check " + id + "."));
        if (old.owner() == StoredCheck.Owner.FILE) {
            throw InvalidInput.conflict("", "The project file owns the check '" + old.name() + "'. Change it there.");
        }
        Optional<StoredCheck> other = find(check.item(), check.name()).filter(named -> named.id() != id);
        if (other.isPresent()) {
            throw taken(other.get());
        }
        refuseLockedChanges(List.of(check));
        if (!old.item().equals(check.item()) || !old.name().equals(check.name())) {
            forgetLatestResults(List.of(old));
        }
        if (!says(old, check)) {
            save(List.of(change(id, old, check, StoredCheck.Owner.HTTP, now)), actor);
        }
        return find(id).orElseThrow();
    }

    @Override
    public StoredCheck archive(long id, String definition, String actor, Instant now) {
        save(List.of(archived(find(id).orElseThrow(), definition, now)), actor);
        return find(id).orElseThrow();
    }

    @Override
    public void sync(Project project, Instant now) {
        Map<Name, StoredCheck> left = new LinkedHashMap<>();
        sql.list(SELECT + " ORDER BY id", JdbcCheckLog::read)
                .forEach(stored -> left.put(new Name(stored.item(), stored.name()), stored));
        List<Change> changes = new ArrayList<>();
        List<Check> added = new ArrayList<>();
        for (Item item : project.items()) {
            for (Check check : item.checks()) {
                if (check.location() == null) {
                    continue;
                }
                StoredCheck old = left.remove(new Name(check.item(), check.name()));
                if (old == null) {
                    added.add(check);
                } else if (old.owner() != StoredCheck.Owner.FILE || !says(old, check)) {
                    changes.add(change(old.id(), old, check, StoredCheck.Owner.FILE, now));
                }
            }
        }
        long id = added.isEmpty() ? 0 : sql.nextIds("checks", added.size());
        for (Check check : added) {
            changes.add(change(id++, null, check, StoredCheck.Owner.FILE, now));
        }
        for (StoredCheck gone : left.values()) {
            if (gone.owner() == StoredCheck.Owner.FILE && gone.status() != Check.Status.ARCHIVED) {
                changes.add(archived(gone, gone.definition(), now));
            }
        }
        save(changes, FILE_ACTOR);
    }

    @Override
    public List<StoredCheck.Edit> trail(long id) {
        return sql.list(
                "SELECT at, actor, action, definition FROM check_edits WHERE check_id = ? ORDER BY id",
                cells -> new StoredCheck.Edit(
                        cells.time(), cells.text(), cells.word(StoredCheck.Action.class), cells.text()),
                id);
    }

    @Override
    public Optional<String> lockOf(String item, String name) {
        return sql.first(
                "SELECT locked FROM check_locks WHERE item = ? AND name_key = ?",
                Cells::text,
                item,
                StoredText.key(name));
    }

    @Override
    public void lock(List<Check> scanned) {
        sql.batch(
                "INSERT INTO check_locks (item, name_key, locked) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                scanned.stream()
                        .filter(check -> check.rule().locked().isPresent())
                        .toList(),
                check -> Sql.row(
                        check.item(),
                        StoredText.key(check.name()),
                        check.rule().locked().orElseThrow()));
    }

    @Override
    public void refuseLockedChanges(List<Check> checks) {
        Map<Name, String> locks = new HashMap<>();
        sql.each(
                "SELECT item, name_key, locked FROM check_locks",
                cells -> locks.put(new Name(cells.text(), cells.text()), cells.text()));
        List<Fault> faults = new ArrayList<>();
        for (Check check : checks) {
            String locked = locks.get(new Name(check.item(), StoredText.key(check.name())));
            if (locked != null && !check.rule().locked().equals(Optional.of(locked))) {
                faults.add(new Fault(
                        Fault.Kind.INVALID,
                        check.location(),
                        "name",
                        "The check '" + check.name() + "' has been scanned, so it is locked to " + locked
                                + ": its history would not fit anything else. Give the check a new name."));
            }
        }
        if (!faults.isEmpty()) {
            throw new InvalidInput(faults);
        }
    }

    private static boolean says(StoredCheck stored, Check check) {
        return stored.status() == check.status() && stored.definition().equals(check.definition());
    }

    private static Change change(
            long id, @Nullable StoredCheck old, Check check, StoredCheck.Owner owner, Instant now) {
        StoredCheck changed = new StoredCheck(
                id,
                check.item(),
                check.name(),
                check.rule().name(),
                owner,
                check.status(),
                check.definition(),
                old == null ? now : old.createdAt(),
                now);
        return new Change(changed, old == null ? StoredCheck.Action.CREATED : action(old, changed));
    }

    private static Change archived(StoredCheck old, String definition, Instant now) {
        return new Change(
                new StoredCheck(
                        old.id(),
                        old.item(),
                        old.name(),
                        old.rule(),
                        old.owner(),
                        Check.Status.ARCHIVED,
                        definition,
                        old.createdAt(),
                        now),
                StoredCheck.Action.ARCHIVED);
    }

    private static StoredCheck.Action action(StoredCheck old, StoredCheck changed) {
        boolean archived = changed.status() == Check.Status.ARCHIVED;
        if (old.owner() == StoredCheck.Owner.HTTP && changed.owner() == StoredCheck.Owner.FILE) {
            return StoredCheck.Action.TAKEN_OVER;
        } else if (archived != (old.status() == Check.Status.ARCHIVED)) {
            return archived ? StoredCheck.Action.ARCHIVED : StoredCheck.Action.RESTORED;
        }
        return StoredCheck.Action.EDITED;
    }

    private void save(List<Change> changes, String actor) {
        if (changes.isEmpty()) {
            return;
        }
        List<StoredCheck> checks = changes.stream().map(Change::check).toList();
        sql.batch(
                """
                INSERT INTO checks (id, item, name_key, name, rule, owner, status, definition, created_at, updated_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET item = excluded.item, name_key = excluded.name_key, name = excluded.name,
                  rule = excluded.rule, owner = excluded.owner, status = excluded.status,
                  definition = excluded.definition, updated_at = excluded.updated_at""",
                checks,
                check -> Sql.row(
                        check.id(),
                        check.item(),
                        StoredText.key(check.name()),
                        check.name(),
                        check.rule(),
                        check.owner(),
                        check.status(),
                        check.definition(),
                        check.createdAt(),
                        check.updatedAt()));
        AtomicLong id = new AtomicLong(sql.nextIds("check_edits", changes.size()));
        sql.batch(
                "INSERT INTO check_edits (check_id, id, at, actor, action, definition) VALUES (?, ?, ?, ?, ?, ?)",
                changes,
                change -> Sql.row(
                        change.check().id(),
                        id.getAndIncrement(),
                        change.check().updatedAt(),
                        actor,
                        change.action(),
                        change.check().definition()));
        forgetLatestResults(checks.stream()
                .filter(check -> check.status() != Check.Status.ACTIVE)
                .toList());
    }

    /** A check that no longer runs has no part in its item's status. */
    private void forgetLatestResults(List<StoredCheck> checks) {
        sql.batch(
                "DELETE FROM latest_results WHERE item = ? AND check_key = ?",
                checks,
                check -> Sql.row(check.item(), StoredText.key(check.name())));
    }

    private static InvalidInput taken(StoredCheck other) {
        String cure = other.status() == Check.Status.ARCHIVED
                ? "It is archived: restore it, or choose another name."
                : "Choose another name.";
        return InvalidInput.conflict(
                "name",
                other.item() + " already has a check named '" + other.name() + "' (id " + other.id() + "). " + cure);
    }

    private static StoredCheck read(Cells cells) {
        return new StoredCheck(
                cells.number(),
                cells.text(),
                cells.text(),
                cells.text(),
                cells.word(StoredCheck.Owner.class),
                cells.word(Check.Status.class),
                cells.text(),
                cells.time(),
                cells.time());
    }
}
