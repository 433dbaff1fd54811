package predictorder.grammar.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the option that the text under a list of options calls right. */
final class OptionKey {
    private static final String START = "(?imu)^[^\\p{L}\\d\n]*+";
    private static final String OPTION = "(?:option|choice|选项|вариант|opción|opção)";
    /** A letter that is not the first word of a sentence, such as "A timer waits". */
    private static final String NAME =
            "([A-F1-6])(?:[`)\\]\"]? *+$|[:.)。、](?!\\d)|[`\"]? (?:[-–—(`]|is correct|because)|(?<=[A-F])[,;](?! ?[A-F]\\b))";

    private static final Pattern EXPLICIT = Pattern.compile(START + "(?:" + QuizWords.ANSWER
            + ": *+)?(?:(?:so|thus|hence|therefore|所以|因此|故),? ?)?"
            + "(?:(?:the|la|a|die) )?(?:" + QuizWords.CORRECT + " ?(?:" + OPTION + "|" + QuizWords.ANSWER + ")?|"
            + QuizWords.ANSWER + "|选)(?: " + QuizWords.CORRECT + ")?(?: (?:is|es|est|ist|é)\\b|[是为은は])?"
            + "[^\\p{L}\\d]*+(?:" + OPTION + " ?)?" + NAME
            + "|^[^\\p{L}\\d\n]*+(?:" + OPTION + " ?)?\\(?([A-F1-6])\\)? ?(?:is (?:the )?|是)?" + QuizWords.CORRECT
            + "(?![\\p{L}&&\\p{ASCII}])");
    /** In any language: a letter alone on its line, or after a short label. */
    private static final Pattern BY_PLACE = Pattern.compile(
            START + "(?:" + OPTION + " ?" + NAME + "|(?:[\\p{L}\\p{M} ]{1,24}+: *+)?[`(]?((?-i:[A-F]))[`).]? *+$)");

    private OptionKey() {}

    /** The last explicit key, since a correction follows what it corrects; else the first that its place marks. */
    static @Nullable String find(String text, List<MultipleChoice.Choice> options) {
        List<String> explicit = namesIn(EXPLICIT.matcher(text), options);
        List<String> placed = namesIn(BY_PLACE.matcher(text), options);
        return !explicit.isEmpty() ? explicit.get(explicit.size() - 1) : placed.isEmpty() ? null : placed.get(0);
    }

    private static List<String> namesIn(Matcher key, List<MultipleChoice.Choice> options) {
        List<String> names = new ArrayList<>();
        while (key.find()) {
            String name = Objects.requireNonNullElse(key.group(1), key.group(2)).toUpperCase(Locale.ROOT);
            if (options.stream().anyMatch(option -> option.name().equals(name))) {
                names.add(name);
            }
        }
        return names;
    }
}
