package predictorder.grammar.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds options A to D or 1 to 4 under a program, and the key that names one of them. */
final class ChoiceFinder {
    private static final Pattern OPTION =
            Pattern.compile("(?:- )?(\\[[ xX]] )?\\(?([A-Fa-f1-6])(?: ?[:)、]|\\.(?!\\d)) *+(.*)");
    private static final Pattern ROW_OF_OPTIONS = Pattern.compile("[ACE]([.)、]) *+(?![A-F]\\1)\\S.*");
    private static final Pattern CHECKBOX = Pattern.compile("- \\[([ xX])] (.*)");
    private static final Pattern KEY = Pattern.compile("(?im)^[^\\p{L}\\d\n]*+(?:the )?(?:correct |right |正确|参考)?"
            + "(?:answer|ans|option|答案|选)(?: is|[是为])?[\\s:`\"(-]*+(?:option |"
            + "选项?)?([A-F1-6])(?:[`)]? *+$|[:.)。、] |[。.]$| - | \\()");
    /** Options may follow a line or two of question; a list further down is an explanation. */
    private static final int LAST_PASSAGE_TO_OPEN = 2;

    private ChoiceFinder() {}

    static @Nullable MultipleChoice find(List<Passage> passages, String frontMatter) {
        List<MultipleChoice.Choice> options = new ArrayList<>();
        StringBuilder after = new StringBuilder();
        String key = null;
        for (int i = 0; i < passages.size() && (i <= LAST_PASSAGE_TO_OPEN || !options.isEmpty()); i++) {
            Passage passage = passages.get(i);
            if (awaitsText(options)) {
                options.add(new MultipleChoice.Choice(
                        options.remove(options.size() - 1).name(), passage.text()));
                continue;
            }
            for (String line : linesOf(passage)) {
                Matcher option = OPTION.matcher(line);
                Matcher checkbox = CHECKBOX.matcher(line);
                if (after.isEmpty() && option.matches() && isNext(option.group(2), options)) {
                    options.add(new MultipleChoice.Choice(option.group(2).toUpperCase(Locale.ROOT), option.group(3)));
                } else if (after.isEmpty() && checkbox.matches()) {
                    options.add(new MultipleChoice.Choice(
                            String.valueOf((char) ('A' + options.size())), checkbox.group(2)));
                } else if (!options.isEmpty() && !line.isBlank()) {
                    after.append(line).append('\n');
                }
                if (after.isEmpty() && checkbox.matches() && !checkbox.group(1).isBlank()) {
                    key = options.get(options.size() - 1).name();
                }
            }
        }
        if (options.size() < 2) {
            return null;
        }
        Matcher stated = KEY.matcher(after + frontMatter);
        if (key == null && stated.find()) {
            key = stated.group(1).toUpperCase(Locale.ROOT);
        }
        // Without a key, numbers are a numbered answer, and "a: 1" is output.
        boolean lettered = options.get(0).name().equals("A");
        return key != null || (lettered && !passages.get(0).isCode()) ? new MultipleChoice(options, key) : null;
    }

    /** Options that share a line, as in "A. 1 2 B. 2 1", get a line each. */
    private static List<String> linesOf(Passage passage) {
        List<String> lines = new ArrayList<>();
        for (String line : passage.text().split("\n", -1)) {
            Matcher row = ROW_OF_OPTIONS.matcher(line);
            lines.addAll(row.matches() ? List.of(line.split(" (?=[B-F][" + row.group(1) + "])")) : List.of(line));
        }
        return lines;
    }

    private static boolean awaitsText(List<MultipleChoice.Choice> options) {
        return !options.isEmpty() && options.get(options.size() - 1).text().isBlank();
    }

    private static boolean isNext(String name, List<MultipleChoice.Choice> options) {
        char letter = Character.toUpperCase(name.charAt(0));
        return options.isEmpty()
                ? letter == 'A' || letter == '1'
                : letter == options.get(options.size() - 1).name().charAt(0) + 1;
    }
}
