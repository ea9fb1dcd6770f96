package dev.assay.server.api;

import dev.assay.access.Role;
import dev.assay.document.Node;
import dev.assay.json.Json;
import dev.assay.json.JsonObject;
import dev.assay.server.access.Caller;
import dev.assay.server.http.Problem;
import dev.assay.server.http.Replies;
import dev.assay.server.http.Route;
import dev.assay.server.http.Routes;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The OpenAPI document, made from the route table and {@code operations.yaml}, and the page that shows it. */
public final class OpenApi {
    private static final String PAGE = "page of ";
    private static final String LIST = "list of ";
    private static final String PROBLEM = "Problem";
    private static final Pattern PATH_PARAMETER = Pattern.compile("\\{(\\w+)}");

    private OpenApi() {}

    static void register(Routes routes) {
        routes.get("/api/openapi.json", Role.VIEWER, context -> Replies.json(context, document(routes.all())));
        routes.get(
                "/api/docs",
                Role.VIEWER,
                context -> context.html(Resources.text("docs.html")
                        .replace("{{csrf}}", Caller.of(context).csrfToken())));
        routes.files("/api/docs/files", "/dev/assay/server/api/files");
    }

    public static Json document(List<Route> routes) {
        Map<String, Route> byName = new LinkedHashMap<>();
        routes.forEach(route -> byName.put(route.method().name() + " " + route.path(), route));
        Map<String, JsonObject> paths = new LinkedHashMap<>();
        Set<String> tags = new LinkedHashSet<>();
        for (Node.Entry entry : Resources.yaml("operations.yaml").entries()) {
            Route route = Objects.requireNonNull(byName.get(entry.key()), entry.key());
            Node.Mapping described = (Node.Mapping) entry.value();
            tags.add(text(described, "tag"));
            paths.computeIfAbsent(route.path(), path -> Json.object())
                    .put(route.method().name().toLowerCase(Locale.ROOT), operation(route, described));
        }
        JsonObject byPath = Json.object();
        paths.forEach(byPath::put);
        String version =
                Objects.requireNonNullElse(OpenApi.class.getPackage().getImplementationVersion(), "development");
        return Json.object()
                .put("openapi", "3.1.0")
                .put("info", Json.object().put("title", "Assay").put("version", version))
                .put("tags", tags, tag -> Json.object().put("name", tag))
                .put("paths", byPath)
                .put(
                        "components",
                        Json.object()
                                .put(
                                        "securitySchemes",
                                        Json.object()
                                                .put(
                                                        "token",
                                                        Json.object()
                                                                .put("type", "http")
                                                                .put("scheme", "bearer")))
                                .put("schemas", Json.of(Schemas.all())));
    }

    private static Json operation(Route route, Node.Mapping described) {
        Map<Integer, String> replies = new TreeMap<>();
        entries(described, "replies").forEach((status, schema) -> replies.put(Integer.valueOf(status), schema));
        Map<String, String> query = entries(described, "query");
        if (replies.values().stream().anyMatch(schema -> schema.startsWith(PAGE))) {
            query.put("page", "Counted from 1.");
            query.put("size", "Items on a page: 100 by default, at most 1000.");
        }
        List<Json> parameters = new ArrayList<>();
        PATH_PARAMETER
                .matcher(route.path())
                .results()
                .forEach(name -> parameters.add(parameter(name.group(1), "path").put("required", true)));
        List<Integer> refusals = new ArrayList<>(parameters.isEmpty() ? List.of() : List.of(404));
        query.forEach((name, help) -> parameters.add(parameter(name, "query").put("description", help)));
        refusals.addAll(query.isEmpty() ? List.of() : List.of(400, 422));

        Role role = route.role();
        JsonObject operation = Json.object()
                .put(
                        "operationId",
                        (route.method().name().toLowerCase(Locale.ROOT)
                                        + route.path().replace("/api", ""))
                                .replaceAll("\\W+", "_")
                                .replaceFirst("_$", ""))
                .put("tags", List.of(text(described, "tag")))
                .put("summary", text(described, "summary"))
                .put("x-role", role)
                .put(
                        "security",
                        role == null ? List.<String>of() : List.of("token"),
                        scheme -> Json.object().put(scheme, List.<String>of()))
                .put("parameters", parameters, parameter -> parameter);
        described.find("example").ifPresent(example -> {
            JsonObject body = Json.object()
                    .put("schema", Json.of(Schemas.reference(text(described, "body"))))
                    .put("example", Json.of(example));
            operation.put(
                    "requestBody", Json.object().put("content", Json.object().put("application/json", body)));
            refusals.addAll(List.of(400, 413, 415, 422));
        });
        if (role != null) {
            refusals.addAll(role == Role.VIEWER ? List.of(401, 503) : List.of(401, 403, 503));
        }
        refusals.forEach(status -> replies.put(status, PROBLEM));
        JsonObject responses = Json.object();
        replies.forEach((status, schema) -> responses.put(status.toString(), response(status, schema)));
        return operation.put("responses", responses);
    }

    private static JsonObject parameter(String name, String place) {
        return Json.object().put("name", name).put("in", place).put("schema", Json.of(Schemas.typed("string")));
    }

    private static Json response(int status, String body) {
        JsonObject response =
                Json.object().put("description", HttpStatus.forStatus(status).getMessage());
        if (body.equals("nothing")) {
            return response;
        }
        boolean isText = body.startsWith("text/");
        boolean isList = body.startsWith(PAGE) || body.startsWith(LIST);
        Node schema = isText
                ? Schemas.typed("string")
                : isList ? Schemas.pageOf(body.substring(body.lastIndexOf(' ') + 1)) : Schemas.reference(body);
        String mediaType = isText ? body : body.equals(PROBLEM) ? Problem.MEDIA_TYPE : "application/json";
        return response.put(
                "content", Json.object().put(mediaType, Json.object().put("schema", Json.of(schema))));
    }

    private static String text(Node.Mapping mapping, String key) {
        return ((Node.Scalar) mapping.find(key).orElseThrow()).text();
    }

    private static Map<String, String> entries(Node.Mapping described, String key) {
        Node.Mapping mapping = (Node.Mapping) described.find(key).orElse(Node.Mapping.EMPTY);
        Map<String, String> entries = new LinkedHashMap<>();
        mapping.entries().forEach(entry -> entries.put(entry.key(), text(mapping, entry.key())));
        return entries;
    }
}
