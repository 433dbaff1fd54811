package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one console call prints.
 *
 * @param text without the last line break; an unknown part reads ‹what it is›
 * @param endsLine false after a {@code process.stdout.write} that the next entry continues
 * @param at the user's own call, which may be that of a helper or of a package
 * @param through the calls inside helpers that lead from there to the print, outermost first
 * @param unknownParts the ranges of the text that stand for unknown values, marks included
 * @param queue the queue of the job that printed, or "script"
 * @param step an index into the trace, or -1 when that step was not traced
 */
public record OutputEntry(
        String text,
        boolean endsLine,
        Stream stream,
        @Nullable Place at,
        List<Place> through,
        List<TextRange> unknownParts,
        String queue,
        int step) {

    /** UTF-16 offsets into the text, the end exclusive. */
    public record TextRange(int start, int end) {}

    public OutputEntry atStep(int index) {
        return new OutputEntry(text, endsLine, stream, at, through, unknownParts, queue, index);
    }
}
