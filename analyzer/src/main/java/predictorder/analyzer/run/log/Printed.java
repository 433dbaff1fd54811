package predictorder.analyzer.run.log;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Stream;

/**
 * What one console call printed. Unknown parts of the text carry {@link Marks}.
 *
 * @param relay the innermost call that only passed the text on
 * @param event the index of its event, or -1
 */
public record Printed(
        String text,
        boolean endsLine,
        Stream stream,
        @Nullable Site at,
        @Nullable Relay relay,
        String queue,
        int event) {
    public boolean printsTheSameAs(Printed other) {
        return text.equals(other.text) && endsLine == other.endsLine && stream == other.stream;
    }

    public Printed withEvent(int index) {
        return new Printed(text, endsLine, stream, at, relay, queue, index);
    }

    /** All that it writes, with the line break. */
    public String written() {
        return endsLine ? text + "\n" : text;
    }
}
