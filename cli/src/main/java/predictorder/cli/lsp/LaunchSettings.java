package predictorder.cli.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import predictorder.analyzer.report.Launch;

/** The settings that hand something to the program. A null, or a value of the wrong kind, leaves it to the command line. */
final class LaunchSettings {
    private final JsonObject values = new JsonObject();

    /** Each setting with a bad value goes to {@code refused}. One that is not mentioned stays as it is. */
    void update(JsonObject settings, BiConsumer<String, JsonElement> refused) {
        for (String name : List.of("env", "args", "inputText", "readFiles")) {
            JsonElement value = settings.get(name);
            if (value == null) {
                continue;
            }
            values.remove(name);
            if (fits(name, value)) {
                values.add(name, value);
            } else if (!value.isJsonNull()) {
                refused.accept(name, value);
            }
        }
    }

    private static boolean fits(String name, JsonElement value) {
        return switch (name) {
            case "env" ->
                value instanceof JsonObject all && all.asMap().values().stream().allMatch(JsonElement::isJsonPrimitive);
            case "args" ->
                value instanceof JsonArray all && all.asList().stream().allMatch(JsonElement::isJsonPrimitive);
            case "inputText" -> value instanceof JsonPrimitive text && text.isString();
            default -> value instanceof JsonPrimitive flag && flag.isBoolean();
        };
    }

    Launch over(Launch commandLine) {
        Launch launch = commandLine;
        if (values.get("env") instanceof JsonObject given) {
            Map<String, String> variables = new HashMap<>(launch.variables());
            given.asMap().forEach((name, value) -> variables.put(name, value.getAsString()));
            launch = launch.withVariables(variables);
        }
        if (values.get("args") instanceof JsonArray given) {
            launch = launch.withArguments(
                    given.asList().stream().map(JsonElement::getAsString).toList());
        }
        if (values.get("inputText") instanceof JsonPrimitive given) {
            launch = launch.withInput(given.getAsString().getBytes(StandardCharsets.UTF_8));
        }
        return values.get("readFiles") instanceof JsonPrimitive given
                ? launch.withReadsFiles(given.getAsBoolean())
                : launch;
    }
}
