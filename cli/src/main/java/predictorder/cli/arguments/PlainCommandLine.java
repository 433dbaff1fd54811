package predictorder.cli.arguments;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the ordinary command lines, because loading picocli takes longer than a whole prediction. Whatever is unusual,
 * such as help, a mistake or {@code -rnode12}, is left to {@link FullCommandLine}.
 */
public final class PlainCommandLine {
    private PlainCommandLine() {}

    /** Null unless the command line is an ordinary one. */
    public static @Nullable CommandArguments read(List<String> words) {
        Command named = words.isEmpty() ? null : Command.named(words.get(0));
        Command command = named == null ? Command.PREDICT : named;
        Map<Option, List<String>> given = new LinkedHashMap<>();
        List<String> operands = new ArrayList<>();
        for (int i = named == null ? 0 : 1; i < words.size(); i++) {
            String word = words.get(i);
            if (!looksLikeOption(word)) {
                if (!command.readsPrograms() || (named == null && Command.named(word) != null)) {
                    return null;
                }
                operands.add(word);
                continue;
            }
            int equals = word.indexOf('=');
            Option option = optionNamed(equals < 0 ? word : word.substring(0, equals));
            if (option == null || !command.accepts(option)) {
                return null;
            }
            List<String> values = given.getOrDefault(option, new ArrayList<>());
            given.put(option, values);
            if (option.valueLabel() == null) {
                if (equals >= 0) {
                    return null;
                }
            } else if (equals >= 0) {
                values.add(word.substring(equals + 1));
            } else if (++i < words.size() && !words.get(i).equals("--")) {
                values.add(words.get(i));
            } else {
                return null;
            }
        }
        return new CommandArguments(command, given, operands);
    }

    private static boolean looksLikeOption(String word) {
        return word.startsWith("-") && word.length() > 1;
    }

    private static @Nullable Option optionNamed(String name) {
        for (Option option : Option.values()) {
            if (option.names().contains(name)) {
                return option;
            }
        }
        return null;
    }
}
