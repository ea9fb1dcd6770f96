package dev.assay.cli.report;

import static dev.assay.cli.report.Markup.tag;

import dev.assay.cli.terminal.Span;
import dev.assay.data.FieldType;
import dev.assay.data.Value;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.FieldProfile.Bin;
import dev.assay.profile.FieldProfile.Figure;
import dev.assay.profile.FieldProfile.Frequency;
import dev.assay.profile.Profile;
import dev.assay.profile.ProfileComparison;
import dev.assay.profile.ProfileWords;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A profile as one page with charts. */
public record ProfilePage(Profile profile, @Nullable ProfileComparison comparison) {
    private static final int VALUE_WIDTH = 120;

    public String text() {
        List<FieldProfile> fields = profile.allFields();
        Markup main = tag("main")
                .add(
                        tag("header")
                                .add(
                                        tag("p", "eyebrow").text("Data profile"),
                                        tag("h1").text(profile.item()),
                                        tag("p", "muted").text("Taken at " + ScanSummary.time(profile.at()))),
                        tiles());
        main.add(ProfileReport.notes(profile).stream()
                .map(note -> tag("p", "card problem warn").text(note)));
        if (comparison != null) {
            main.add(tag("h2").text(ProfileReport.since(comparison)), comparison(comparison));
        }
        main.add(
                tag("h2").text("Fields"),
                tag("section", "card")
                        .add(Page.table(
                                Page.headings("Field", "Type", ">Missing", ">Distinct", "Histogram", "Values"),
                                IntStream.range(0, fields.size()).mapToObj(i -> overview(fields.get(i), i)))));
        if (fields.stream().anyMatch(field -> !field.estimates().isEmpty())) {
            main.add(tag("p", "muted small").text(ProfileReport.ESTIMATES));
        }
        main.add(IntStream.range(0, fields.size())
                .mapToObj(i -> field(fields.get(i)).with("id", "field-" + i)));
        return Page.of("Profile of " + profile.item(), main);
    }

    private Markup tiles() {
        long gaps = profile.fields().stream()
                .filter(field -> field.counts().missing() > 0)
                .count();
        long mistyped = profile.fields().stream()
                .mapToLong(field -> field.counts().mistyped())
                .sum();
        return tag("div", "tiles")
                .add(
                        Page.tile("", Numbers.count(profile.rows()), "Rows"),
                        Page.tile("", Numbers.count(profile.fields().size()), "Fields"),
                        Page.tile(gaps == 0 ? "zero" : "warn", Numbers.count(gaps), "Fields with missing values"),
                        Page.tile(mistyped == 0 ? "zero" : "fail", Numbers.count(mistyped), "Mistyped values"));
    }

    private static Markup comparison(ProfileComparison comparison) {
        Markup card = tag("section", "card").add(tag("p").text(ProfileReport.rowChange(comparison)));
        card.add(ProfileWords.turnover(comparison).stream().map(sentence -> tag("p").text(sentence)));
        if (comparison.changes().isEmpty()) {
            return card.add(tag("p", "muted").text("No figure of a field changed."));
        }
        return card.add(tag("div", "rows")
                .add(Page.table(
                        Page.headings("Field", "Figure", ">Before", ">Now"),
                        comparison.changes().stream().map(change -> {
                            List<String> words = ProfileWords.change(change);
                            return tag("tr")
                                    .add(
                                            Page.cell(change.field()),
                                            Page.cell(words.get(0)),
                                            Page.number(words.get(1)),
                                            Page.number(words.get(2)));
                        }))));
    }

    private Markup overview(FieldProfile field, int index) {
        long missing = field.counts().missing();
        List<Markup> chart = ProfileWords.isCategorical(profile, field)
                ? List.of(bars(
                        "bars mini",
                        "The most frequent values",
                        field.frequencies().top().stream()
                                .map(one -> Map.entry(shown(one.value()), one.count()))
                                .toList()))
                : field.type() == FieldType.TEXT || field.spread().histogram().isEmpty()
                        ? List.of()
                        : List.of(histogram("bars mini", field));
        return tag("tr")
                .add(
                        tag("th")
                                .with("scope", "row")
                                .add(tag("a").with("href", "#field-" + index).text(field.name())),
                        Page.cell(field.type().word()),
                        Page.number(Numbers.percent(profile.percent(missing)))
                                .add(Page.meter("warn", profile.percent(missing))),
                        Page.number(ProfileWords.distinct(field)),
                        tag("td").add(chart.stream()),
                        tag("td", "gist")
                                .text(Span.of(ProfileWords.gist(profile, field))
                                        .clipped(VALUE_WIDTH)
                                        .text()));
    }

