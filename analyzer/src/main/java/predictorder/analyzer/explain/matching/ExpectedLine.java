package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import predictorder.grammar.answer.Spelling;

/**
 * What one console call prints, with the ways in which an answer may spell it.
 *
 * @param spellings in the plain spelling, the full one first; {@link #UNKNOWN} stands for any plausible text
 * @param optional whether an answer may leave it out
 * @param error whether "it throws" describes it
 */
public record ExpectedLine(String text, List<String> spellings, boolean optional, boolean error) {
    public static final char UNKNOWN = '\uFFFC';

    /** Ends a spelling, and stands for an error message in the words of any engine. */
    static final char MESSAGE = '\uFFFB';

    /** The pattern is the text with {@link #UNKNOWN} for each unknown part. */
    public static ExpectedLine of(String text, String pattern, boolean standardError, Vocabulary vocabulary) {
        String plain = Spelling.plain(pattern).strip();
        List<String> spellings = new ArrayList<>(List.of(plain));
        boolean error = false;
        if (plain.contains("{") || plain.contains("ƒ") || plain.contains("Error") || plain.startsWith("Uncaught")) {
            error = Variants.add(plain, standardError, vocabulary, spellings);
        }
        return new ExpectedLine(text, spellings, standardError || plain.isEmpty(), error);
    }

    private static final class Variants {
        private static final Pattern CLASS_NAME =
                Pattern.compile("\\b(?!Promise)[A-Z]\\w*+ (?=\\{)|\\[Object: null prototype] ");
        private static final Pattern ERROR = Pattern.compile("(?s)(.*?)\\b(\\w*Error)(?: \\[\\w+])?(?:: ([^\n]*))?.*");

        /** How Node reports a rejection with something that is no error. Browsers show just that something. */
        private static final Pattern WRAPPED_REASON = Pattern.compile("rejected with the reason \"(.*)\"");

        /** Returns whether the line reports an error that nothing caught. */
        static boolean add(String plain, boolean standardError, Vocabulary vocabulary, List<String> spellings) {
            spellings.add(CLASS_NAME.matcher(plain).replaceAll(""));
            if (plain.indexOf("Promise {") > plain.indexOf('{')) {
                // DevTools does not open a promise inside another value.
                spellings.add(plain.replaceAll("Promise \\{[^{}]*}", "Promise"));
            }
            for (String function : plain.contains("ƒ") ? List.of("function", "f", "ƒ") : List.<String>of()) {
                spellings.add(plain.replaceAll("ƒ \\w+", function));
            }
            boolean uncaught = standardError && plain.startsWith("Uncaught");
            String report = uncaught ? plain.substring("Uncaught".length()).strip() : plain;
            List<String> shortForms = new ArrayList<>(List.of(report));
            Matcher rejection = WRAPPED_REASON.matcher(report);
            if (uncaught && rejection.find()) {
                shortForms.add(rejection.group(1));
            }
            Matcher error = ERROR.matcher(report);
            if (error.matches()) {
                String named = error.group(1) + error.group(2);
                String message = Objects.requireNonNullElse(error.group(3), "").replaceFirst(" \\{$", "");
                shortForms.add(named + ": " + message);
                boolean engineWroteIt = !error.group(2).equals("Error") && !message.contains("}");
                engineWroteIt &= !vocabulary.wrote(message);
                if (uncaught || engineWroteIt) {
                    shortForms.add(named);
                }
                // Engines word their messages differently, except this one, which tells the name at fault.
                if (engineWroteIt && !message.endsWith("is not defined")) {
                    shortForms.add(named + ": " + MESSAGE);
                }
                if (uncaught) {
                    shortForms.add(message);
                }
            }
            for (String form : shortForms) {
                if (!form.isEmpty()) {
                    spellings.add(form);
                }
                if (uncaught) {
                    spellings.add("Uncaught " + form);
                    spellings.add("an uncaught " + form);
                }
            }
            if (uncaught) {
                spellings.addAll(List.of("Error", "an error", "Uncaught Error", "Uncaught", "错误"));
            }
            return uncaught;
        }
    }
}
