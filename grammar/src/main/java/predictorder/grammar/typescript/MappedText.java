package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text made of pieces of another, which knows where each of its offsets is written. */
public final class MappedText {
    /** A range of the written text, and what stands for it unless it is copied. */
    record Piece(int start, int end, @Nullable String replacement) {}

    private final String text;
    private final List<Piece> pieces = new ArrayList<>();
    private final int[] starts;

    MappedText(char[] written, List<Piece> all) {
        StringBuilder out = new StringBuilder(written.length);
        starts = new int[all.size()];
        for (Piece piece : all) {
            int start = out.length();
            if (piece.replacement == null) {
                out.append(written, piece.start, piece.end - piece.start);
            } else {
                out.append(piece.replacement);
            }
            if (out.length() > start) {
                starts[pieces.size()] = start;
                pieces.add(piece);
            }
        }
        text = out.toString();
    }

    public String text() {
        return text;
    }

    /** Where a range that starts at this offset is written. One that starts in a replacement covers all of that. */
    public int writtenStart(int offset) {
        if (offset >= text.length()) {
            return writtenEnd(offset);
        }
        int index = indexAt(offset);
        Piece piece = pieces.get(index);
        return piece.replacement == null ? piece.start + offset - starts[index] : piece.start;
    }

    public int writtenEnd(int offset) {
        int last = Math.min(offset, text.length()) - 1;
        if (last < 0) {
            return 0;
        }
        int index = indexAt(last);
        Piece piece = pieces.get(index);
        return piece.replacement == null ? piece.start + last + 1 - starts[index] : piece.end;
    }

    private int indexAt(int offset) {
        int found = Arrays.binarySearch(starts, 0, pieces.size(), offset);
        return found >= 0 ? found : -found - 2;
    }
}
