package predictorder.analyzer.node.events;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;

/** An emitter with events that something outside the program can cause at any time. */
public interface OutsideSource {
    /** The cause as a noun, or null if only the program and the model emit this event. */
    @Nullable
    Phrase outsideCauseOf(String event);
}
