package predictorder.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import predictorder.cli.CliRun;

/** A client of a server process. It reads strictly, so one stray byte on standard output fails a test. */
public final class Editor implements AutoCloseable {
    private final Process server;
    private final InputStream replies;
    private final Map<String, JsonNode> diagnostics = new HashMap<>();
    private final List<String> serverRequests = new ArrayList<>();
    private int counter;

    public Editor(List<String> launcher) throws IOException {
        this(start(launcher));
        initialize(Map.of());
    }

    private Editor(Process server) {
        this.server = server;
        this.replies = new BufferedInputStream(server.getInputStream());
    }

    static Editor uninitialized(List<String> launcher) throws IOException {
        return new Editor(start(launcher));
    }

    private static Process start(List<String> launcher) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(List.of("lsp", "--lang", "en"));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    void initialize(Map<String, Object> capabilities) throws IOException {
        request("initialize", Map.of("capabilities", capabilities));
        tell("initialized", Map.of());
    }

    public long serverId() {
        return server.pid();
    }

    public void open(String uri, String language, String text) throws IOException {
        tell(
                "textDocument/didOpen",
                Map.of("textDocument", Map.of("uri", uri, "languageId", language, "version", 0, "text", text)));
    }

    public void edit(String uri, String text) throws IOException {
        Map<String, Object> document = Map.of("uri", uri, "version", ++counter);
        tell(
                "textDocument/didChange",
                Map.of("textDocument", document, "contentChanges", List.of(Map.of("text", text))));
    }

    /** The labels of all hints, in source order. */
    public List<String> hints(String uri) throws IOException {
        Map<String, Object> all = Map.of("start", position(0, 0), "end", position(Integer.MAX_VALUE, 0));
        return request("textDocument/inlayHint", Map.of("textDocument", Map.of("uri", uri), "range", all))
                .findValuesAsText("label");
    }

    String hover(String uri, int line, int character) throws IOException {
        Map<String, Object> at = Map.of("textDocument", Map.of("uri", uri), "position", position(line, character));
        return request("textDocument/hover", at).at("/contents/value").asText();
    }

    /** The codes of the diagnostics of the current text. They are published before its hints are. */
    List<String> findings(String uri) throws IOException {
        hints(uri);
        return diagnostics.get(uri).findValuesAsText("code");
    }

    /** Ends the session as the protocol says, and returns the server's exit status. */
    int quit() throws IOException, InterruptedException {
        request("shutdown", null);
        return exit();
    }

    int exit() throws IOException, InterruptedException {
        tell("exit", null);
        return server.waitFor();
    }

    int disappear() throws IOException, InterruptedException {
        server.getOutputStream().close();
        return server.waitFor();
    }

    void tell(String method, Object params) throws IOException {
        send(CliRun.JSON
                .createObjectNode()
                .put("jsonrpc", "2.0")
                .put("method", method)
                .putPOJO("params", params));
    }

    JsonNode request(String method, Object params) throws IOException {
        return exchange(method, params).required("result");
    }

    int errorOf(String method, Object params) throws IOException {
        return exchange(method, params).requiredAt("/error/code").asInt();
    }

    JsonNode replyTo(String text) throws IOException {
        send(text.getBytes(StandardCharsets.UTF_8));
        return receive();
    }

    /** The methods that the server has called since the last time. */
    List<String> takeServerRequests() {
        List<String> taken = List.copyOf(serverRequests);
        serverRequests.clear();
        return taken;
    }

    private JsonNode exchange(String method, Object params) throws IOException {
        int id = ++counter;
        send(CliRun.JSON
                .createObjectNode()
                .put("jsonrpc", "2.0")
                .put("id", id)
                .put("method", method)
                .putPOJO("params", params));
        while (true) {
            JsonNode message = receive();
            if (!message.has("method")) {
                assertEquals(id, message.path("id").asInt(), message.toString());
                return message;
            }
            if (message.has("id")) {
                serverRequests.add(message.get("method").asText());
                send(CliRun.JSON
                        .createObjectNode()
                        .put("jsonrpc", "2.0")
                        .putNull("result")
                        .<JsonNode>set("id", message.get("id")));
            } else {
                diagnostics.put(message.at("/params/uri").asText(), message.at("/params/diagnostics"));
            }
        }
    }

    private void send(JsonNode message) throws IOException {
        send(CliRun.JSON.writeValueAsBytes(message));
    }

    private void send(byte[] body) throws IOException {
        OutputStream out = server.getOutputStream();
        out.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
        out.write(body);
        out.flush();
    }

    private JsonNode receive() throws IOException {
        StringBuilder header = new StringBuilder();
        while (header.indexOf("\r\n\r\n") < 0) {
            int next = replies.read();
            if (next < 0) {
                throw new EOFException(header.toString());
            }
            header.append((char) next);
        }
        int length = Integer.parseInt(header.toString().replaceFirst("^Content-Length: (\\d+)\r\n\r\n$", "$1"));
        return CliRun.JSON.readTree(replies.readNBytes(length));
    }

    private static Map<String, Integer> position(int line, int character) {
        return Map.of("line", line, "character", character);
    }

    @Override
    public void close() {
        server.destroy();
    }
}
