package dev.assay.server.pages.profile;

import dev.assay.data.FieldType;
import dev.assay.profile.FieldProfile;
import dev.assay.profile.ProfileWords;
import dev.assay.server.pages.view.Words;
import dev.assay.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** A field's histogram as bars in a box that is 100 high and 10 wide for each bar. */
public record Histogram(List<Bar> bars, String from, String to, String title) {
    private static final int HEIGHT = 100;

    public record Bar(int left, long height, String hover) {}

    public static Histogram of(FieldProfile field) {
        List<FieldProfile.Bin> bins = field.spread().histogram();
        long tallest = bins.stream().mapToLong(FieldProfile.Bin::count).max().orElse(1);
        List<Bar> bars = new ArrayList<>();
        for (FieldProfile.Bin bin : bins) {
            // A single outlier must still be seen beside a million others.
            long height = bin.count() == 0 ? 0 : Math.max(2, bin.count() * HEIGHT / tallest);
            bars.add(new Bar(
                    bars.size() * 10, height, ProfileWords.bin(field, bin) + ": " + Numbers.count(bin.count(), "row")));
        }
        boolean ofLengths = field.type() == FieldType.TEXT;
        FieldProfile.Spread spread = field.spread();
        return new Histogram(
                bars,
                ofLengths ? Words.count(spread.shortest()) : ProfileWords.figure(spread.min()),
                ofLengths ? Words.count(spread.longest()) : ProfileWords.figure(spread.max()),
                ofLengths ? "Lengths" : "Histogram");
    }
}
