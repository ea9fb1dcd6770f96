package dev.assay.server;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** Receives webhooks on a loopback port. */
final class Receiver implements AutoCloseable {
    private final HttpServer http;
    private final List<JsonNode> accepted = new CopyOnWriteArrayList<>();
    private final AtomicInteger status = new AtomicInteger(204);

    Receiver() throws IOException {
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        http.createContext("/", exchange -> {
            JsonNode message = Reply.JSON.readTree(exchange.getRequestBody().readAllBytes());
            int answer = status.get();
            if (answer == 204) {
                accepted.add(message);
            }
            exchange.sendResponseHeaders(answer, -1);
            exchange.close();
        });
        http.start();
    }

    String url() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/hook";
    }

    void answer(int code) {
        status.set(code);
    }

    /** Waits for the message of this number, counted from 1. */
    JsonNode message(int number) {
        TestServer.await("message " + number + " has come", () -> accepted.size() >= number);
        return accepted.get(number - 1);
    }

    int count() {
        return accepted.size();
    }

    @Override
    public void close() {
        http.stop(0);
    }
}
