package predictorder.analyzer.builtins.regexp;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.Summarized;
import predictorder.grammar.regexp.RegExpTranslator;
import predictorder.grammar.regexp.Translation;

/** A pattern with its flags, ready for the JDK's matcher. */
final class CompiledPattern implements Summarized {
    private static final int CHARACTERS_PER_STEP = 2;

    final String source;
    final String flags;
    final List<Translation.Capture> captures;
    final boolean hasModifiers;
    private @Nullable Pattern plain;
    private @Nullable Pattern forSplitPairs;

    /** The input that was searched last, which a global search goes through again and again. */
    private @Nullable Subject subject;

    CompiledPattern(String source, String flags) {
        this.source = source;
        this.flags = flags;
        Translation translation = RegExpTranslator.translate(source, flags, false);
        this.captures = translation.captures();
        this.hasModifiers = translation.hasModifiers();
    }

    boolean hasFlag(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    @Override
    public Object summary() {
        return flags + "/" + source;
    }

    /** The start and end of the match and of each capture, with -1 for one that has none; or null. */
    int @Nullable [] match(String input, int from, Budget budget) {
        if (subject == null || !subject.text.equals(input)) {
            subject = new Subject(input, budget);
        }
        Matcher matcher = subject.matcher.region(from, input.length());
        try {
            return (hasFlag('y') ? matcher.lookingAt() : matcher.find()) ? rangesOf(matcher) : null;
        } catch (IndexOutOfBoundsException overrun) {
            // The JDK reads too far when it compares a backreference that holds a surrogate pair, ignoring case.
            throw unsupported("\\1 + /i");
        } catch (StackOverflowError tooDeep) {
            throw Stop.limit(Phrase.of("library.regexp-too-deep", Marks.excerpt(source)));
        }
    }

    private int[] rangesOf(Matcher matcher) {
        int[] ranges = new int[2 * captures.size() + 2];
        ranges[0] = matcher.start();
        ranges[1] = matcher.end();
        for (int i = 0; i < captures.size(); i++) {
            Translation.Capture capture = captures.get(i);
            boolean counts = counts(capture, matcher);
            ranges[2 * i + 2] = counts ? matcher.start(capture.group()) : -1;
            ranges[2 * i + 3] = counts ? matcher.end(capture.group()) : -1;
        }
        return ranges;
    }

    private static boolean counts(Translation.Capture capture, Matcher matcher) {
        for (String witness : capture.witnesses()) {
            if (matcher.start(witness) < 0) {
                return false;
            }
        }
        for (String repetition : capture.repetitions()) {
            if (matcher.start(repetition) > matcher.start(capture.group())) {
                return false;
            }
        }
        return true;
    }

    private Pattern pattern(boolean splitsPairs) {
        if (splitsPairs) {
            forSplitPairs = forSplitPairs == null ? compile(true) : forSplitPairs;
            return forSplitPairs;
        }
        plain = plain == null ? compile(false) : plain;
        return plain;
    }

    private Pattern compile(boolean splitsPairs) {
        Translation translation = RegExpTranslator.translate(source, flags, splitsPairs);
        if (translation.gap() != null) {
            throw unsupported(translation.gap());
        }
        try {
            return Pattern.compile(translation.pattern());
        } catch (PatternSyntaxException refused) {
            throw unsupported(source.contains("(?<") ? "(?<=…)" : "\\p{…}");
        }
    }

    private Stop unsupported(String feature) {
        return Stop.unsupported(Phrase.of("library.regexp-unsupported", Marks.excerpt(source), feature));
    }

    /** The input as the matcher reads it, paying as it goes, so that backtracking ends with the budget. */
    private final class Subject implements CharSequence {
        final String text;
        final Matcher matcher;
        private final Budget budget;
        private final boolean splitsPairs;
        private int reads;

        Subject(String text, Budget budget) {
            budget.charge(text.length() / Budget.BYTES_PER_STEP);
            this.text = text;
            this.budget = budget;
            boolean hasPairs = text.codePointCount(0, text.length()) < text.length();
            this.splitsPairs = hasPairs && !hasFlag('u') && !hasFlag('v');
            if (hasPairs && !splitsPairs && source.contains("\\B")) {
                // V8 also tries this assertion between the halves of a pair, where the JDK never stands.
                throw unsupported("\\B + /u");
            }
            if (splitsPairs
                    && text.chars().anyMatch(c -> Character.isLowSurrogate((char) (c - Translation.SURROGATE_SHIFT)))) {
                throw unsupported("U+EC00…U+EFFF");
            }
            this.matcher = pattern(splitsPairs)
                    .matcher(this)
                    .useTransparentBounds(true)
                    .useAnchoringBounds(false);
        }

        @Override
        public char charAt(int index) {
            countRead();
            char unit = text.charAt(index);
            return splitsPairs && Character.isLowSurrogate(unit) ? (char) (unit + Translation.SURROGATE_SHIFT) : unit;
        }

        @Override
        public int length() {
            countRead();
            return text.length();
        }

        private void countRead() {
            if (++reads % CHARACTERS_PER_STEP == 0) {
                budget.charge(1);
            }
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
