package predictorder.analyzer.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The choices of a run, told as its departures from the textbook run, which takes option 0 every time. */
public final class Choices {
    public static final Choices TEXTBOOK = new Choices(new int[0], new int[0]);

    private final int[] positions;
    private final int[] options;

    private Choices(int[] positions, int[] options) {
        this.positions = positions;
        this.options = options;
    }

    /** These choices before the position, the given option at it, and the textbook ones after it. */
    public Choices then(int position, int option) {
        int count = departuresBefore(position);
        Choices next = new Choices(Arrays.copyOf(positions, count + 1), Arrays.copyOf(options, count + 1));
        next.positions[count] = position;
        next.options[count] = option;
        return next;
    }

    /** These choices before the position, and the textbook ones from there on. */
    public Choices before(int position) {
        int count = departuresBefore(position);
        return new Choices(Arrays.copyOf(positions, count), Arrays.copyOf(options, count));
    }

    private int departuresBefore(int position) {
        int found = Arrays.binarySearch(positions, position);
        return found < 0 ? -found - 1 : found;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Choices that
                && Arrays.equals(positions, that.positions)
                && Arrays.equals(options, that.options);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(positions) + Arrays.hashCode(options);
    }

    public int departures() {
        return positions.length;
    }

    /** The position of the first choice after the last departure. */
    int firstFree() {
        return positions.length == 0 ? 0 : positions[positions.length - 1] + 1;
    }

    public int optionAt(int position) {
        int found = Arrays.binarySearch(positions, position);
        return found < 0 ? 0 : options[found];
    }
}
