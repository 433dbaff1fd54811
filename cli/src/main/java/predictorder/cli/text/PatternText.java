package predictorder.cli.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.log.Marks;

/** Says a pattern in words: "8 tasks print in any order (40,320 orders), then `end`", and the chain of each task. */
public final class PatternText {
    private static final int MOST_QUOTED = 4;
    private static final int MOST_CHAINS_LISTED = 6;

    /** A larger count is rounded. */
    private static final int MOST_DIGITS = 15;

    private final Wording wording;
    private final OrderPattern pattern;
    private final BitSet[] earlier;

    /** Runs of entries, each of which prints wholly before the next. */
    private final List<Stage> stages = new ArrayList<>();

    /** @param chains one for lines in a fixed order; none if the order among the lines is not made of chains */
    private record Stage(int size, List<List<Integer>> chains) {}

    public PatternText(Wording wording, OrderPattern pattern) {
        this.wording = wording;
        this.pattern = pattern;
        this.earlier = pattern.predecessors();
        int[] firstUnordered = new int[earlier.length + 1];
        firstUnordered[earlier.length] = earlier.length;
        for (int entry = earlier.length - 1; entry >= 0; entry--) {
            firstUnordered[entry] = Math.min(firstUnordered[entry + 1], earlier[entry].nextClearBit(0));
        }
        for (int start = 0, end = 1; end <= earlier.length; end++) {
            if (firstUnordered[end] >= end) {
                addStage(start, end);
                start = end;
            }
        }
    }

    private void addStage(int start, int end) {
        Stage last = stages.isEmpty() ? null : stages.get(stages.size() - 1);
        if (end - start == 1 && last != null && last.chains.size() == 1) {
            last.chains.get(0).add(start);
            return;
        }
        List<List<Integer>> chains = new ArrayList<>();
        for (int entry = start; entry < end; entry++) {
            BitSet within = earlier[entry].get(start, end);
            int latest = within.length() - 1 + start;
            List<Integer> own = within.isEmpty() ? new ArrayList<>() : chainEndingIn(chains, latest);
            if (own == null || own.size() != within.cardinality()) {
                stages.add(new Stage(end - start, List.of()));
                return;
            } else if (own.isEmpty()) {
                chains.add(own);
            }
            own.add(entry);
        }
        stages.add(new Stage(end - start, chains));
    }

    private static @Nullable List<Integer> chainEndingIn(List<List<Integer>> chains, int entry) {
        for (List<Integer> chain : chains) {
            if (chain.get(chain.size() - 1) == entry) {
                return chain;
            }
        }
        return null;
    }

    /** Such as "40,320", or "about 4.4 × 10^24". */
    public static Phrase count(BigInteger count) {
        String digits = new BigDecimal(count, new MathContext(2)).toBigInteger().toString();
        return count.toString().length() <= MOST_DIGITS
                ? Phrase.of("text.pattern-exactly", String.format(Locale.ROOT, "%,d", count))
                : Phrase.of("text.pattern-about", digits.charAt(0) + "." + digits.charAt(1), digits.length() - 1);
    }

    public String summary() {
        boolean hasOneRace =
                stages.stream().filter(stage -> stage.chains.size() != 1).count() == 1;
        BigInteger count = hasOneRace ? pattern.orderCount() : null;
        String summary = "";
        for (Stage stage : stages) {
            String words = describe(stage);
            words = count == null || stage.chains.size() == 1
                    ? words
                    : wording.text("text.pattern-counted", words, count(count));
            summary = summary.isEmpty() ? words : wording.text("text.pattern-then", summary, words);
        }
        return summary;
    }

    private String describe(Stage stage) {
        if (stage.chains.size() == 1) {
            return quote(stage.chains.get(0));
        } else if (stage.chains.isEmpty()) {
            return wording.text("text.pattern-partly", stage.size);
        }
        return wording.text(
                stage.size == stage.chains.size() ? "text.pattern-any-order" : "text.pattern-interleaved",
                stage.chains.size());
    }

    /** The lines of each task that interleaves with others, for the first few. */
    public List<String> chains() {
        List<String> chains = new ArrayList<>();
        int all = 0;
        for (Stage stage : stages) {
            boolean hasChains = stage.chains.size() > 1 && stage.size > stage.chains.size();
            for (List<Integer> chain : hasChains ? stage.chains : List.<List<Integer>>of()) {
                if (++all <= MOST_CHAINS_LISTED) {
                    chains.add(quote(chain));
                }
            }
        }
        if (all > MOST_CHAINS_LISTED) {
            chains.add(wording.text("text.pattern-more", all - MOST_CHAINS_LISTED));
        }
        return chains;
    }

    private String quote(List<Integer> entries) {
        StringJoiner quoted = new StringJoiner(", ");
        for (int i = 0; i < entries.size(); i++) {
            if (i < MOST_QUOTED - 1 || i == entries.size() - 1) {
                quoted.add("`"
                        + Marks.excerpt(pattern.entries()
                                .get(entries.get(i))
                                .inWords(wording)
                                .text()) + "`");
            } else if (i == MOST_QUOTED - 1) {
                quoted.add("…");
            }
        }
        return quoted.toString();
    }
}
