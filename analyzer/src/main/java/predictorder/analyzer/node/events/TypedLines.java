package predictorder.analyzer.node.events;

import predictorder.analyzer.value.JsObject;

/** A source of unknown input that can give {@code readline} one whole line at a time. */
public interface TypedLines {
    interface Reader {
        boolean isOpen();

        /** Whether a question waits for its answer. */
        boolean isAsking();
    }

    /** Returns false if the stream is not this source's. */
    boolean serve(JsObject stream, Reader reader);
}
