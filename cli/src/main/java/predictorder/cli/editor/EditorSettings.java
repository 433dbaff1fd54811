package predictorder.cli.editor;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Launch;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Wording;

/** An editor's {@code predictOrder} settings. One that is null, "auto" or of the wrong kind leaves the default. */
public final class EditorSettings {
    private static final String SECTION = "predictOrder";
    private static final List<String> NAMES = List.of("lang", "runtime", "env", "args", "inputText", "readFiles");

    private final Options defaults;
    private final Map<String, JsonNode> values = new HashMap<>();

    public EditorSettings(Options defaults) {
        this.defaults = defaults;
    }

    /**
     * Returns a message for each bad value. Editors differ in whether they wrap settings in their section. One that is
     * not mentioned stays as it is.
     */
    public List<String> update(JsonNode given) {
        JsonNode settings = given.path(SECTION).isObject() ? given.path(SECTION) : given;
        List<String> problems = new ArrayList<>();
        for (String name : NAMES) {
            JsonNode value = settings.get(name);
            if (value == null) {
                continue;
            }
            values.remove(name);
            if (leavesDefault(name, value)) {
                continue;
            }
            if (fits(name, value)) {
                values.put(name, value);
            } else {
                problems.add(Wording.of(options().language())
                        .text("cli.bad-value", SECTION + "." + name, spelled(value), expected(name)));
            }
        }
        return problems;
    }

    public Options options() {
        Options options = defaults;
        JsonNode language = values.get("lang");
        if (language != null) {
            options = options.withLanguage(language.asText().startsWith("zh") ? Language.ZH : Language.EN);
        }
        JsonNode runtime = values.get("runtime");
        if (runtime != null) {
            options = options.withRuntime(JsRuntime.parse(runtime.asText()).orElseThrow());
        }
        return options.withLaunch(launch());
    }

    private Launch launch() {
        Launch launch = defaults.launch();
        JsonNode env = values.get("env");
        if (env != null) {
            Map<String, String> variables = new HashMap<>(launch.variables());
            for (Map.Entry<String, JsonNode> variable : env.properties()) {
                variables.put(variable.getKey(), variable.getValue().asText());
            }
            launch = launch.withVariables(variables);
        }
        JsonNode args = values.get("args");
        if (args != null) {
            List<String> arguments = new ArrayList<>();
            args.forEach(argument -> arguments.add(argument.asText()));
            launch = launch.withArguments(arguments);
        }
        JsonNode input = values.get("inputText");
        if (input != null) {
            launch = launch.withInput(input.asText().getBytes(StandardCharsets.UTF_8));
        }
        JsonNode readFiles = values.get("readFiles");
        return readFiles == null ? launch : launch.withReadsFiles(readFiles.asBoolean());
    }

    private static boolean leavesDefault(String name, JsonNode value) {
        boolean hasAuto = name.equals("lang") || name.equals("runtime");
        return value.isNull()
                || (hasAuto && value.isTextual() && List.of("", "auto").contains(value.asText()));
    }

    private static boolean fits(String name, JsonNode value) {
        return switch (name) {
            case "runtime" -> JsRuntime.parse(value.asText()).isPresent();
            case "env" -> value.isObject() && holdsOnlyText(value);
            case "args" -> value.isArray() && holdsOnlyText(value);
            case "readFiles" -> value.isBoolean();
            default -> value.isTextual();
        };
    }

    /** A number or a boolean counts as its spelling. */
    private static boolean holdsOnlyText(JsonNode container) {
        for (JsonNode member : container) {
            if (member.isNull() || member.isContainerNode()) {
                return false;
            }
        }
        return true;
    }

    private static Phrase expected(String name) {
        return switch (name) {
            case "runtime" -> Phrase.of("cli.runtimes", JsRuntime.OLDEST_NODE, JsRuntime.NEWEST_NODE);
            case "lang" -> Phrase.of("cli.one-of", "auto, en, zh");
            default -> Phrase.of("lsp.takes-" + name);
        };
    }

    /** A node's own {@code toString} needs Jackson's mapper, which the JavaScript build lacks. */
    private static String spelled(JsonNode value) {
        return value.isObject() ? "{…}" : value.isArray() ? "[…]" : value.asText();
    }
}
