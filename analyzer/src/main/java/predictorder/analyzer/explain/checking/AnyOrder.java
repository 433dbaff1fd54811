package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison.Agreement;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/** Checks claims that some lines print in any order, against all listed orders or against the pattern. */
final class AnyOrder {
    /** The lines of the output from {@code first} to {@code last}, both included. */
    private record Group(int first, int last) {}

    /** What the orders make of some groups. */
    private enum Finding {
        UNKNOWN,
        FALSE,
        SOME_ORDERS,
        ALL_ORDERS
    }

    private final CheckedProgram checked;
    private final AnswerAttempt attempt;
    private final AnswerText answer;
    private final List<Agreement> agreed;
    private final List<String> lines;
    private final Set<Integer> fitting = new TreeSet<>();
    private Phrase refutation = Phrase.of("check.no-order");

    AnyOrder(CheckedProgram checked, AnswerAttempt attempt) {
        this.checked = checked;
        this.attempt = attempt;
        this.answer = attempt.comparison().answer();
        this.agreed = attempt.comparison().agreed();
        this.lines = textsOf(attempt.transcript());
    }

    Ruling judge(Ruling ruling, List<Mark> claims) {
        List<Group> groups = new ArrayList<>();
        for (Mark claim : claims) {
            Group group = claim.kind() == Kind.ANY_ORDER ? groupOf(claim) : null;
            if (claim.kind() == Kind.ANY_ORDER && group == null) {
                return ruling.withVerdict(Verdict.UNDECIDED, Phrase.of("check.any-order-scope"));
            } else if (group != null && !groups.contains(group)) {
                groups.add(group);
            }
        }
        if (groups.isEmpty()) {
            return ruling;
        }
        return switch (find(groups)) {
            case UNKNOWN -> ruling.withVerdict(Verdict.UNDECIDED, Phrase.of("check.any-order-unknown"));
            case ALL_ORDERS -> ruling.withVerdict(Verdict.CORRECT, Phrase.of("check.any-order"));
            case SOME_ORDERS ->
                checked.prediction().allOrdersListed()
                        ? Ruling.accepted(checked, attempt, fitting)
                        : ruling.withVerdict(Verdict.POSSIBLE, Phrase.of("check.any-order-and-more"));
            case FALSE -> {
                Ruling wrong = ruling.withVerdict(Verdict.WRONG, refutation);
                yield holdsOfFewerLines(groups)
                        ? ruling.withVerdict(Verdict.UNDECIDED, Phrase.of("check.any-order-scope"))
                        : wrong;
            }
        };
    }

    /** The lines next to the claim, up to a "then", an arrow or the end of a sentence. Null unless there are two. */
    private @Nullable Group groupOf(Mark claim) {
        int next = 0;
        while (next < agreed.size() && agreed.get(next).start() < claim.start()) {
            next++;
        }
        int first = next - 1;
        while (first > 0 && !isParted(first)) {
            first--;
        }
        boolean leads = next == 0
                || first == next - 1
                || hasThen(agreed.get(next - 1).end(), claim.start())
                || (next < agreed.size() && answer.text().startsWith(":", claim.end()));
        int last = leads ? next : next - 1;
        while (leads && last + 1 < agreed.size() && !isParted(last + 1)) {
            last++;
        }
        first = leads ? next : first;
        return last > first
                ? new Group(agreed.get(first).index(), agreed.get(last).index())
                : null;
    }

    /** Whether the answer puts this line strictly after the one before it. */
    private boolean isParted(int line) {
        int from = agreed.get(line - 1).end();
        int to = Math.max(from, agreed.get(line).start());
        String between = answer.text().substring(from, to);
        for (Mark mark : answer.marksIn(from, to)) {
            if (mark.kind() == Kind.THEN
                    || mark.kind() == Kind.ANY_ORDER
                    || mark.kind().isQueue()) {
                return true;
            }
        }
        for (int at = 0; at < between.length(); at++) {
            char c = between.charAt(at);
            if (";.。>→".indexOf(c) >= 0 || (c == '\n' && someLinesShareARow())) {
                return true;
            }
        }
        return false;
    }

    private boolean hasThen(int from, int to) {
        for (Mark mark : answer.marksIn(from, to)) {
            if (mark.kind() == Kind.THEN && Character.isLetter(answer.text().charAt(mark.start()))) {
                return true;
            }
        }
        return false;
    }

    private boolean someLinesShareARow() {
        for (int i = 1; i < agreed.size(); i++) {
            int rowEnd = answer.text().indexOf('\n', agreed.get(i - 1).end());
            if (rowEnd < 0 || rowEnd >= agreed.get(i).start()) {
                return true;
            }
        }
        return false;
    }

