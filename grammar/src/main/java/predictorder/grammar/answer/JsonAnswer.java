package predictorder.grammar.answer;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The exact form of an answer: a JSON array of strings, one for each printed line. */
final class JsonAnswer {
    private JsonAnswer() {}

    /** Null for any other text. */
    static @Nullable List<String> linesOf(String answer) {
        String json = answer.replace("\uFEFF", "").strip();
        if (!json.startsWith("[")) {
            return null;
        }
        String items = json.substring(1).stripLeading();
        return items.startsWith("\"") || items.startsWith("]") ? Databind.strings(json) : null;
    }

    /** A class of its own, so that an answer such as {@code [1, 2]} does not wait for Jackson to load. */
    private static final class Databind {
        private static final ObjectReader READER =
                new ObjectMapper().reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

        static @Nullable List<String> strings(String json) {
            try {
                JsonNode array = READER.readTree(json);
                return array.valueStream().allMatch(JsonNode::isTextual)
                        ? array.valueStream().map(JsonNode::textValue).toList()
                        : null;
            } catch (IOException notJson) {
                return null;
            }
        }
    }
}
