package predictorder.cli.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.cli.CliRun.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaygroundAnswersTest {
    private static final String REPEATS = """
            queueMicrotask(() => console.log('a'));
            console.log('a');
            console.log('b');
            """;

    @Test
    void theNameOfARepeatedLineLeadsWhyToThatLine() throws IOException {
        JsonNode names = ask(request("order", REPEATS)).at("/names/0");
        assertEquals(JSON.valueToTree(List.of("a", "b", "a#2")), names);
        JsonNode why = ask(request("why", REPEATS).put("first", "b").put("second", "a#2"));
        assertTrue(why.path("reason").asText().contains("always"), why.toString());
        assertTrue(why.at("/cases/0/chains/1").toString().contains("line 1"), why.toString());
    }

    @Test
    void aRepeatedBlankLineHasANameToo() throws IOException {
        String program = "console.log(); console.log('a'); console.log();";
        String name = ask(request("order", program)).at("/names/0/2").asText();
        JsonNode why = ask(request("why", program).put("first", "a").put("second", name));
        assertTrue(why.path("reason").asText().contains("always"), why.toString());
    }

    @Test
    void theAnswerToAnEditStaysShort() throws IOException {
        JsonNode answer = ask(request("order", "for (let i = 0; i < 5000; i++) console.log(i);"));
        assertEquals(0, answer.at("/report/orders/0/trace").size());
        assertEquals(200, answer.at("/report/orders/0/output").size());
        assertEquals(200, answer.at("/names/0").size());
        assertEquals(4800, answer.at("/report/omitted/0").asInt());
    }

    @Test
    void aLongChainIsShownByItsEnds() throws IOException {
        String program = "(async () => { for (let i = 0; i < 100; i++) await 0; console.log('late'); })();";
        JsonNode steps = ask(request("why", program).put("first", "late")).at("/cases/0/chains/0/steps");
        assertEquals(21, steps.size());
        assertTrue(steps.at("/10/reason").asText().endsWith("more steps"), steps.toString());
    }

    @Test
    void aRejectedProgramHasNoSteps() throws IOException {
        JsonNode report = ask(request("steps", "let = = 1"));
        assertEquals(0, report.path("orders").size());
        assertEquals("syntax-error", report.at("/diagnostics/0/code").asText());
    }

    @Test
    void anOrderThatIsGoneFallsBackToTheFirst() throws IOException {
        ObjectNode request = request("steps", REPEATS);
        request.withObject("options").put("order", 5);
        assertTrue(ask(request).at("/orders/0/trace").size() > 3);
    }

    private static ObjectNode request(String method, String source) {
        ObjectNode request = JSON.createObjectNode()
                .put("method", "playground." + method)
                .put("source", source)
                .put("filename", "main.js");
        request.putObject("options").put("lang", "en");
        return request;
    }

    private static JsonNode ask(ObjectNode request) throws IOException {
        return JSON.readTree(Api.answer(request.toString()));
    }
}