    private Markup field(FieldProfile field) {
        Markup figures = tag("dl");
        ProfileWords.figures(profile, field)
                .forEach((label, figure) -> figures.add(
                        tag("dt").text(label),
                        tag("dd").text(Span.of(figure).clipped(VALUE_WIDTH).text())));
        Markup panels = tag("div", "panels").add(panel("", "Figures", figures));
        List<Bin> bins = field.spread().histogram();
        boolean text = field.type() == FieldType.TEXT;
        if (!text && !bins.isEmpty()) {
            panels.add(panel("double", "Histogram", histogram("bars", field), axis(field)));
        }
        panels.add(frequencies(ProfileWords.mark(field, Figure.TOP) + "Most frequent", ProfileReport.commonest(field)));
        panels.add(
                frequencies(ProfileWords.mark(field, Figure.BOTTOM) + "Least frequent", ProfileReport.rarest(field)));
        panels.add(frequencies(
                ProfileWords.mark(field, Figure.SHAPES) + "Shapes",
                field.frequencies().shapes()));
        if (text && bins.size() > 1 && !ProfileWords.isCategorical(profile, field)) {
            panels.add(panel("", "Length in characters", histogram("bars low", field), axis(field)));
        }
        return tag("section", "card field")
                .add(
                        tag("div", "heading")
                                .add(
                                        tag("h3").text(field.name()),
                                        tag("span", "badge")
                                                .text(field.type().word() + (field.masked() ? ", masked" : ""))),
                        panels);
    }

    private Stream<Markup> frequencies(String heading, List<Frequency> frequencies) {
        if (frequencies.isEmpty()) {
            return Stream.empty();
        }
        long most = frequencies.stream().mapToLong(Frequency::count).max().orElseThrow();
        return Stream.of(panel(
                "",
                heading,
                tag("table")
                        .add(frequencies.stream()
                                .map(one -> tag("tr")
                                        .add(
                                                Page.cell(shown(one.value())).with("title", shown(one.value())),
                                                Page.number(Numbers.count(one.count())),
                                                tag("td", "number muted")
                                                        .text(Numbers.percent(profile.percent(one.count())))
                                                        .add(Page.meter(
                                                                "",
                                                                BigDecimal.valueOf(100.0 * one.count() / most))))))));
    }

    private Markup histogram(String classes, FieldProfile field) {
        return bars(
                classes,
                "Histogram of " + field.name(),
                field.spread().histogram().stream()
                        .map(bin -> Map.entry(ProfileWords.bin(field, bin), bin.count()))
                        .toList());
    }

    private static Markup axis(FieldProfile field) {
        List<Bin> bins = field.spread().histogram();
        long most = bins.stream().mapToLong(Bin::count).max().orElse(0);
        return tag("div", "axis")
                .add(
                        tag("span").text(ProfileWords.figure(bins.get(0).from())),
                        tag("span").text("Tallest bar: " + Numbers.count(most, "row")),
                        tag("span")
                                .text(ProfileWords.figure(
                                        bins.get(bins.size() - 1).to())));
    }

    private Markup bars(String classes, String label, List<Map.Entry<String, Long>> counts) {
        double most = counts.stream().mapToLong(Map.Entry::getValue).max().orElse(1);
        return tag("div", classes)
                .with("role", "img")
                .with("aria-label", label)
                .add(counts.stream()
                        .map(count -> tag("i").with(
                                        "style",
                                        "height:" + (int) Math.ceil(100 * (count.getValue() / most)) + "%"
                                                + (count.getValue() > 0 ? ";min-height:1px" : ""))
                                .with("title", count.getKey() + ": " + ProfileWords.share(profile, count.getValue()))));
    }

    private static Markup panel(String classes, String heading, Markup... content) {
        return tag("div", classes).add(tag("h4").text(heading)).add(content);
    }

    private static String shown(Value value) {
        return Span.of(ProfileWords.value(value)).clipped(VALUE_WIDTH).text();
    }
}
