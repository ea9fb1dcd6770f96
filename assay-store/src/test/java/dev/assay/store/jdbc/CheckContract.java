package dev.assay.store.jdbc;

import static dev.assay.store.jdbc.Results.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.data.Outcome;
import dev.assay.document.Documents;
import dev.assay.error.InvalidInput;
import dev.assay.project.Check;
import dev.assay.project.Checks;
import dev.assay.project.Project;
import dev.assay.store.ResultLog;
import dev.assay.store.ScanRecorder;
import dev.assay.store.StoredCheck;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** How every store follows the project's checks. */
interface CheckContract {
    TestStore place();

    private void sync(String... checks) {
        Project project = place().project(checks);
        place().store().change(transaction -> transaction.checks().sync(project, START));
    }

    private StoredCheck stored(String name) {
        return place().read(transaction -> transaction.checks().find("orders", name))
                .orElseThrow();
    }

    private List<StoredCheck.Action> trail(long id) {
        return place().read(transaction -> transaction.checks().trail(id)).stream()
                .map(StoredCheck.Edit::action)
                .toList();
    }

    private Check overHttp(String name, String more) {
        return Checks.fromApi(
                place().project(),
                Documents.parseJson("{\"item\": \"orders\", \"rule\": \"not_null\", \"fields\": [\"id\"], \"name\": \""
                        + name + "\"" + more + "}"));
    }

    private StoredCheck create(Check check) {
        return place().store().write(transaction -> transaction.checks().create(check, "ci", START));
    }

    private StoredCheck update(long id, Check check) {
        return place().store().write(transaction -> transaction.checks().update(id, check, "ci", START));
    }

    @Test
    default void aCheckThatLeavesTheFileIsArchivedAndReturnsWithItsIdAndHistory() {
        place().project("{not_null: id, name: ids}");
        place().full(1, rows("ids"));
        place().full(2, rows("ids"));
        long id = stored("ids").id();

        sync();
        assertThat(stored("ids").status()).isEqualTo(Check.Status.ARCHIVED);
        assertThat(place().<List<ResultLog.Recorded>>read(
                                transaction -> transaction.results().latest("orders")))
                .isEmpty();

        sync("{not_null: id, name: ids}");
        sync("{not_null: id, name: ids, severity: warn}");
        assertThat(stored("ids"))
                .extracting(StoredCheck::id, StoredCheck::status)
                .containsExactly(id, Check.Status.ACTIVE);
        assertThat(trail(id))
                .containsExactly(
                        StoredCheck.Action.CREATED,
                        StoredCheck.Action.ARCHIVED,
                        StoredCheck.Action.RESTORED,
                        StoredCheck.Action.EDITED);
        assertThat(place().history("ids")).hasSize(2);
    }

    @Test
    default void theFileTakesOverACheckThatWasMadeOverHttp() {
        long id = create(overHttp("ids", "")).id();
        update(id, overHttp("ids", ", \"severity\": \"warn\""));
        sync();
        assertThat(place().read(ScanRecorder::storedChecks))
                .singleElement()
                .asString()
                .contains("warn");

        sync("{not_null: id, name: ids}");
        assertThat(place().read(ScanRecorder::storedChecks)).isEmpty();
        assertThat(trail(id))
                .containsExactly(StoredCheck.Action.CREATED, StoredCheck.Action.EDITED, StoredCheck.Action.TAKEN_OVER);
        assertThatThrownBy(() -> update(id, overHttp("ids", ""))).hasMessageContaining("The project file owns");
    }

    @Test
    default void aNameIsTakenUnlessItsCheckHasLeftTheFile() {
        sync("{not_null: id, name: ids}");
        long other = create(overHttp("other", "")).id();
        assertThatThrownBy(() -> create(overHttp("ids", ""))).hasMessageContaining("already has a check named 'ids'");
        assertThatThrownBy(() -> update(other, overHttp("ids", "")))
                .hasMessageContaining("already has a check named 'ids'");

        sync();
        assertThat(create(overHttp("ids", "")))
                .extracting(StoredCheck::id, StoredCheck::owner)
                .containsExactly(1L, StoredCheck.Owner.HTTP);
    }

    @Test
    default void aScanLocksTheFieldOfAMetricCheckButNotItsLimits() {
        Consumer<String> vet = check -> place().store()
                .change(transaction -> ScanRecorder.refuseLockedChanges(transaction, place().project(check)));
        sync("{metric: total, name: m, min: 0}");
        vet.accept("{metric: tax, name: m, min: 0}");
        place().full(1, measure("m", Outcome.PASS, 1));

        vet.accept("{metric: tax, name: m, min: 5}");
        assertThatThrownBy(() -> vet.accept("{metric: total, name: m, min: 0}"))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("assay.yaml:1")
                .hasMessageContaining("new name");
    }
}
