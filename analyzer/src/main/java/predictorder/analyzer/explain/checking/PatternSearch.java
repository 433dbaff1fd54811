package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerMatch;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.explain.matching.Vocabulary;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Stream;

/** Finds the order of a pattern that an answer gives, or else the one that follows it furthest, without any run. */
final class PatternSearch {
    /** Only lines with equal texts make the search go back, so it seldom comes near this. */
    private static final int MOST_TRIES = 400_000;

    /** The answer has named the entry, after those of {@code previous}. */
    private record Path(
            int entry,
            BitSet named,
            BitSet passed,
            AnswerMatch match,
            @Nullable Path previous) {}

    private final boolean isExcerpt;
    private final BitSet[] earlier;
    private final List<ExpectedLine> lines = new ArrayList<>();
    private final BitSet optional = new BitSet();
    /** Entries with the same role have the same text and lead on to the same, so one of them stands for all. */
    private final int[] roles;

    private final Set<List<Object>> visited = new HashSet<>();
    private @Nullable Path furthest;
    private boolean isFound;
    private int tries;

    PatternSearch(OrderPattern pattern, List<AnswerText> readings, Vocabulary vocabulary, boolean isExcerpt) {
        this.isExcerpt = isExcerpt;
        this.earlier = pattern.predecessors();
        for (OutputEntry entry : pattern.entries()) {
            ExpectedLine line = ExpectedLine.of(
                    entry.text(),
                    Transcript.pattern(entry.text(), entry.unknownParts()),
                    entry.stream() == Stream.STDERR,
                    vocabulary);
            optional.set(lines.size(), line.optional());
            lines.add(new ExpectedLine(line.text(), line.spellings(), false, line.error()));
        }
        this.roles = rolesOf(pattern);
        for (AnswerText reading : readings) {
            visited.clear();
            follow(new Path(-1, new BitSet(), new BitSet(), new AnswerMatch(reading), null));
        }
    }

    /** Whether no order fits the answer. */
    boolean refutes() {
        return !isFound && tries < MOST_TRIES;
    }

    /** Indexes of all entries. After a mistake come the lines that the answer's next one has to wait for. */
    List<Integer> order() {
        List<Integer> named = new ArrayList<>();
        for (Path path = furthest; path != null && path.entry >= 0; path = path.previous) {
            named.add(0, path.entry);
        }
        Path last = Objects.requireNonNull(furthest);
        BitSet first = new BitSet();
        for (int entry = 0; entry < lines.size(); entry++) {
            first.set(
                    entry,
                    isExcerpt
                            && last.passed.get(entry)
                            && !last.named.get(entry)
                            && !earlier[entry].intersects(last.named));
        }
        for (int entry = last.passed.nextClearBit(0);
                !isFound && entry < lines.size();
                entry = last.passed.nextClearBit(entry + 1)) {
            if (last.match.after(lines.get(entry)).isAlive()) {
                named.add(entry);
                break;
            }
        }
        List<Integer> order = new ArrayList<>();
        BitSet placed = new BitSet();
        place(first, placed, order);
        for (int entry : named) {
            BitSet needed = (BitSet) earlier[entry].clone();
            needed.set(entry);
            place(needed, placed, order);
        }
        first.set(0, lines.size());
        place(first, placed, order);
        return order;
    }

    private static void place(BitSet entries, BitSet placed, List<Integer> order) {
        minus(entries, placed).stream().forEach(order::add);
        placed.or(entries);
    }

    private void follow(Path path) {
        if (isFound) {
            return;
        }
        BitSet left = new BitSet();
        left.set(0, lines.size());
        left.andNot(path.passed);
        isFound = path.match.fit() != AnswerMatch.Fit.NONE
                && (isExcerpt || minus(left, optional).isEmpty());
        if (isFound || furthest == null || path.named.cardinality() > furthest.named.cardinality()) {
            furthest = path;
        }
        BitSet triedRoles = new BitSet();
        for (int entry = left.nextSetBit(0);
                entry >= 0 && !isFound && tries < MOST_TRIES;
                entry = left.nextSetBit(entry + 1)) {
            BitSet skipped = minus(earlier[entry], path.passed);
            if (!maySkip(skipped, path.named) || (skipped.isEmpty() && triedRoles.get(roles[entry]))) {
                continue;
            }
            if (skipped.isEmpty()) {
                triedRoles.set(roles[entry]);
            }
            tries++;
            AnswerMatch match = path.match.after(lines.get(entry));
            BitSet named = (BitSet) path.named.clone();
            named.set(entry);
            skipped.or(path.passed);
            skipped.set(entry);
            if (match.isAlive() && visited.add(List.of(named, match.state()))) {
                follow(new Path(entry, named, skipped, match, path));
            }
        }
    }

    /** An excerpt may leave out whatever can print before its first line. */
    private boolean maySkip(BitSet skipped, BitSet named) {
        for (int entry = skipped.nextSetBit(0); entry >= 0; entry = skipped.nextSetBit(entry + 1)) {
            if (!optional.get(entry) && (!isExcerpt || earlier[entry].intersects(named))) {
                return false;
            }
        }
        return true;
    }

    private int[] rolesOf(OrderPattern pattern) {
        int[] waitsFor = new int[lines.size()];
        for (OrderPattern.Pair pair : pattern.before()) {
            waitsFor[pair.then()]++;
        }
        int[] found = new int[lines.size()];
        Map<List<Object>, Integer> known = new HashMap<>();
        for (int entry = lines.size() - 1; entry >= 0; entry--) {
            List<Integer> next = new ArrayList<>();
            for (OrderPattern.Pair pair : pattern.before()) {
                if (pair.first() == entry) {
                    // An entry that waits for several is told by its index, and any other by its role.
                    next.add(waitsFor[pair.then()] == 1 ? found[pair.then()] : -1 - pair.then());
                }
            }
            Collections.sort(next);
            found[entry] =
                    known.computeIfAbsent(List.of(lines.get(entry), optional.get(entry), next), role -> known.size());
        }
        return found;
    }

    static BitSet minus(BitSet all, BitSet without) {
        BitSet rest = (BitSet) all.clone();
        rest.andNot(without);
        return rest;
    }
}
