package predictorder.analyzer.explain.matching;

import org.jspecify.annotations.Nullable;

/**
 * One way to read the start of an answer as the lines printed so far.
 *
 * <p>Separators have to be used consistently: what parts the words of one line is no stronger than what parts two
 * lines, and lines run together everywhere, as in "2531", or nowhere. That keeps "a b, a, b" from passing for any
 * order of those words.
 *
 * @param at the offset up to which the answer is read
 * @param inner the strongest separator that the answer adds inside a line
 * @param weakest the weakest separator between two lines
 * @param parted whether any two lines have a separator
 * @param owed how many more copies of the last line a repeat count promises
 * @param respelled how many lines are not written as printed
 * @param last the line read last, which leads to those before it
 */
record Interpretation(
        int at,
        Gap inner,
        Gap weakest,
        boolean parted,
        int owed,
        Elision elision,
        int respelled,
        @Nullable Entry last) {
    static final Interpretation START = new Interpretation(0, Gap.NONE, Gap.LINE, false, 0, Elision.NONE, 0, null);

    /** The use of "…". */
    enum Elision {
        NONE,
        /** It stands for the lines that are printing now. */
        OPEN,
        /** It stood for lines in the middle. */
        CLOSED
    }

    /** The printed line with the given index was read from {@code start} to {@code end}. */
    record Entry(
            ExpectedLine line,
            int index,
            int start,
            int end,
            @Nullable Entry previous) {}

    Interpretation after(Entry entry, Gap gap, Gap innerGap, int copies, boolean literal) {
        boolean isFirst = last == null || elision == Elision.OPEN;
        return new Interpretation(
                entry.end(),
                inner.max(innerGap),
                isFirst ? weakest : weakest.min(gap),
                parted || (!isFirst && gap != Gap.NONE),
                copies - 1,
                elision == Elision.NONE ? elision : Elision.CLOSED,
                literal ? respelled : respelled + 1,
                entry);
    }

    Interpretation owing(int copies, int end, @Nullable Entry entry) {
        return new Interpretation(end, inner, weakest, parted, copies, elision, respelled, entry);
    }

    Interpretation eliding(int end) {
        return new Interpretation(end, inner, weakest, parted, 0, Elision.OPEN, respelled, last);
    }

    /** A line is broken over lines of the answer while two others share one. */
    boolean isImpossible() {
        return inner == Gap.LINE && weakest != Gap.LINE;
    }

    boolean isConsistent() {
        return inner != Gap.LINE && !inner.exceeds(weakest.max(Gap.SPACE)) && !(parted && weakest == Gap.NONE);
    }

    /** Readings with the same key have the same future. */
    String key() {
        return at + " " + inner + weakest + parted + elision + owed + (last == null);
    }
}
