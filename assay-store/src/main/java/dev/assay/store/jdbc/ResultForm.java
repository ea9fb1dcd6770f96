package dev.assay.store.jdbc;

import dev.assay.anomaly.Anomaly;
import dev.assay.data.Impact;
import dev.assay.data.Outcome;
import dev.assay.data.Partition;
import dev.assay.data.RowCounts;
import dev.assay.error.Location;
import dev.assay.project.Check;
import dev.assay.result.Assessment;
import dev.assay.result.CheckResult;
import dev.assay.result.ImpactValue;
import dev.assay.result.KeptRow;
import dev.assay.rule.Rule;
import dev.assay.text.Unit;
import dev.assay.threshold.Band;
import dev.assay.threshold.Judgement;
import java.nio.file.Path;
import java.util.List;

/** The packed form of a result. Parts may be added at the end, by a migration; none may move. */
final class ResultForm {
    private ResultForm() {}

    static void write(Packer out, CheckResult result) {
        CheckResult.Heading heading = result.heading();
        out.text(heading.item())
                .text(heading.check())
                .text(heading.rule())
                .text(heading.kind().name())
                .word(heading.unit());
        out.text(heading.labels().description())
                .texts(heading.labels().tags())
                .text(heading.labels().owner());
        out.optional(
                heading.location(),
                (to, place) -> to.text(place.file().toString()).number(place.line()));
        out.row(result.partition().values()).word(result.outcome()).value(result.value());
        out.optional(
                result.counts(),
                (to, counts) ->
                        to.number(counts.tested()).number(counts.failed()).number(counts.skipped()));
        Judgement judged = result.judgement();
        out.word(judged.outcome())
                .text(judged.explanation())
                .decimal(judged.baseline())
                .decimal(judged.change());
        out.optional(judged.expected(), (to, band) -> to.decimal(band.min()).decimal(band.max()));
        out.truth(judged.learning())
                .truth(judged.acceptable())
                .decimal(result.deduction())
                .text(result.message());
        out.list(
                result.rows(),
                (to, kept) -> writeAssessment(to.row(kept.row()).text(kept.identity()), kept.assessment()));
        out.optional(result.assessment(), ResultForm::writeAssessment);
    }

    static CheckResult read(String packed) {
        Unpacker in = new Unpacker(packed);
        return new CheckResult(
                new CheckResult.Heading(
                        in.text(),
                        in.text(),
                        in.text(),
                        Rule.Kind.valueOf(in.text()),
                        in.word(Unit.class),
                        new Check.Labels(in.textOrNull(), in.texts(), in.textOrNull()),
                        in.optional(place -> new Location(Path.of(place.text()), (int) place.number()))),
                new Partition(in.row()),
                in.word(Outcome.class),
                in.value(),
                in.optional(counts -> new RowCounts(counts.number(), counts.number(), counts.number())),
                new Judgement(
                        in.word(Outcome.class),
                        in.text(),
                        in.decimalOrNull(),
                        in.decimalOrNull(),
                        in.optional(band -> new Band(band.decimalOrNull(), band.decimalOrNull())),
                        in.truth(),
                        in.truth()),
                in.decimal(),
                in.text(),
                in.list(kept -> new KeptRow(kept.row(), kept.text(), readAssessment(kept))),
                in.optional(ResultForm::readAssessment));
    }

    static void writeFailedChecks(Packer out, List<Anomaly.FailedCheck> checks) {
        out.list(
                checks,
                (to, failed) -> to.text(failed.check())
                        .row(failed.partition().values())
                        .text(failed.message())
                        .list(failed.metrics(), ResultForm::writeMetric));
    }

    static List<Anomaly.FailedCheck> readFailedChecks(String packed) {
        return new Unpacker(packed)
                .list(in -> new Anomaly.FailedCheck(
                        in.text(), new Partition(in.row()), in.text(), in.list(ResultForm::readMetric)));
    }

    private static void writeAssessment(Packer out, Assessment assessment) {
        out.word(assessment.level())
                .text(assessment.reason())
                .texts(assessment.tags())
                .list(assessment.metrics(), ResultForm::writeMetric);
    }

    private static Assessment readAssessment(Unpacker in) {
        return new Assessment(in.word(Impact.class), in.text(), in.texts(), in.list(ResultForm::readMetric));
    }

    private static void writeMetric(Packer out, ImpactValue metric) {
        out.text(metric.id()).text(metric.name()).decimal(metric.value()).text(metric.display());
        out.truth(metric.outOfRange()).text(metric.note()).text(metric.error());
    }

    private static ImpactValue readMetric(Unpacker in) {
        return new ImpactValue(
                in.text(), in.text(), in.decimalOrNull(), in.text(), in.truth(), in.textOrNull(), in.textOrNull());
    }
}
