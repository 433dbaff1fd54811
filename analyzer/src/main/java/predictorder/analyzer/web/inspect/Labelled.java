package predictorder.analyzer.web.inspect;

/** A native object that prints as a fixed text, as an element does. */
public interface Labelled {
    String label();
}
