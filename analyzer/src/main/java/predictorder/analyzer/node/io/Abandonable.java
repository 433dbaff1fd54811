package predictorder.analyzer.node.io;

import predictorder.analyzer.value.Value;

/** The {@link Attachment} of a stream that is not simply destroyed when its consumer gives it up. */
public interface Abandonable {
    /** The error may be missing. */
    void abandon(Value error);
}
