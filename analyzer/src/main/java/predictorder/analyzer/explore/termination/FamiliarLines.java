package predictorder.analyzer.explore.termination;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Hashes;

/** The lines that a run has printed, to tell whether a later one is like one of them but for its numbers. */
final class FamiliarLines {
    private static final int MOST_REMEMBERED = 4_000;

    private final Map<@Nullable Site, Set<String>> bySite = new HashMap<>();

    FamiliarLines(List<Printed> output) {
        for (Printed line : output.subList(Math.max(0, output.size() - MOST_REMEMBERED), output.size())) {
            bySite.computeIfAbsent(line.at(), unused -> new HashSet<>()).add(line.text());
        }
    }

    boolean include(Printed line) {
        List<String> pieces = fixedPieces(line.text());
        for (String known : bySite.getOrDefault(line.at(), Set.of())) {
            if (fits(known, pieces)) {
                return true;
            }
        }
        return false;
    }

    /** A digest that is equal for lines that are alike. */
    static long kindOf(Printed line) {
        return Hashes.mix(Objects.hashCode(line.at()), fixedPieces(line.text()).hashCode());
    }

    /** The text before, between and after its digits and unknown parts. */
    private static List<String> fixedPieces(String text) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        boolean unknown = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            unknown |= c == Marks.OPEN;
            if (unknown || (c >= '0' && c <= '9')) {
                if (i > start || pieces.isEmpty()) {
                    pieces.add(text.substring(start, i));
                }
                start = i + 1;
            }
            unknown &= c != Marks.CLOSE;
        }
        pieces.add(text.substring(start));
        return pieces;
    }

    private static boolean fits(String text, List<String> pieces) {
        if (pieces.size() == 1 || !text.startsWith(pieces.get(0))) {
            return pieces.size() == 1 && text.equals(pieces.get(0));
        }
        int from = pieces.get(0).length();
        for (String piece : pieces.subList(1, pieces.size() - 1)) {
            int found = text.indexOf(piece, from);
            if (found < 0) {
                return false;
            }
            from = found + piece.length();
        }
        return text.substring(from).endsWith(pieces.get(pieces.size() - 1));
    }
}
