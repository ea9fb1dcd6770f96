package dev.assay.bench;

import dev.assay.text.Numbers;
import java.io.Reader;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postgresql.PGConnection;

/** The 21 checks pushed down to the PostgreSQL that the PG variables name, as {@code pg_virtualenv} sets them. */
final class InPostgresql implements Scenario {
    private static final String TABLE = "assay_bench_orders";
    private static final String DUPLICATES = "SELECT coalesce(sum(n), 0) FROM (SELECT count(*) AS n FROM " + TABLE
            + " GROUP BY order_id HAVING count(*) > 1) AS twice;\n";
    private static final List<String> FAULTS = List.of(
            "order_id IS NULL",
            "customer_id IS NULL",
            "status IS NULL",
            "email IS NULL",
            "amount IS NULL",
            "ordered_at IS NULL",
            "status NOT IN ('NEW', 'PAID', 'SHIPPED', 'DELIVERED', 'RETURNED')",
            "region NOT IN ('EMEA', 'AMER', 'APAC', 'LATAM')",
            "email !~ '^[^@ ]+@[^@ ]+\\.[a-z]+$'",
            "sku !~ '^SKU-[0-9]{5}$'",
            "country !~ '^C[0-9]{3}$'",
            "quantity NOT BETWEEN 1 AND 100",
            "amount NOT BETWEEN 0 AND 10000",
            "discount NOT BETWEEN 0 AND 0.5",
            "NOT ship_date >= ordered_at::DATE");

    @Override
    public String name() {
        return "postgresql";
    }

    @Override
    public boolean onRequest() {
        return true;
    }

    @Override
    public List<Figure> run(Rig rig) throws Exception {
        long rows = rig.scaled(5_000_000);
        String url = "jdbc:postgresql://%s:%s/%s?user=%s&password=%s"
                .formatted(
                        setting("PGHOST"),
                        setting("PGPORT"),
                        setting("PGDATABASE"),
                        setting("PGUSER"),
                        setting("PGPASSWORD"));
        List<String> measures = Stream.concat(
                        FAULTS.stream().map(fault -> "count(*) FILTER (WHERE " + fault + ")"),
                        Stream.of("count(*)", "sum(amount)", "avg(amount)", "max(quantity)", "min(discount)"))
                .toList();
        String suite = "sources: {db: {url: '" + url + "'}}\n"
                + Rig.resource("suite.yaml").replace("path: ${ORDERS}", "source: db\n    table: " + TABLE);
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                Reader csv = Files.newBufferedReader(rig.orders(rows, "csv"))) {
            statement.execute("CREATE UNLOGGED TABLE " + TABLE
                    + " (order_id BIGINT, customer_id BIGINT, status TEXT, region TEXT, country TEXT, email TEXT, sku TEXT,"
                    + " quantity INT, amount NUMERIC(12, 2), discount FLOAT8, ordered_at TIMESTAMP, ship_date DATE)");
            try {
                connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyIn("COPY " + TABLE + " FROM STDIN (FORMAT csv, HEADER)", csv);
                statement.execute("VACUUM ANALYZE " + TABLE);
                List<Timing> times = rig.race(
                        rig.assay(rig.project(name(), suite), "scan"),
                        rig.plainSql(
                                "postgresql-apart",
                                url,
                                measures.stream().map(InPostgresql::select).collect(Collectors.joining()) + DUPLICATES),
                        rig.plainSql("postgresql-fused", url, select(String.join(", ", measures)) + DUPLICATES));
                String work = "21 checks, " + Numbers.count(rows) + " rows in PostgreSQL";
                return List.of(
                        Figure.speedUp(work, times.get(0), "a query for each check", times.get(1), 3),
                        Figure.slowDown(work, times.get(0), "fused by hand", times.get(2), 1.2));
            } finally {
                statement.execute("DROP TABLE " + TABLE);
            }
        }
    }

    private static String select(String values) {
        return "SELECT " + values + " FROM " + TABLE + ";\n";
    }

    private static String setting(String variable) {
        return URLEncoder.encode(
                Objects.requireNonNull(
                        System.getenv(variable), variable + " is not set. Run: pg_virtualenv scripts/bench postgresql"),
                StandardCharsets.UTF_8);
    }
}
