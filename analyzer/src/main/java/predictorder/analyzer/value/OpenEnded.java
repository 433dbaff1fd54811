package predictorder.analyzer.value;

/** An object whose keys cannot be listed, but which can still be spread into a new one. */
public interface OpenEnded {
    /** What {@code { ...object }} gives. */
    JsObject spread();
}
