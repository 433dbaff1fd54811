package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One program of a quiz document. Lines inside its judgement count from the start of the program.
 *
 * @param line the line of the document on which the program starts
 * @param judgement null if the block was skipped
 * @param skipped why, if it was
 * @param key the option that the document calls right
 * @param optionsThatHold of a multiple-choice question
 */
public record CheckedBlock(
        int line,
        String heading,
        @Nullable Judgement judgement,
        @Nullable Skip skipped,
        @Nullable String key,
        List<String> optionsThatHold) {

    /** Why a block was not judged. */
    public enum Cause {
        PRINTS_NOTHING,
        /** It asks for something other than the output. */
        OTHER_QUESTION,
        /** The reader is to write a part of the code. */
        EXERCISE,
        NO_KEY,
        UNREAD_KEY,
        REJECTED
    }

    /**
     * A block that was not judged.
     *
     * @param reason the cause in a sentence
     * @param hasKey whether the document gives a key, or options that call for one
     */
    public record Skip(Cause cause, String reason, boolean hasKey) {}

    public boolean hasUnjudgedKey() {
        return skipped != null && skipped.hasKey();
    }
}
