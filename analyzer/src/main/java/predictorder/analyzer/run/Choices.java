package predictorder.analyzer.run;

import java.util.Arrays;

/** The choices of a run, told as its departures from the textbook run, which takes option 0 every time. */
public final class Choices {
    public static final Choices TEXTBOOK = new Choices(new int[0], new int[0]);

    private final int[] positions;
    private final int[] options;

    private Choices(int[] positions, int[] options) {
        this.positions = positions;
        this.options = options;
    }

    /** These choices and one more departure, which comes after all the others. */
    public Choices then(int position, int option) {
        int count = positions.length;
        Choices longer = new Choices(Arrays.copyOf(positions, count + 1), Arrays.copyOf(options, count + 1));
        longer.positions[count] = position;
        longer.options[count] = option;
        return longer;
    }

    public int departures() {
        return positions.length;
    }

    /** The position of the first choice after the last departure. */
    public int firstFree() {
        return positions.length == 0 ? 0 : positions[positions.length - 1] + 1;
    }

    int optionAt(int position) {
        int found = Arrays.binarySearch(positions, position);
        return found < 0 ? 0 : options[found];
    }
}
