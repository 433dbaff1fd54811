package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerMatch;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.explain.matching.Leftovers;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.grammar.answer.Answer;

/**
 * The comments beside the calls that print. One may give the value, or the call's rank in the output, or be a remark.
 * Either way they amount to a list of lines: the output with those values put in, or those calls moved to their ranks.
 */
final class OutputComments {
    private static final Pattern RANK =
            Pattern.compile("(?s)[第(#]?(\\d{1,4})(?:st|nd|rd|th|[.、):个步]|\\s|$)(?!\\d).*|([①-⑳]).*");

    private static final Pattern QUOTED = Pattern.compile("(['\"])[^'\"]*+\\1");

    private final CheckedProgram checked;
    private final Transcript transcript;
    /** The indexes of the printed lines that each commented line of source prints. */
    private final Map<Integer, List<Integer>> printed = new TreeMap<>();

    private final Map<Integer, String> comments;
    private final List<String> withValues = new ArrayList<>();
    /** The first line that each ranked call prints, by its rank. */
    private final Map<Integer, Integer> ranks = new TreeMap<>();

    private int numbered;
    private int valuesGiven;
    private boolean aValueIsWrong;
    private boolean aValueIsComputed;
    private boolean aNumberIsNoValue;
    private boolean aCommentIsAnotherLine;

    OutputComments(CheckedProgram checked, Map<Integer, String> comments) {
        this.checked = checked;
        this.comments = comments;
        this.transcript = Transcript.of(checked.prediction().orders().get(0), checked.vocabulary(), 0);
        for (int i = 0; i < transcript.lines().size(); i++) {
            Place at = commentedCall(transcript.entries().get(i));
            withValues.add(textOf(transcript.lines().get(i)));
            if (at != null) {
                printed.computeIfAbsent(at.endLine(), line -> new ArrayList<>()).add(i);
            }
        }
        printed.forEach(this::readCommentAt);
    }

    /** The comment stands beside the user's call, or else inside the helper that the entry goes through. */
    private @Nullable Place commentedCall(OutputEntry entry) {
        List<@Nullable Place> calls = new ArrayList<>(entry.through());
        calls.add(0, entry.at());
        for (Place at : calls) {
            if (at != null && at.file().equals(checked.prediction().file()) && comments.containsKey(at.endLine())) {
                return at;
            }
        }
        return null;
    }

    boolean saySomething() {
        return valuesGiven > 0 || aCommentIsAnotherLine || (aNumberIsNoValue && hasRanks());
    }

    Ruling rule() {
        if (aCommentIsAnotherLine) {
            Ruling downwards = Judge.rule(
                    checked,
                    Answer.ofLines(
                            printed.keySet().stream().map(this::commentAt).toList()));
            if (downwards.verdict().accepts()
                    || printed.size() == transcript.lines().size()) {
                return downwards;
            }
            if (!aValueIsWrong) {
                return Ruling.undecided(checked, Phrase.of("check.other-line"));
            }
        }
        Ruling byValue = Judge.rule(checked, Answer.ofLines(withValues));
        if (!hasRanks()) {
            return stated(byValue, Phrase.of("check.by-value", valuesGiven));
        }
        Ruling byRank = stated(Judge.rule(checked, Answer.ofLines(inRankOrder())), Phrase.of("check.by-rank"));
        boolean countsFromOne = ranks.containsKey(1)
                && ranks.containsKey(ranks.size())
                && ranks.size() == Collections.max(ranks.keySet());
        if (aNumberIsNoValue) {
            return byRank;
        }
        boolean settlesIt = aValueIsComputed && !aValueIsWrong;
        if (countsFromOne
                && !settlesIt
                && byRank.verdict().accepts() != byValue.verdict().accepts()) {
            return Ruling.undecided(checked, Phrase.of("check.rank-or-value"));
        }
        return stated(byValue, Phrase.of("check.by-value", valuesGiven));
    }

