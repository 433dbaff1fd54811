package predictorder.grammar.skim;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stretch of a text in which each skipped body is a single {@code 0}. */
public final class Abridgement {
    private final String text;
    private final int shift;
    private final List<SkippedBody> bodies;

    /** Where the 0 of each body is. */
    private final int[] places;

    public Abridgement(String whole, int start, int end, List<SkippedBody> bodies) {
        this(whole, start, end, bodies, "", "");
    }

    /** A body, between the beginning and the end of some function. */
    public Abridgement(String whole, SkippedBody body, String head, String tail) {
        this(whole, body.start(), body.end(), body.inner(), head, tail);
    }

    private Abridgement(String whole, int start, int end, List<SkippedBody> bodies, String head, String tail) {
        this.shift = start - head.length();
        this.bodies = bodies;
        this.places = new int[bodies.size()];
        StringBuilder kept = new StringBuilder(head);
        int from = start;
        for (int i = 0; i < places.length; i++) {
            places[i] =
                    kept.append(whole.substring(from, bodies.get(i).start())).length();
            kept.append('0');
            from = bodies.get(i).end();
        }
        this.text = kept.length() == 0
                ? whole.substring(start, end)
                : kept.append(whole.substring(from, end)).append(tail).toString();
    }

    public String text() {
        return text;
    }

    /** The body for which the character at an offset stands, or null. */
    public @Nullable SkippedBody bodyAt(int offset) {
        int index = Arrays.binarySearch(places, offset);
        return index < 0 ? null : bodies.get(index);
    }

    /** The same place in the whole text. */
    public int inWhole(int offset) {
        int found = Arrays.binarySearch(places, offset);
        int before = (found < 0 ? -found - 1 : found) - 1;
        return before < 0 ? shift + offset : bodies.get(before).end() + offset - places[before] - 1;
    }
}
