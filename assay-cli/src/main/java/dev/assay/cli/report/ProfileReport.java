package dev.assay.cli.report;

import dev.assay.cli.terminal.Span;
import dev.assay.cli.terminal.Sparkline;
import dev.assay.cli.terminal.Style;
import dev.assay.cli.terminal.Terminal;
import dev.assay.cli.terminal.TextTable;
import dev.assay.data.FieldType;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.FieldProfile.Bin;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.profile.Profile;
import dev.assay.profile.ProfileComparison;
import dev.assay.profile.ProfileWords;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A profile for a person at a terminal: a line for each field, or each field in full. */
public record ProfileReport(Profile profile, Terminal terminal) {
    static final String ESTIMATES = "≈ marks an estimate from a sample. Checks always count exactly.";

    private static final int BAR_WIDTH = 30;
    private static final int VALUE_WIDTH = 50;

    public void print(boolean inFull, @Nullable ProfileComparison comparison) {
        terminal.line(
                Style.BOLD.on(profile.item()),
                Span.of("  " + Numbers.count(profile.rows(), "row")
                        + (inFull ? "" : ", " + Numbers.count(profile.fields().size(), "field"))),
                Style.DIM.on(profile.id() == null ? "" : "  (profile " + profile.id() + ")"));
        terminal.blank();
        if (inFull) {
            profile.allFields().forEach(this::field);
        } else {
            overview();
        }
        notes(profile).forEach(note -> terminal.paragraph(0, Style.YELLOW.on(note)));
        if (profile.allFields().stream()
                .anyMatch(field -> inFull ? !field.estimates().isEmpty() : field.isEstimate(Figure.DISTINCT))) {
            terminal.paragraph(0, Style.DIM.on(ESTIMATES));
        }
        if (comparison != null) {
            comparison(comparison);
        } else if (!inFull) {
            terminal.paragraph(
                    0, Style.DIM.on("See all figures of a field with --field NAME, or of all with -o profile.html."));
        }
    }

    /** What the reader should know before trusting the figures. */
    static List<String> notes(Profile profile) {
        List<String> notes = new ArrayList<>();
        if (profile.malformed() > 0) {
            notes.add("Left out: " + Numbers.count(profile.malformed(), "row") + " with too many or too few cells.");
        }
        profile.allFields().stream()
                .filter(field -> field.note() != null)
                .forEach(field -> notes.add(field.name() + ": " + field.note()));
        return notes;
    }

    static String since(ProfileComparison comparison) {
        Profile before = comparison.before();
        return "Compared with "
                + (before.id() == null
                        ? before.item()
                        : "profile " + before.id() + " of " + ScanSummary.time(before.at()));
    }

    static String rowChange(ProfileComparison comparison) {
        long before = comparison.before().rows();
        long after = comparison.after().rows();
        return before == after
                ? "It still has " + Numbers.count(after, "row") + "."
                : "It went from " + Numbers.count(before) + " to " + Numbers.count(after, "row") + ".";
    }

    private void overview() {
        boolean mistyped =
                profile.allFields().stream().anyMatch(field -> field.counts().mistyped() > 0);
        TextTable table = new TextTable("Field", "Type", "Missing", "Distinct", "Histogram", "Values")
                .alignRight(2, 3)
                .wrapLast();
        for (FieldProfile field : profile.allFields()) {
            long missing = field.counts().missing();
            List<Long> bars = ProfileWords.isCategorical(profile, field)
                    ? field.frequencies().top().stream().map(Frequency::count).toList()
                    : field.type() == FieldType.TEXT
                            ? List.of()
                            : field.spread().histogram().stream()
                                    .map(Bin::count)
                                    .toList();
            String gist = Span.of(ProfileWords.gist(profile, field))
                    .clipped(VALUE_WIDTH)
                    .text();
            table.row(
                    Style.BOLD.on(field.name()),
                    Span.of(field.type().word()),
                    missing == 0 ? Style.DIM.on("0") : Style.YELLOW.on(Numbers.percent(profile.percent(missing))),
                    Span.of(ProfileWords.distinct(field)),
                    Style.CYAN.on(Sparkline.histogram(bars)),
                    mistyped && field.counts().mistyped() > 0
                            ? Style.YELLOW.on(
                                    gist + "; " + Numbers.count(field.counts().mistyped()) + " mistyped")
                            : Span.of(gist));
        }
        terminal.table(0, table);
        terminal.blank();
    }

