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
    private static final Pattern BULLET = Pattern.compile("- (.*)");
    private static final Pattern OFFER = Pattern.compile("(?i)(?:possible answers|options|choices|选项)\\W*+");
    /** What marks one option as the right one. */
    private static final Pattern TICK = Pattern.compile(
            "(?iu) *(?:[✅✔✓]|(?://|<-+|←) ?" + QuizWords.CORRECT + "|\\(" + QuizWords.CORRECT + "\\))$");
    /** An emoji before each option, which is no part of the output unless the program has them all. */
    private static final Pattern ORNAMENT = Pattern.compile("^\\p{So}[\\p{So}\\p{Sk}\\p{Cf}]*+ ++");
    /** Options may follow a line or two of question; a list further down is an explanation. */
    private static final int LAST_PASSAGE_TO_OPEN = 2;

    private ChoiceFinder() {}

    /** Options, and the indexes of the first passage that holds them and of the one after the last. */
    record Found(MultipleChoice choices, int start, int end) {}

    static @Nullable Found find(String code, List<Passage> passages) {
        List<MultipleChoice.Choice> options = new ArrayList<>();
        StringBuilder after = new StringBuilder();
        String key = null;
        int start = 0;
        int end = 0;
        for (int i = 0; i < passages.size() && (i <= LAST_PASSAGE_TO_OPEN || !options.isEmpty()); i++) {
            Passage passage = passages.get(i);
            if (awaitsText(options)) {
                options.add(new MultipleChoice.Choice(
                        options.remove(options.size() - 1).name(), passage.text()));
                end = i + 1;
                continue;
            }
            start = options.isEmpty() ? i : start;
            boolean isOffered =
                    i > 0 && OFFER.matcher(passages.get(i - 1).text()).matches();
            for (String line : linesOf(passage)) {
                Matcher option = OPTION.matcher(line);
                Matcher checkbox = CHECKBOX.matcher(line);
                Matcher bullet = BULLET.matcher(line);
                int before = options.size();
                if (after.isEmpty() && option.matches() && isNext(option.group(2), options)) {
                    options.add(new MultipleChoice.Choice(option.group(2).toUpperCase(Locale.ROOT), option.group(3)));
                } else if (after.isEmpty() && checkbox.matches()) {
                    options.add(new MultipleChoice.Choice(
                            String.valueOf((char) ('A' + options.size())), checkbox.group(2)));
                } else if (after.isEmpty() && isOffered && bullet.matches()) {
                    options.add(
                            new MultipleChoice.Choice(String.valueOf((char) ('A' + options.size())), bullet.group(1)));
                } else if (after.isEmpty() && end == i + 1 && line.startsWith("`")) {
                    MultipleChoice.Choice last = options.remove(options.size() - 1);
                    options.add(new MultipleChoice.Choice(last.name(), last.text() + "\n" + line));
                } else if (!options.isEmpty() && !line.isBlank()) {
                    after.append(line).append('\n');
                }
                end = options.size() > before ? i + 1 : end;
                if (after.isEmpty() && checkbox.matches() && !checkbox.group(1).isBlank()) {
                    key = options.get(options.size() - 1).name();
                }
            }
        }
        if (options.size() < 2) {
            return null;
        }
        List<MultipleChoice.Choice> marked = options.stream()
                .filter(option -> TICK.matcher(option.text()).find())
                .toList();
        if (marked.size() == 1) {
            key = marked.get(0).name();
            options.replaceAll(option -> without(TICK, option));
        }
        if (options.stream().allMatch(option -> ORNAMENT.matcher(option.text()).find())
                && options.stream()
                                .map(option -> without(ORNAMENT, option).text())
                                .distinct()
                                .count()
                        == options.size()
                && !options.stream()
                        .allMatch(option ->
                                code.contains(Character.toString(option.text().codePointAt(0))))) {
            options.replaceAll(option -> without(ORNAMENT, option));
        }
        String stated = OptionKey.find(after.toString(), options);
        key = stated != null ? stated : key;
        // Without a key, numbers are a numbered answer, and "a: 1" is output.
        boolean lettered = options.get(0).name().equals("A");
        return key != null || (lettered && !passages.get(0).isCode())
                ? new Found(new MultipleChoice(options, key), start, end)
                : null;
    }

    private static MultipleChoice.Choice without(Pattern part, MultipleChoice.Choice option) {
        return new MultipleChoice.Choice(
                option.name(), part.matcher(option.text()).replaceFirst(""));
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
