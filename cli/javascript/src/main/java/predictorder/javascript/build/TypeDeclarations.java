package predictorder.javascript.build;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import predictorder.grammar.json.JsonTrees;

/** Says the JSON schemas as TypeScript types, so that the npm package's types cannot fall behind the reports. */
public final class TypeDeclarations {
    private TypeDeclarations() {}

    /** The arguments are the folder of the schemas and the file to write. */
    public static void main(String[] arguments) throws IOException {
        StringBuilder out = new StringBuilder("// Generated from the JSON schemas.\n");
        for (String name : List.of("common", "predict", "check")) {
            JsonNode schema = JsonTrees.read(Files.readString(Path.of(arguments[0], name + ".schema.json")));
            if (name.equals("predict")) {
                out.append(declaration("prediction", schema));
            }
            schema.path("$defs").forEachEntry((part, definition) -> out.append(declaration(part, definition)));
        }
        Files.writeString(Path.of(arguments[1]), out);
    }

    private static String declaration(String name, JsonNode schema) {
        return "\n" + comment(schema, "") + "export type " + capitalized(name) + " = " + typeOf(schema, "") + ";\n";
    }

    private static String typeOf(JsonNode schema, String indent) {
        if (schema.has("$ref")) {
            return capitalized(schema.get("$ref").asText().replaceFirst(".*/", ""));
        } else if (schema.has("const")) {
            return schema.get("const").toString();
        } else if (schema.has("enum")) {
            return union(schema.get("enum"), JsonNode::toString);
        }
        JsonNode type = schema.required("type");
        return type.isArray()
                ? union(type, one -> named(one.asText(), schema, indent))
                : named(type.asText(), schema, indent);
    }

    private static String union(JsonNode alternatives, Function<JsonNode, String> typeOfOne) {
        return alternatives.valueStream().map(typeOfOne).collect(Collectors.joining(" | "));
    }

    private static String named(String type, JsonNode schema, String indent) {
        return switch (type) {
            case "integer" -> "number";
            case "array" -> "Array<" + typeOf(schema.required("items"), indent) + ">";
            case "object" -> "{\n" + members(schema, indent + "  ") + indent + "}";
            default -> type;
        };
    }

    private static String members(JsonNode schema, String indent) {
        List<String> required =
                schema.path("required").valueStream().map(JsonNode::asText).toList();
        StringBuilder out = new StringBuilder();
        for (Map.Entry<String, JsonNode> member : schema.path("properties").properties()) {
            out.append(comment(member.getValue(), indent))
                    .append(indent + member.getKey() + (required.contains(member.getKey()) ? ": " : "?: "))
                    .append(typeOf(member.getValue(), indent) + ";\n");
        }
        return out.toString();
    }

    private static String comment(JsonNode schema, String indent) {
        return schema.has("description")
                ? indent + "/** " + schema.get("description").asText() + " */\n"
                : "";
    }

    private static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
