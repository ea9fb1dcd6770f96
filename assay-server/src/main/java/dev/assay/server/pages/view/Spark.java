package dev.assay.server.pages.view;

import dev.assay.store.Measurement;
import dev.assay.text.Numbers;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A small line without axes, in a box of 96 by 24. */
public record Spark(List<BigDecimal> values) {
    private static final int WIDTH = 96;
    private static final int HEIGHT = 24;
    private static final int MARGIN = 3;

    public static Spark of(List<Measurement> history) {
        return new Spark(history.stream()
                .flatMap(point -> point.value().asNumber().stream())
                .toList());
    }

    public boolean isLine() {
        return values.size() > 1;
    }

    public String points() {
        return IntStream.range(0, values.size())
                .mapToObj(index -> tenths(index * (double) WIDTH / (values.size() - 1)) + "," + height(index))
                .collect(Collectors.joining(" "));
    }

    public String lastHeight() {
        return height(values.size() - 1);
    }

    public String summary() {
        return "From " + Numbers.readable(values.get(0)) + " to " + Numbers.readable(values.get(values.size() - 1))
                + " over " + Numbers.count(values.size(), "scan");
    }

    private String height(int index) {
        BigDecimal top = Collections.max(values);
        double range = top.subtract(Collections.min(values)).doubleValue();
        double depth = range == 0 ? 0.5 : top.subtract(values.get(index)).doubleValue() / range;
        return tenths(MARGIN + depth * (HEIGHT - 2 * MARGIN));
    }

    private static String tenths(double number) {
        return Double.toString(Math.round(number * 10) / 10.0);
    }
}
