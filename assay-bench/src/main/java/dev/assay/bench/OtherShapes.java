package dev.assay.bench;

import dev.assay.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The suite on tables that do not favour its fast plans. */
final class OtherShapes implements Scenario {
    private record Shape(String name, String replaced) {}

    private static final List<Shape> SHAPES = List.of(
            new Shape("text keys", "md5(order_id::VARCHAR) AS order_id"),
            new Shape("sparse keys", "(hash(order_id) >> 1)::BIGINT AS order_id"),
            new Shape("10% failing rows", """
                    CASE WHEN r(order_id, 20, 20) = 0 THEN order_id - 1 ELSE order_id END AS order_id,
                    CASE WHEN r(order_id, 21, 10) = 0 THEN NULL ELSE customer_id END AS customer_id,
                    CASE WHEN r(order_id, 22, 10) = 0 THEN 'LOST' ELSE status END AS status,
                    CASE WHEN r(order_id, 23, 10) = 0 THEN replace(email, '@', ' at ') ELSE email END AS email,
                    CASE WHEN r(order_id, 24, 10) = 0 THEN lower(sku) ELSE sku END AS sku,
                    CASE WHEN r(order_id, 25, 10) = 0 THEN -amount ELSE amount END AS amount"""));

    @Override
    public String name() {
        return "shapes";
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        List<Figure> figures = new ArrayList<>();
        long rows = rig.scaled(20_000_000);
        for (Shape shape : SHAPES) {
            Path data =
                    rig.data("shape.parquet", "SELECT * REPLACE (" + shape.replaced() + ") FROM orders(" + rows + ")");
            List<Timing> times = rig.race(
                    rig.assay(rig.project(name(), Rig.suite(data)), "scan"),
                    rig.handWritten(name() + "-baseline", data, Rig.resource("baseline.sql")));
            figures.add(Figure.speedUp(
                    "21 checks, " + Numbers.count(rows) + " rows, " + shape.name(),
                    times.get(0),
                    "hand-written",
                    times.get(1),
                    1.5));
        }
        return figures;
    }
}
