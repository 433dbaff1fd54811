package predictorder.grammar.answer;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.json.JsonTrees;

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
        return items.startsWith("\"") || items.startsWith("]") ? strings(json) : null;
    }

    private static @Nullable List<String> strings(String json) {
        try {
            JsonNode array = JsonTrees.read(json);
            return array.valueStream().allMatch(JsonNode::isTextual)
                    ? array.valueStream().map(JsonNode::textValue).toList()
                    : null;
        } catch (IOException notJson) {
            return null;
        }
    }
}