    private void field(FieldProfile field) {
        terminal.line(
                Style.BOLD.on(field.name()),
                Style.DIM.on("  " + field.type().word() + (field.masked() ? ", masked" : "")));
        TextTable figures = new TextTable();
        ProfileWords.figures(profile, field)
                .forEach((label, figure) ->
                        figures.row(Style.DIM.on(label), Span.of(figure).clipped(VALUE_WIDTH)));
        terminal.table(2, figures);
        terminal.blank();
        bars(
                field.type() == FieldType.TEXT ? "Length" : "Histogram",
                field.spread().histogram().stream()
                        .map(bin -> Map.entry(ProfileWords.bin(field, bin), bin.count()))
                        .toList());
        frequencies(ProfileWords.mark(field, Figure.TOP) + "Most frequent", commonest(field));
        frequencies(ProfileWords.mark(field, Figure.BOTTOM) + "Least frequent", rarest(field));
        frequencies(
                ProfileWords.mark(field, Figure.SHAPES) + "Shapes",
                field.frequencies().shapes());
    }

    /** The most frequent values, unless they are numbers or times of which none repeats. */
    static List<Frequency> commonest(FieldProfile field) {
        List<Frequency> top = field.frequencies().top();
        return field.spread().histogram().isEmpty()
                        || field.type() == FieldType.TEXT
                        || top.get(0).count() > 1
                ? top
                : List.of();
    }

    /** The least frequent values, unless the most frequent already show them all. */
    static List<Frequency> rarest(FieldProfile field) {
        FieldProfile.Frequencies frequencies = field.frequencies();
        return frequencies.top().containsAll(frequencies.bottom()) ? List.of() : frequencies.bottom();
    }

    private void frequencies(String heading, List<Frequency> frequencies) {
        bars(
                heading,
                frequencies.stream()
                        .map(one -> Map.entry(ProfileWords.value(one.value()), one.count()))
                        .toList());
    }

    private void bars(String heading, List<Map.Entry<String, Long>> counts) {
        if (counts.isEmpty()) {
            return;
        }
        double most = counts.stream().mapToLong(Map.Entry::getValue).max().orElse(1);
        TextTable table = new TextTable(heading, "Rows").alignRight(1, 2);
        for (Map.Entry<String, Long> count : counts) {
            table.row(
                    Span.of(count.getKey()).clipped(VALUE_WIDTH),
                    Span.of(Numbers.count(count.getValue())),
                    Style.DIM.on(Numbers.percent(profile.percent(count.getValue()))),
                    Style.CYAN.on("▇".repeat((int) Math.ceil(BAR_WIDTH * (count.getValue() / most)))));
        }
        terminal.table(2, table);
        terminal.blank();
    }

    private void comparison(ProfileComparison comparison) {
        terminal.line(Style.BOLD.on(since(comparison)));
        terminal.paragraph(2, Span.of(rowChange(comparison)));
        ProfileWords.turnover(comparison).forEach(sentence -> terminal.paragraph(2, Style.YELLOW.on(sentence)));
        List<ProfileComparison.Change> changes = comparison.changes();
        if (changes.isEmpty()) {
            terminal.line("  No figure of a field changed.");
            return;
        }
        TextTable table = new TextTable("Field", "Figure", "Before", "Now").alignRight(2, 3);
        String last = "";
        for (ProfileComparison.Change change : changes) {
            List<String> words = ProfileWords.change(change);
            table.row(
                    Style.BOLD.on(change.field().equals(last) ? "" : change.field()),
                    Span.of(words.get(0)),
                    Style.DIM.on(words.get(1)),
                    Span.of(words.get(2)));
            last = change.field();
        }
        terminal.blank();
        terminal.table(2, table);
    }
}
