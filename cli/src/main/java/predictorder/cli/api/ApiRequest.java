package predictorder.cli.api;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.cli.arguments.Command;
import predictorder.cli.arguments.CommandArguments;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.grammar.json.JsonTrees;

/** One call of the API. Its options become those of a command line, so that one piece of code checks both. */
record ApiRequest(JsonNode fields) {
    /** The others name files, formats or exit statuses, which a caller of the API has no use for. */
    private static final List<Option> OPTIONS = List.of(
            Option.RUNTIME,
            Option.MODULE,
            Option.COMMONJS,
            Option.NO_TRACE,
            Option.SHOW_PACKAGES,
            Option.ORDER,
            Option.EXCERPT,
            Option.LANG,
            Option.MAX_ORDERS,
            Option.MAX_STEPS,
            Option.SLOWDOWN,
            Option.CLICK,
            Option.ASSUME_DEFINED,
            Option.ENV,
            Option.ARG,
            Option.INPUT,
            Option.READ_FILES,
            Option.ROOT);

    private static final List<Option> REPEATABLE = List.of(Option.CLICK, Option.ARG);

    static ApiRequest read(String json) {
        try {
            JsonNode fields = JsonTrees.read(json);
            if (!fields.isObject()) {
                throw new RequestException("", Phrase.of("api.not-an-object"));
            }
            return new ApiRequest(fields);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation() == null ? JsonLocation.NA : e.getLocation();
            throw new RequestException("", Phrase.of("api.not-json", at.getLineNr(), at.getColumnNr()));
        }
    }

    /** Never throws, since errors need a language too. */
    Language language() {
        JsonNode tag = fields.path("options").path("lang");
        return tag.isTextual() ? CommandArguments.languageOf(tag.textValue()) : CommandArguments.languageOfLocale();
    }

    String text(String field) {
        String text = optionalText(field);
        if (text == null) {
            throw wrongType(field, "api.string");
        }
        return text;
    }

    @Nullable
    String optionalText(String field) {
        JsonNode value = fields.path(field);
        if (!isAbsent(value) && !value.isTextual()) {
            throw wrongType(field, "api.string");
        }
        return value.textValue();
    }

    /** The options, as a command line would give them. */
    Map<Option, List<String>> given(Command command) {
        JsonNode options = fields.path("options");
        if (!isAbsent(options) && !options.isObject()) {
            throw wrongType("options", "api.object");
        }
        Map<Option, List<String>> given = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : options.properties()) {
            Option option = optionNamed(field.getKey(), command);
            JsonNode value = field.getValue();
            if (!isAbsent(value) && !(option.isFlag() && value.isBoolean() && !value.booleanValue())) {
                given.put(option, valuesOf(option, value));
            }
        }
        return given;
    }

    /** Unlike {@code --input}, the option {@code input} is the text itself. */
    Options options(Command command) {
        Map<Option, List<String>> given = given(command);
        Map<Option, List<String>> soFar = new LinkedHashMap<>();
        CommandArguments arguments = new CommandArguments(command, soFar, List.of());
        Options options = arguments.options();
        // One more at a time, which tells whose fault a refusal is.
        for (Map.Entry<Option, List<String>> option : given.entrySet()) {
            soFar.put(option.getKey(), option.getValue());
            try {
                options = arguments.options();
            } catch (UsageException e) {
                throw new RequestException(pathOf(option.getKey()), e.phrase());
            }
        }
        String input = arguments.value(Option.INPUT);
        return input == null
                ? options
                : options.withLaunch(options.launch().withInput(input.getBytes(StandardCharsets.UTF_8)));
    }

    private static Option optionNamed(String name, Command command) {
        List<String> known = new ArrayList<>();
        for (Option option : OPTIONS) {
            if (command.accepts(option)) {
                if (nameOf(option).equals(name)) {
                    return option;
                }
                known.add(nameOf(option));
            }
        }
        throw new RequestException("options." + name, Phrase.of("api.no-such-option", name, String.join(", ", known)));
    }

    /** Such as {@code maxSteps} for {@code --max-steps}. */
    private static String nameOf(Option option) {
        String name = option.longName().substring(2);
        int dash = name.indexOf('-');
        return dash < 0
                ? name
                : name.substring(0, dash)
                        + name.substring(dash + 1, dash + 2).toUpperCase(Locale.ROOT)
                        + name.substring(dash + 2);
    }

    private static String pathOf(Option option) {
        return "options." + nameOf(option);
    }

    private static List<String> valuesOf(Option option, JsonNode value) {
        String path = pathOf(option);
        List<String> values = new ArrayList<>();
        if (option.isFlag()) {
            if (!value.isBoolean()) {
                throw wrongType(path, "api.boolean");
            }
        } else if (option == Option.ENV) {
            if (!value.isObject()) {
                throw wrongType(path, "api.object");
            }
            for (Map.Entry<String, JsonNode> variable : value.properties()) {
                JsonNode text = variable.getValue();
                values.add(variable.getKey() + "=" + (text.isNull() ? "" : word(path + "." + variable.getKey(), text)));
            }
        } else if (value.isArray() && REPEATABLE.contains(option)) {
            for (JsonNode item : value) {
                values.add(word(path + "[" + values.size() + "]", item));
            }
        } else {
            values.add(word(path, value));
        }
        return values;
    }

    private static String word(String path, JsonNode value) {
        if (!value.isTextual() && !value.isNumber()) {
            throw wrongType(path, "api.string-or-number");
        }
        return value.asText();
    }

    private static boolean isAbsent(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }

    private static RequestException wrongType(String path, String expected) {
        return new RequestException(path, Phrase.of("api.wrong-type", path, Phrase.of(expected)));
    }
}
