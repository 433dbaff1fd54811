package predictorder.analyzer.report;

import java.util.ArrayList;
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

    /** The entry for a reader of a language, with its unknown parts named in that. */
    public OutputEntry inWords(Wording wording) {
        StringBuilder named = new StringBuilder();
        List<TextRange> parts = new ArrayList<>();
        int copied = 0;
        for (TextRange part : unknownParts) {
            int start = named.append(text, copied, part.start()).length();
            named.append(wording.withUnknownsNamed(text.substring(part.start(), part.end())));
            parts.add(new TextRange(start, named.length()));
            copied = part.end();
        }
        named.append(text, copied, text.length());
        return new OutputEntry(named.toString(), endsLine, stream, at, through, parts, queue, step);
    }

    public OutputEntry atStep(int index) {
        return new OutputEntry(text, endsLine, stream, at, through, unknownParts, queue, index);
    }
}
