package predictorder.analyzer.testing.runner;

import org.jspecify.annotations.Nullable;

/**
 * Names a test or suite in all runs of a file.
 *
 * @param parent null for the file itself
 * @param occurrence how many earlier siblings have the same title
 */
public record TestId(@Nullable TestId parent, String title, int occurrence) {
    public static final TestId FILE = new TestId(null, "", 0);

    /** The titles from the outermost suite inwards. */
    public String name() {
        return parent == null || parent.parent == null ? title : parent.name() + " > " + title;
    }

    /** Stands for what follows the tests of this suite, and so cannot change their results. */
    public TestId aftermath() {
        return new TestId(this, "after", -1);
    }

    public boolean isAftermath() {
        return occurrence < 0;
    }

    /** Whether this is the other, or lies within it. */
    public boolean isWithin(TestId other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }
}
