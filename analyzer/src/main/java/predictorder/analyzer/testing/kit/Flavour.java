package predictorder.analyzer.testing.kit;

/** Whose tools a test file uses. */
public enum Flavour {
    JEST("jest"),
    VITEST("vi"),
    NODE_TEST("mock");

    /** What the object with the mocking functions is called. */
    final String helperName;

    Flavour(String helperName) {
        this.helperName = helperName;
    }
}
