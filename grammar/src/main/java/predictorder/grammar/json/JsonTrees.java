package predictorder.grammar.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.StringJoiner;

/** Reads and writes Jackson's trees without its mapper, which takes 40 ms to start and needs reflection. */
public final class JsonTrees {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory JSON = new JsonFactory();

    private JsonTrees() {}

    /** The missing node if the text is blank. */
    public static JsonNode read(String text) throws JsonProcessingException {
        return read(JSON, text);
    }

    /** Allows comments and trailing commas, as a tsconfig.json does. */
    public static JsonNode readWithComments(String text) throws JsonProcessingException {
        JsonFactory lenient = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .build();
        return read(lenient, text);
    }

    /** Stands in for the {@code toString} of an object or an array, which starts the mapper. */
    public static String write(JsonNode tree) {
        if (!tree.isContainerNode()) {
            return tree.isTextual() ? quoted(tree.textValue()) : tree.asText();
        }
        StringJoiner text = tree.isArray() ? new StringJoiner(",", "[", "]") : new StringJoiner(",", "{", "}");
        if (tree.isArray()) {
            tree.forEach(item -> text.add(write(item)));
        } else {
            tree.properties().forEach(field -> text.add(quoted(field.getKey()) + ":" + write(field.getValue())));
        }
        return text.toString();
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    private static JsonNode read(JsonFactory dialect, String text) throws JsonProcessingException {
        try (JsonParser parser = dialect.createParser(text.startsWith("\uFEFF") ? " " + text.substring(1) : text)) {
            JsonNode tree = parser.nextToken() == null ? NODES.missingNode() : valueAt(parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "Text after the value", parser.currentTokenLocation());
            }
            return tree;
        } catch (JsonProcessingException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode valueAt(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = NODES.objectNode();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    String name = parser.currentName();
                    parser.nextToken();
                    object.set(name, valueAt(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = NODES.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(valueAt(parser));
                }
                yield array;
            }
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT -> NODES.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }
}
