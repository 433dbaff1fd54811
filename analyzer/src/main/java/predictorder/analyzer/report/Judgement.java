package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an answer is worth.
 *
 * @param answer the text that was judged; empty if none was found
 * @param line where the answer stands, if it was found in a program or a document
 * @param reason the verdict in a sentence
 * @param reading the entries of the answer, as they were understood
 * @param unanswered the lines of the closest order from the first mistake on
 * @param respelled whether an accepted answer spells a line otherwise than the runtime does
 * @param race whether timing can change the output, and the answer leaves an order out
 * @param holdsOn for a wrong answer, where it would be accepted
 * @param order the index of the predicted order that fits the answer or comes closest, or -1
 * @param prediction on the runtime that the verdict is about
 */
public record Judgement(
        Verdict verdict,
        String answer,
        @Nullable Integer line,
        String reason,
        List<Entry> reading,
        List<String> unanswered,
        boolean respelled,
        boolean race,
        @Nullable Mistake mistake,
        List<Setting> holdsOn,
        List<String> notes,
        int order,
        Prediction prediction) {

    /** How an answer stands to the program. */
    public enum Verdict {
        /** The only order, or all of them. */
        CORRECT,
        /** One order of several. */
        POSSIBLE,
        WRONG,
        UNDECIDED;

        public boolean accepts() {
            return this == CORRECT || this == POSSIBLE;
        }
    }

    /** An entry and the line that it stands for, which is null from the first mistake on. */
    public record Entry(String written, @Nullable String printed) {}

    /**
     * Where an answer first leaves the output.
     *
     * @param index the number of entries before it
     * @param expected null if the output has ended
     * @param found null if the answer has ended
     * @param at the call that prints the expected line, or that fails to print the one found
     * @param rule the id of the rule that the answer misses
     * @param reasons why the program does what it does there
     */
    public record Mistake(
            int index,
            @Nullable String expected,
            @Nullable String found,
            @Nullable Place at,
            @Nullable String rule,
            List<String> reasons) {}

    /** A runtime, and how it loads the program. */
    public record Setting(JsRuntime runtime, EntryKind entry) {}
}
