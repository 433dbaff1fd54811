package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.CheckedBlock;
import predictorder.analyzer.report.CheckedBlock.Cause;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Source;
import predictorder.grammar.quiz.MultipleChoice;
import predictorder.grammar.quiz.Question;
import predictorder.grammar.quiz.WrittenAnswer;
import predictorder.grammar.quiz.WrittenAnswer.Standing;
import predictorder.grammar.syntax.SourceFile;

/** Judges one question of a quiz document, or says why it cannot. */
public final class BlockChecker {
    /** A function whose body is only a comment. */
    private static final Pattern STUB = Pattern.compile(
            "(?:function\\b[^(){}]*+\\([^()]*+\\)|=>)\\s*+\\{(?:\\s*+(?://.*+|/\\*[^*]*+\\*/))++\\s*+}");

    private final Question question;
    private final CheckedProgram checked;
    private final AnswerSearch search;
    private final List<String> optionsThatHold = new ArrayList<>();

    private BlockChecker(Question question, Options options) {
        this.question = question;
        this.checked = new CheckedProgram(sourceOf(question), options);
        this.search = new AnswerSearch(checked);
    }

    public static CheckedBlock check(Question question, Options options) {
        return new BlockChecker(question, options).check();
    }

    /** The code of a block as a program of its own, named so that its language tells how it is loaded. */
    public static Source sourceOf(Question question) {
        String extension = switch (question.language()) {
            case "html", "mjs", "cjs", "ts", "mts", "cts", "tsx", "jsx" -> question.language();
            case "typescript" -> "ts";
            default -> "js";
        };
        return new Source(SourceFile.fromLine(question.line(), "block." + extension, question.code()), null);
    }

    private CheckedBlock check() {
        if (!question.code().contains("console")
                && !question.code().contains("alert")
                && !question.code().contains("stdout")
                && !isSyntaxQuestion()) {
            return skipped(Cause.PRINTS_NOTHING, Phrase.of("check.skip-silent"), question.hasKey());
        }
        MultipleChoice choices = question.choices();
        LocatedRuling found = choices == null ? null : ruleOnKey(choices);
        if (found == null) {
            found = search.findAnswer(question.answers());
        }
        boolean hasKey = found != null || question.hasKey();
        if (found != null && found.verdict().accepts()) {
            return judged(found);
        } else if (checked.explored().isRejected()) {
            String message = checked.prediction().diagnostics().get(0).message();
            return skipped(Cause.REJECTED, Phrase.of("check.skip-rejected", message), hasKey);
        } else if (STUB.matcher(question.code()).find() && question.asks() != Question.Asks.OUTPUT && choices == null) {
            return skipped(Cause.EXERCISE, Phrase.of("check.skip-exercise"), hasKey);
        } else if (asksSomethingElse(found)) {
            return skipped(Cause.OTHER_QUESTION, Phrase.of("check.skip-other-question"), hasKey);
        } else if (found != null) {
            return judged(doubtedIfUnwrapped(found));
        } else if (choices != null) {
            return skipped(Cause.NO_KEY, Phrase.of("check.skip-no-key"), true);
        }
        return hasKey
                ? skipped(Cause.UNREAD_KEY, Phrase.of("check.skip-unread-key"), true)
                : skipped(Cause.NO_KEY, Phrase.of("check.skip-no-answer"), false);
    }

    /** Where another option holds, the wrapper is what the question is about. */
    private LocatedRuling doubtedIfUnwrapped(LocatedRuling found) {
        return found.verdict() == Verdict.WRONG
                        && optionsThatHold.isEmpty()
                        && Wrappers.areAllThatIsMissing(found.ruling().attempt())
                ? found.with(found.ruling().withVerdict(Verdict.UNDECIDED, Phrase.of("check.unwrapped")))
                : found;
    }

    /** A program that does not parse shows its error without any call that prints. */
    private boolean isSyntaxQuestion() {
        return question.hasKey() && question.asks() == Question.Asks.OUTPUT && checked.hasSyntaxError();
    }

    /** Whatever its words, a question is about the output if an option or the key looks like it. */
    private boolean asksSomethingElse(@Nullable LocatedRuling found) {
        return question.asks() == Question.Asks.SOMETHING_ELSE
                && question.hasKey()
                && optionsThatHold.isEmpty()
                && (found == null || !found.ruling().resemblesOutput());
    }

    /** Also notes which options hold. Null if no option is named as the key. */
    private @Nullable LocatedRuling ruleOnKey(MultipleChoice choices) {
        LocatedRuling key = null;
        for (MultipleChoice.Choice option : choices.options()) {
            Ruling ruling = search.ruleOn(
                            new WrittenAnswer(option.text(), option.text(), question.line(), Standing.FIRM))
                    .ruling();
            if (ruling.verdict().accepts() && hasCloserTwin(option, choices, ruling)) {
                ruling = ruling.withVerdict(Verdict.WRONG, Phrase.of("check.closer-option"));
            }
            if (ruling.verdict().accepts()) {
                optionsThatHold.add(option.name());
            }
            if (option.name().equals(choices.key())) {
                key = new LocatedRuling(ruling, option.text(), null);
            }
        }
        return key;
    }

    /** Spaces and case are forgiven, unless they are all that tells two options apart. */
    private static boolean hasCloserTwin(MultipleChoice.Choice option, MultipleChoice choices, Ruling ruling) {
        for (MultipleChoice.Choice other : choices.options()) {
            if (other.text().replace(" ", "").equalsIgnoreCase(option.text().replace(" ", ""))
                    && exactLines(other, ruling) > exactLines(option, ruling)) {
                return true;
            }
        }
        return false;
    }

    private static long exactLines(MultipleChoice.Choice option, Ruling ruling) {
        List<String> quoted = List.of(option.text().split("[`'\"]", -1));
        return ruling.checked().prediction().orders().stream()
                .limit(1)
                .flatMap(order -> order.output().stream())
                .filter(entry -> quoted.contains(entry.text()))
                .count();
    }

    private CheckedBlock judged(LocatedRuling found) {
        return block(new Checker(checked).explain(found), null);
    }

    private CheckedBlock skipped(Cause cause, Phrase why, boolean hasKey) {
        return block(null, new CheckedBlock.Skip(cause, checked.wording().text(why), hasKey));
    }

    private CheckedBlock block(@Nullable Judgement judgement, CheckedBlock.@Nullable Skip skip) {
        MultipleChoice choices = question.choices();
        String key = choices == null ? null : choices.key();
        return new CheckedBlock(question.line(), question.heading(), judgement, skip, key, optionsThatHold);
    }
}
