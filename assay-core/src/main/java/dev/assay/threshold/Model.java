package dev.assay.threshold;

/** A fit and its scale. With a shift above 0, it is of the logarithm of each value plus that shift. */
record Model(Fit fit, double shift) {
    boolean isProportional() {
        return shift > 0;
    }

    double value(double fitted) {
        return isProportional() ? Math.min(Forecast.LARGEST, Math.exp(fitted)) - shift : fitted;
    }

    /** What the model predicted for a past point, which had this value. */
    double predicted(int point, double value) {
        double error = fit.errors().at(point);
        return isProportional() ? (value + shift) * Math.exp(-error) - shift : value - error;
    }
}