    /** In "start, a and b in any order", the claim may not be meant of "start". */
    private boolean holdsOfFewerLines(List<Group> groups) {
        for (int i = 0; i < groups.size(); i++) {
            Group group = groups.get(i);
            List<Group> narrower = new ArrayList<>(groups);
            for (int cut = 1; cut < group.last - group.first; cut++) {
                for (Group part :
                        List.of(new Group(group.first + cut, group.last), new Group(group.first, group.last - cut))) {
                    narrower.set(i, part);
                    if (find(narrower) == Finding.ALL_ORDERS) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private Finding find(List<Group> groups) {
        // Lines with the same block may change places.
        int[] blocks = new int[lines.size()];
        Arrays.setAll(blocks, line -> line);
        for (Group group : groups) {
            if (group.last >= blocks.length) {
                return Finding.UNKNOWN;
            }
            Arrays.fill(blocks, group.first, group.last + 1, group.first);
        }
        if (checked.prediction().allOrdersListed()) {
            return findInList(groups, blocks);
        }
        OrderPattern pattern = checked.provenPattern();
        return pattern == null ? Finding.UNKNOWN : findInPattern(pattern, blocks);
    }

    private Finding findInList(List<Group> groups, int[] blocks) {
        List<Order> orders = checked.prediction().orders();
        Set<List<String>> found = new HashSet<>();
        fitting.clear();
        for (int i = 0; i < orders.size(); i++) {
            List<String> other = textsOf(Transcript.of(orders.get(i), checked.vocabulary(), lines.size()));
            if (other.size() == lines.size() && sorted(other, groups).equals(sorted(lines, groups))) {
                found.add(other);
                fitting.add(i);
            }
        }
        // Swaps of neighbours lead to every order of a group, so it is free if no such swap leaves the list.
        for (List<String> order : found) {
            for (int line = 1; line < blocks.length; line++) {
                if (blocks[line] == blocks[line - 1]) {
                    List<String> swapped = new ArrayList<>(order);
                    Collections.swap(swapped, line - 1, line);
                    if (!found.contains(swapped)) {
                        refutation = Phrase.of(
                                "check.not-any-order", String.join(", ", swapped.subList(blocks[line], line + 1)));
                        return Finding.FALSE;
                    }
                }
            }
        }
        return found.isEmpty()
                ? Finding.UNKNOWN
                : fitting.size() == orders.size() ? Finding.ALL_ORDERS : Finding.SOME_ORDERS;
    }

    private Finding findInPattern(OrderPattern pattern, int[] blocks) {
        BitSet[] earlier = pattern.predecessors();
        int[] entries = new int[lines.size()];
        BitSet taken = new BitSet();
        for (int line = 0; line < entries.length; line++) {
            int entry = taken.nextClearBit(0);
            while (entry < earlier.length
                    && !(pattern.entries().get(entry).text().equals(lines.get(line))
                            && PatternSearch.minus(earlier[entry], taken).isEmpty())) {
                entry = taken.nextClearBit(entry + 1);
            }
            if (entry >= earlier.length) {
                return Finding.UNKNOWN;
            }
            taken.set(entry);
            entries[line] = entry;
        }
        boolean coversAll = true;
        for (int line = 0; line < entries.length; line++) {
            for (int before = 0; before < line; before++) {
                boolean isFixed = earlier[entries[line]].get(entries[before]);
                if (isFixed && blocks[before] == blocks[line]) {
                    refutation = Phrase.of("check.fixed-pair", lines.get(before), lines.get(line));
                    // A line with the same text, from another task, might fill the place.
                    boolean isUnique = Collections.frequency(lines, lines.get(before))
                                    + Collections.frequency(lines, lines.get(line))
                            == 2;
                    return isUnique ? Finding.FALSE : Finding.UNKNOWN;
                }
                coversAll &= isFixed || blocks[before] == blocks[line];
            }
        }
        return coversAll ? Finding.ALL_ORDERS : Finding.SOME_ORDERS;
    }

    private static List<String> sorted(List<String> order, List<Group> groups) {
        List<String> sorted = new ArrayList<>(order);
        for (Group group : groups) {
            Collections.sort(sorted.subList(group.first, group.last + 1));
        }
        return sorted;
    }

    private static List<String> textsOf(Transcript transcript) {
        List<String> texts = new ArrayList<>();
        for (ExpectedLine line : transcript.lines()) {
            texts.add(line.text());
        }
        return texts;
    }
}
