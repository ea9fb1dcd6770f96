package dev.assay.engines.database;

import dev.assay.engine.Login;
import dev.assay.engines.jdbc.EngineErrors;
import dev.assay.error.CheckError;
import dev.assay.sql.render.Dialect;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.URLDecoder;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words a source's failures. Drivers quote URLs in their exceptions, so none is kept as a cause and no secret or address is shown. */
record Failures(Login login) {
    private static final Pattern SECRET =
            Pattern.compile("(?i)(?:password\\d?|pwd|secret|token)=([^&;]+)|//[^/@:]*:(.+)@");
    private static final Pattern ADDRESS = Pattern.compile("//(?:.*@)?([^/?]+)");
    private static final int MARIADB_UNKNOWN_DATABASE = 1049;

    CheckError ofConnecting(Exception failure) {
        String state = failure instanceof SQLException sql ? String.valueOf(sql.getSQLState()) : "";
        String cause;
        if (state.startsWith("28")) {
            cause =
                    "authentication failed. Check its user and password, and that the server admits this user from here.";
        } else if (state.equals("3D000")
                || failure instanceof SQLException sql && sql.getErrorCode() == MARIADB_UNKNOWN_DATABASE) {
            cause = "the database that its url names does not exist.";
        } else if (causedBy(failure, ConnectException.class)) {
            cause = "the connection was refused. Check the host and port in its url, and that the server is running.";
        } else if (causedBy(failure, UnknownHostException.class)) {
            cause = "the host in its url is unknown.";
        } else if (causedBy(failure, SocketTimeoutException.class)) {
            cause = "the server did not answer in time. Check the host and port in its url.";
        } else {
            cause = said(failure);
        }
        return CheckError.source("Source " + login.name() + " cannot be opened: " + cause, null);
    }

    CheckError ofQuery(SQLException failure, Dialect dialect) {
        String state = String.valueOf(failure.getSQLState());
        return state.startsWith("08") || state.startsWith("57P")
                ? ofLosing(failure)
                : new CheckError(dialect.name() + " could not run the query: " + said(failure));
    }

    CheckError ofLosing(SQLException failure) {
        return CheckError.source(
                "The connection to source " + login.name() + " was lost during the scan: " + said(failure), null);
    }

    private String said(Exception failure) {
        String message = String.valueOf(failure.getMessage()).replaceAll("jdbc:\\S+", "its url");
        for (String secret : secrets()) {
            message = message.replaceAll("(?<!\\p{Alnum})" + Pattern.quote(secret) + "(?!\\p{Alnum})", "***");
        }
        return EngineErrors.plain(message);
    }

    private List<String> secrets() {
        List<String> secrets =
                new ArrayList<>(Stream.ofNullable(login.password()).toList());
        SECRET.matcher(login.url())
                .results()
                .map(found -> found.group(found.group(1) == null ? 2 : 1))
                .forEach(secret -> {
                    secrets.add(secret);
                    secrets.add(
                            URLDecoder.decode(secret.replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8));
                });
        ADDRESS.matcher(login.url())
                .results()
                .limit(1)
                .flatMap(found -> Arrays.stream(found.group(1).split(",")))
                .forEach(host -> secrets.add(host.replaceFirst(":\\d+$", "")));
        secrets.removeIf(String::isEmpty);
        return secrets;
    }

    private static boolean causedBy(Throwable failure, Class<? extends Throwable> kind) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(kind::isInstance);
    }
}
