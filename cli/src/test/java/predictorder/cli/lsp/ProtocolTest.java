package predictorder.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import predictorder.cli.Programs;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProtocolTest {
    private static final String BUFFER = "untitled:Untitled-1";

    @Test
    void requestsOutsideTheSessionAreErrorsAndNotificationsAreDropped() throws IOException, InterruptedException {
        try (Editor editor = Editor.uninitialized(Programs.predictOrder())) {
            assertEquals(-32002, editor.errorOf("textDocument/inlayHint", Map.of()));
            editor.open(BUFFER, "javascript", "console.log(1)");
            editor.initialize(Map.of());
            assertEquals(List.of(), editor.hints(BUFFER));
            assertEquals(-32600, editor.errorOf("initialize", Map.of("capabilities", Map.of())));
            editor.request("shutdown", null);
            assertEquals(-32600, editor.errorOf("textDocument/inlayHint", Map.of()));
            assertEquals(0, editor.exit());
        }
    }

    @Test
    void aBadMessageGetsItsErrorAndTheSessionGoesOn() throws IOException {
        try (Editor editor = new Editor(Programs.predictOrder())) {
            assertEquals(-32601, editor.errorOf("$/unknown", Map.of()));
            assertEquals(-32601, editor.errorOf("unknown", Map.of()));
            Map<String, Object> document = Map.of("textDocument", Map.of("uri", BUFFER));
            assertEquals(-32601, editor.errorOf("textDocument/documentSymbol", document));
            assertEquals(-32602, editor.errorOf("textDocument/hover", document));
            assertEquals(-32602, editor.errorOf("textDocument/hover", Map.of("position", "here")));
            assertEquals(-32602, editor.errorOf("textDocument/hover", null));
            for (String text : List.of("{bad", "", "{} {}", "[".repeat(20_000), "{\"a\":".repeat(20_000))) {
                assertErrorWithoutId(-32700, editor.replyTo(text));
            }
            for (String text : List.of("[]", "1", "{}", "{\"jsonrpc\":\"2.0\",\"id\":{},\"method\":\"shutdown\"}")) {
                assertErrorWithoutId(-32600, editor.replyTo(text));
            }
            editor.tell("$/unknown", Map.of());
            editor.open(BUFFER, "javascript", "console.log(1)");
            assertEquals(List.of("#1"), editor.hints(BUFFER));
        }
    }

    private static void assertErrorWithoutId(int code, JsonNode reply) {
        assertEquals(code, reply.at("/error/code").asInt(), reply.toString());
        assertTrue(reply.required("id").isNull());
    }
}
