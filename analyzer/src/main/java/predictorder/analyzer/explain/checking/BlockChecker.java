package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.CheckedBlock;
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
    private final Question question;
    private final CheckedProgram checked;
    private final AnswerSearch search;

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
                && !question.code().contains("stdout")) {
            return skipped(Phrase.of("check.skip-silent"), List.of());
        }
        MultipleChoice choices = question.choices();
        if (choices != null) {
            return checkChoices(choices);
        }
        return checked(search.findAnswer(question.answers()), null, List.of());
    }

    private CheckedBlock checkChoices(MultipleChoice choices) {
        List<String> holding = new ArrayList<>();
        LocatedRuling key = null;
        for (MultipleChoice.Choice option : choices.options()) {
            LocatedRuling found =
                    search.ruleOn(new WrittenAnswer(option.text(), option.text(), question.line(), Standing.FIRM));
            if (found.verdict().accepts()) {
                holding.add(option.name());
            }
            if (option.name().equals(choices.key())) {
                key = new LocatedRuling(found.ruling(), option.text(), null);
            }
        }
        if (key == null) {
            return skipped(Phrase.of("check.skip-no-key"), holding);
        }
        return checked(key, choices.key(), holding);
    }

    private CheckedBlock checked(@Nullable LocatedRuling found, @Nullable String key, List<String> holding) {
        if (checked.explored().isRejected()
                && (found == null || !found.verdict().accepts())) {
            return skipped(
                    Phrase.of(
                            "check.skip-rejected",
                            checked.prediction().diagnostics().get(0).message()),
                    holding);
        }
        if (found == null) {
            return skipped(Phrase.of("check.skip-no-answer"), holding);
        }
        return new CheckedBlock(
                question.line(), question.heading(), new Checker(checked).explain(found), null, key, holding);
    }

    private CheckedBlock skipped(Phrase why, List<String> holding) {
        return new CheckedBlock(
                question.line(), question.heading(), null, checked.wording().text(why), null, holding);
    }
}
