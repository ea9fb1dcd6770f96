package dev.assay.spark;

import dev.assay.data.Word;
import dev.assay.engine.FileOptions;
import dev.assay.engine.Origin;
import dev.assay.engine.Table;
import dev.assay.engines.file.FileOrder;
import dev.assay.error.CheckError;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/** Has Spark read a dataset's files. Spark guesses no types and drops no rows: text stays text, and a malformed row fails the read. */
final class SparkFiles {
    private static final Pattern EXTENSION =
            Pattern.compile("(?i)\\.(csv|tsv|parquet|json|jsonl|ndjson|xlsx)(?:\\.\\w+)?$");

    private final SparkSession session;
    private final FileOptions options;
    private final String path;
    private final FileOptions.Format format;

    SparkFiles(SparkSession session, Origin.FileSet origin) {
        this.session = session;
        options = origin.options();
        boolean complete = origin.path().matches("(?s)(?:/|[A-Za-z][\\w+.-]+:).*");
        String whole = complete ? origin.path() : "file:" + origin.base().toAbsolutePath() + "/" + origin.path();
        FileOptions.Format given = options.format();
        Optional<FileOptions.Format> named = given != null ? Optional.of(given) : byName(whole);
        Optional<String> last = origin.latestOnly() || named.isEmpty() ? lastFile(whole) : Optional.empty();
        path = origin.latestOnly() ? last.orElse(whole) : whole;
        format = named.or(() -> last.flatMap(SparkFiles::byName)).orElse(FileOptions.Format.PARQUET);
        refuse(format == FileOptions.Format.XLSX, "xlsx");
        refuse(options.skip() != null, "skip");
        refuse(options.dateFormat() != null, "date_format");
        refuse(Objects.equals(options.decimal(), ','), "decimal commas");
    }

    FileOptions options() {
        return options;
    }

    boolean isText() {
        return format != FileOptions.Format.PARQUET;
    }

    /** The rows, with the name of their file as one more column. */
    Dataset<Row> read() {
        return switch (format) {
            case CSV, TSV -> csv();
            case JSON, JSONL -> withFileName(json());
            default -> withFileName(session.read().option("mergeSchema", true).parquet(path));
        };
    }

    private Dataset<Row> csv() {
        String separator =
                Objects.requireNonNullElse(options.separator(), format == FileOptions.Format.TSV ? "\t" : ",");
        Dataset<Row> rows = textReader()
                .option("sep", separator)
                .option("header", options.header())
                .option("enforceSchema", false)
                .option("multiLine", hasQuotedLineBreaks(separator))
                .option("escape", "\"")
                .csv(path);
        String[] names = rows.columns();
        if (options.separator() == null && names.length == 1 && names[0].matches("(?s).*[;|\\t].*")) {
            throw CheckError.source(
                    "Spark does not work out the separator of a file. Set separator on the dataset.", null);
        }
        Column[] cells = Stream.of(names)
                .map(name -> rows.col(new SparkDialect().quote(name)))
                .toArray(Column[]::new);
        Dataset<Row> named = withFileName(rows);
        Dataset<Row> filled =
                names.length > 1 ? named.where(functions.coalesce(cells).isNotNull()) : named;
        return filled.toDF(IntStream.rangeClosed(0, names.length)
                .mapToObj(i ->
                        i == names.length ? Table.FILE_FIELD : options.header() ? names[i].strip() : "column" + (i + 1))
                .toArray(String[]::new));
    }

    /**
     * Where no cell spans lines, Spark can split a file among tasks and takes any line ends. Where one does, it would let
     * a quote that is never closed swallow the rows below it, so the quotes of each file must pair up.
     */
    private boolean hasQuotedLineBreaks(String separator) {
        String opens = "(?:^|" + Pattern.quote(separator) + ")\"(?:[^\"]++|\"\")*+$";
        List<Row> files = session.read()
                .text(path)
                .where(functions.col("value").contains("\""))
                .groupBy(functions.col("_metadata.file_path"))
                .agg(
                        functions.bool_or(functions.col("value").rlike(opens)).as("spans"),
                        functions
                                .expr("sum(length(value) - length(replace(value, '\"'))) % 2 = 1")
                                .as("unpaired"))
                .where("spans")
                .agg(functions.bool_or(functions.col("unpaired")))
                .collectAsList();
        if (!files.get(0).isNullAt(0) && files.get(0).getBoolean(0)) {
            throw CheckError.source(
                    "A file has a quote that is never closed. Spark cannot set its row aside: mend the file, or read it without a source.",
                    null);
        }
        return !files.get(0).isNullAt(0);
    }

    /** Spark reads only the first object of a file that it takes for one document, so that is left to arrays. */
    private Dataset<Row> json() {
        boolean array = format == FileOptions.Format.JSON
                && session.read().text(path).where("trim(value) <> ''").limit(1).collectAsList().stream()
                        .anyMatch(line -> line.getString(0).strip().equals("[")
                                || line.getString(0).matches("\\s*\\[.*[^\\]\\s]\\s*"));
        return textReader()
                .option("primitivesAsString", true)
                .option("multiLine", array)
                .json(path);
    }

    private DataFrameReader textReader() {
        DataFrameReader reader = session.read().option("mode", "FAILFAST");
        Charset encoding = options.encoding();
        return encoding == null ? reader : reader.option("encoding", encoding.name());
    }

    private static Dataset<Row> withFileName(Dataset<Row> rows) {
        return rows.select(functions.col("*"), functions.col("_metadata.file_name"));
    }

    private Optional<String> lastFile(String folder) {
        return Stream.of(session.read().format("binaryFile").load(folder).inputFiles())
                .max(Comparator.comparing(FileOrder::key))
                .map(uri -> URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8));
    }

    private static Optional<FileOptions.Format> byName(String name) {
        Matcher extension = EXTENSION.matcher(name);
        return extension.find()
                ? Word.parse(
                        FileOptions.Format.class,
                        extension.group(1).toLowerCase(Locale.ROOT).replace("ndjson", "jsonl"))
                : Optional.empty();
    }

    private static void refuse(boolean asked, String feature) {
        if (asked) {
            throw CheckError.source(
                    "Spark cannot do " + feature + ". Read the files without a source, or convert them in a query.",
                    null);
        }
    }
}