    /** Values say nothing about order, so the usual "only order" would claim too much. */
    private static Ruling stated(Ruling ruling, Phrase reason) {
        return ruling.verdict() == Judgement.Verdict.CORRECT ? ruling.withVerdict(ruling.verdict(), reason) : ruling;
    }

    /** A key may count calls that never print, but a number beyond those too is no place in the output. */
    boolean hasRanks() {
        return numbered >= 2
                && ranks.size() == numbered
                && Collections.max(ranks.keySet()) <= transcript.lines().size() + comments.size();
    }

    private String commentAt(int sourceLine) {
        return Objects.requireNonNull(comments.get(sourceLine));
    }

    private void readCommentAt(int sourceLine, List<Integer> indexes) {
        String comment = commentAt(sourceLine);
        List<ExpectedLine> lines = indexes.stream().map(transcript.lines()::get).toList();
        List<AnswerText> readings = AnswerText.readingsOf(Answer.read(comment), checked.vocabulary());
        Comparison comparison = Comparison.of(readings, lines);
        boolean fits = comparison.fit() == AnswerMatch.Fit.WHOLE
                && !comparison.agreed().isEmpty();
        String text = lines.get(0).text();
        // Nobody gets the value of console.log("a") wrong, so what stands beside it, unquoted, is something else.
        boolean isComputed = !checked.prediction()
                .sources()
                .get(0)
                .line(sourceLine)
                .matches(".*\\(\\s*(['\"`]?)" + Pattern.quote(text) + "\\1\\s*\\).*");

        Matcher rank = RANK.matcher(comment);
        if (rank.matches()) {
            numbered++;
            ranks.put(
                    rank.group(1) != null
                            ? Integer.parseInt(rank.group(1))
                            : rank.group(2).charAt(0) - '①' + 1,
                    indexes.get(0));
            // "// 2" beside a call that prints "total 2" may give the part that is computed.
            boolean isComputedPart = isComputed
                    && List.of(text.split("[\\s:=]")).contains(Objects.requireNonNullElse(rank.group(1), comment));
            aNumberIsNoValue |= !fits
                    && !isComputedPart
                    && (!isComputed
                            || (text.matches("(?s)[\\p{L}].*") && !text.matches("undefined|null|true|false|NaN")));
        }
        boolean isQuoted = QUOTED.matcher(comment).matches();
        String unquoted = isQuoted ? comment.substring(1, comment.length() - 1) : comment;
        aCommentIsAnotherLine |= !fits
                && !isComputed
                && !rank.matches()
                && transcript.lines().stream().anyMatch(line -> line.text().equals(unquoted));
        if (fits) {
            valuesGiven++;
            aValueIsComputed |= isComputed;
        } else if (lines.size() == 1
                && !lines.get(0).optional()
                && (isQuoted ? !text.contains(unquoted) : isComputed && statesValue(comparison, lines))) {
            valuesGiven++;
            aValueIsWrong = true;
            withValues.set(indexes.get(0), comment.replace('\n', ' '));
        }
    }

    private static boolean statesValue(Comparison comparison, List<ExpectedLine> lines) {
        // "// 5" beside a call that prints "sum: 5" gives just the part that is computed.
        boolean isPart = !comparison.rest().isEmpty()
                && List.of(lines.get(0).text().split(" ")).containsAll(comparison.rest());
        Leftovers leftovers = new Leftovers(comparison);
        return comparison.agreed().isEmpty()
                && !isPart
                && leftovers.namesSomething()
                && leftovers.words().isEmpty();
    }

    /** The report of an error differs between hosts, and no answer needs it. */
    private static String textOf(ExpectedLine line) {
        return line.error() ? "" : line.text();
    }

    private List<String> inRankOrder() {
        List<String> lines = new ArrayList<>(
                transcript.lines().stream().map(OutputComments::textOf).toList());
        Iterator<Integer> places = new TreeSet<>(ranks.values()).iterator();
        for (int index : ranks.values()) {
            lines.set(places.next(), textOf(transcript.lines().get(index)));
        }
        return lines;
    }
}
