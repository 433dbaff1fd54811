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
        @Nullable String skipped,
        @Nullable String key,
        List<String> optionsThatHold) {}
