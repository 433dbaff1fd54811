package predictorder.analyzer.report;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user hands a program on Node. Whatever is left out stays unknown.
 *
 * @param variables of the environment; an empty value means that the variable is not set
 * @param arguments those after the program's name; null if they are unknown
 * @param input standard input, one character for each byte; null if it is unknown
 * @param readsFiles whether the modelled file system starts as a view of the root
 */
public record Launch(
        Map<String, String> variables,
        @Nullable List<String> arguments,
        @Nullable String input,
        boolean readsFiles) {
    public static final Launch UNKNOWN = new Launch(Map.of(), null, null, false);

    public Launch {
        variables = Map.copyOf(variables);
        arguments = arguments == null ? null : List.copyOf(arguments);
    }

    public Launch withVariables(Map<String, String> value) {
        return new Launch(value, arguments, input, readsFiles);
    }

    public Launch withArguments(@Nullable List<String> value) {
        return new Launch(variables, value, input, readsFiles);
    }

    public Launch withInput(byte[] bytes) {
        return new Launch(variables, arguments, new String(bytes, StandardCharsets.ISO_8859_1), readsFiles);
    }

    public Launch withReadsFiles(boolean value) {
        return new Launch(variables, arguments, input, value);
    }
}
