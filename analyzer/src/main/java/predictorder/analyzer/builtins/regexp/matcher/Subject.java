package predictorder.analyzer.builtins.regexp.matcher;

import predictorder.grammar.regexp.CodePointSet;
import predictorder.grammar.regexp.LetterCase;

/** The text that is searched. A method that reads gives the position that it reaches, or {@link #FAILED}. */
final class Subject {
    static final int FAILED = -1;

    private final String text;

    Subject(String text) {
        this.text = text;
    }

    boolean has(int index, CodePointSet set) {
        return index >= 0 && index < text.length() && set.contains(text.charAt(index));
    }

    boolean splitsPair(int position) {
        return position > 0
                && position < text.length()
                && Character.isLowSurrogate(text.charAt(position))
                && Character.isHighSurrogate(text.charAt(position - 1));
    }

    int readCharacter(Instruction reading, int position) {
        int step = reading.backward ? -1 : 1;
        if (!reading.byCodePoints) {
            return has(reading.backward ? position - 1 : position, reading.set) ? position + step : FAILED;
        }
        if (position == (reading.backward ? 0 : text.length()) || splitsPair(position)) {
            return FAILED;
        }
        int point = reading.backward ? text.codePointBefore(position) : text.codePointAt(position);
        return reading.set.contains(point) ? position + step * Character.charCount(point) : FAILED;
    }

    /** Reads as many characters as it can, up to the most, and so never fails. */
    int readRun(Instruction run, int start, int most) {
        int position = start;
        if (run.byCodePoints) {
            for (int count = 0; count < most; count++) {
                int next = readCharacter(run, position);
                if (next == FAILED) {
                    break;
                }
                position = next;
            }
            return position;
        }
        CodePointSet set = run.set;
        int end = start + Math.min(most, text.length() - start);
        while (position < end && set.contains(text.charAt(position))) {
            position++;
        }
        return position;
    }

    int countCharacters(Instruction run, int start, int end) {
        return run.byCodePoints ? text.codePointCount(start, end) : end - start;
    }

    int readAgain(Instruction reference, int captureStart, int length, int position) {
        int start = reference.backward ? position - length : position;
        if (start < 0 || length > text.length() - start) {
            return FAILED;
        }
        boolean same = reference.ignoreCase
                ? sameIgnoringCase(captureStart, start, length, reference.byCodePoints)
                : text.regionMatches(captureStart, text, start, length);
        int reached = reference.backward ? start : start + length;
        return same && !(reference.byCodePoints && splitsPair(reached)) ? reached : FAILED;
    }

    private boolean sameIgnoringCase(int first, int second, int length, boolean unicode) {
        int done = 0;
        while (done < length) {
            int one = unicode ? text.codePointAt(first + done) : text.charAt(first + done);
            int other = unicode ? text.codePointAt(second + done) : text.charAt(second + done);
            if (one != other && LetterCase.canonical(one, unicode) != LetterCase.canonical(other, unicode)) {
                return false;
            }
            done += Character.charCount(one);
        }
        return true;
    }

    /** The first position from here on where a match of the program can start. */
    int nextOpening(RegExpProgram program, int from) {
        if (!program.prefix.isEmpty()) {
            return text.indexOf(program.prefix, from);
        }
        CodePointSet first = program.firstUnits;
        if (first == CodePointSet.ALL) {
            return from <= text.length() ? from : FAILED;
        }
        for (int position = from; position < text.length(); position++) {
            if (first.contains(text.charAt(position))) {
                return position;
            }
        }
        return FAILED;
    }
}
