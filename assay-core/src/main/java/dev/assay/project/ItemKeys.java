package dev.assay.project;

import dev.assay.document.Block;
import dev.assay.document.Key;
import dev.assay.document.Place;
import dev.assay.document.Shape;
import dev.assay.document.Type;
import dev.assay.document.Types;
import dev.assay.rule.Scope;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys of every item, and the readers of those that are no dataset. */
final class ItemKeys {
    static final Key<List<Place>> CHECKS = Key.withDefault(
            "checks", Types.listOf(new Type<>(new Shape.Named("check"), place -> place)), "[]", "The item's checks.");
    static final Key<BigDecimal> MIN_SCORE = Key.optional(
            "min_score",
            Types.PERCENT.where(
                    score -> score.signum() >= 0 && score.compareTo(BigDecimal.valueOf(100)) <= 0, "from 0 to 100"),
            "Adds the result `score`, which fails below this.");

    private static final Key<Setting> PATH =
            Key.required("path", DatasetReader.PATH.type(), "It names the folder, relative to this file.");
    private static final Key<List<String>> PARTITIONS = Key.withDefault(
            "partitions",
            CheckKeys.FIELD_LIST,
            "[]",
            "Names for the levels of sub-folders, which are called `day=2027-01-01` or `2027-01-01`.");
    static final List<Key<?>> OF_FOLDER = List.of(PATH, PARTITIONS);

    private static final Key<EvaluationStore.Task> TASK =
            Key.required("task", Types.word(EvaluationStore.Task.class), "It is classification or regression.");
    private static final Key<String> LABEL =
            Key.required("label", Types.FIELD, "It names the field that holds the truth.");
    private static final Key<String> PREDICTION =
            Key.required("prediction", Types.FIELD, "It names the field that holds the model's answer.");
    private static final Key<String> PROBABILITY = Key.optional(
            "probability", Types.FIELD, "With two classes, the field that holds the probability of the positive one.");
    private static final Key<String> POSITIVE = Key.optional(
            "positive",
            Types.TEXT.shaped(Shape.Simple.SCALAR),
            "With two classes, the positive one; by default `true` or `1`.");
    private static final Key<String> REFERENCE = Key.optional(
            "reference", Types.TEXT.shaped(Shape.Simple.DATASET), "The dataset that drift is measured against.");
    static final List<Key<?>> OF_EVALUATION_STORE = List.of(TASK, LABEL, PREDICTION, PROBABILITY, POSITIVE, REFERENCE);

    private ItemKeys() {}

    static @Nullable Folder folder(String name, Block block) {
        Setting path = block.get(PATH);
        List<String> partitions = block.value(PARTITIONS);
        BigDecimal minScore = block.get(MIN_SCORE);
        return path == null
                ? null
                : new Folder(name, ProjectFiles.folderOf(path.location()), path, partitions, minScore, List.of());
    }

    static Model model(String name, Block block) {
        return new Model(name, block.get(MIN_SCORE), List.of());
    }

    static @Nullable EvaluationStore evaluationStore(Block block, Scope scope) {
        EvaluationStore.Task task = block.get(TASK);
        String label = block.get(LABEL);
        String prediction = block.get(PREDICTION);
        String probability = block.get(PROBABILITY);
        String positive = block.get(POSITIVE);
        String reference = block.get(REFERENCE.as(scope.dataset()));
        BigDecimal minScore = block.get(MIN_SCORE);
        for (Key<String> key : List.of(PROBABILITY, POSITIVE)) {
            if (task == EvaluationStore.Task.REGRESSION && block.has(key)) {
                block.fault(key, "'" + key.name() + "' is for classification. Remove it, or change 'task'.");
            }
        }
        return task == null || label == null || prediction == null
                ? null
                : new EvaluationStore(
                        scope.item(), task, label, prediction, probability, positive, reference, minScore, List.of());
    }
}
