package dev.assay.suggest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.assay.error.InvalidInput;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A JDBC URL with its secrets taken out, fit to be written into a project file.
 *
 * @param url names a variable wherever a secret other than the password stood
 * @param secrets the values of those variables, and of {@link #PASSWORD}
 */
public record DatabaseUrl(String url, @Nullable String user, Map<String, String> secrets) {
    public static final String PASSWORD = "ASSAY_DB_PASSWORD";

    private static final Pattern LOGIN = Pattern.compile("(?<=://)([^/?:@]*)(?::([^?]*))?@");
    private static final Pattern SECRET = Pattern.compile("(?i).*(password|pwd|passphrase|secret|token|credential).*");
    private static final Pattern FILE = Pattern.compile("(jdbc:(?:sqlite|duckdb):)(?!file:|:memory:)([^?]+)(.*)");

    /** The path of a database in a file is moved from the working folder to the project's. */
    public static DatabaseUrl parse(String text, Path workingFolder, Path projectFolder) {
        Map<String, String> secrets = new LinkedHashMap<>();
        String user = null;
        String url = text;
        Matcher file = FILE.matcher(url);
        Matcher login = LOGIN.matcher(url);
        if (file.matches()) {
            url = file.group(1) + Starter.relative(workingFolder.resolve(file.group(2)), projectFolder) + file.group(3);
        } else if (login.find()) {
            user = decoded(login.group(1));
            if (login.group(2) != null) {
                secrets.put(PASSWORD, decoded(login.group(2)));
            }
            url = login.replaceFirst("");
        }
        String[] halves = url.split("\\?", 2);
        List<String> kept = new ArrayList<>();
        for (String parameter : halves.length == 1 ? new String[0] : halves[1].split("&")) {
            String[] pair = parameter.split("=", 2);
            if (pair.length == 2 && pair[0].equalsIgnoreCase("password")) {
                // Only PostgreSQL's driver decodes its parameters.
                secrets.put(PASSWORD, url.startsWith("jdbc:postgresql:") ? decoded(pair[1]) : pair[1]);
            } else if (pair.length == 2 && SECRET.matcher(pair[0]).matches()) {
                String variable = "ASSAY_DB_" + pair[0].toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
                secrets.put(variable, pair[1]);
                kept.add(pair[0] + "=${" + variable + "}");
            } else {
                kept.add(parameter);
            }
        }
        if (SECRET.matcher(halves[0].replaceFirst("^[^;(]*", "")).matches()) {
            throw new InvalidInput(
                    "The URL seems to hold a password in a form that Assay cannot take out. Leave it out, and set "
                            + PASSWORD + ".");
        }
        return new DatabaseUrl(halves[0] + (kept.isEmpty() ? "" : "?" + String.join("&", kept)), user, secrets);
    }

    /** A query in the database's own SQL for the tables and views that need no schema before their names. */
    String tablesQuery() {
        if (url.startsWith("jdbc:sqlite:")) {
            return "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite!_%' ESCAPE '!'";
        }
        if (url.startsWith("jdbc:postgresql:")) {
            return "SELECT CAST(relname AS text) AS name FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm') AND NOT relispartition"
                    + " AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())";
        }
        return "SELECT table_name AS name FROM information_schema.tables WHERE table_schema = "
                + (url.startsWith("jdbc:duckdb:") ? "current_schema()" : "database()");
    }

    @Override
    public String toString() {
        return url;
    }

    private static String decoded(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return text;
        }
    }
}
