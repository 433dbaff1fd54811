package predictorder.analyzer.explain.checking;

import java.util.List;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.CheckedBlock;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.grammar.quiz.QuizReader;

/** The one door through which these tests judge answers. */
final class Checks {
    private Checks() {}

    /** A null runtime is detected, and a null answer is looked for in the comments. */
    static Judgement check(String runtime, String program, String answer) {
        Options options = Options.DEFAULTS.withRuntime(
                runtime == null ? null : JsRuntime.parse(runtime).orElseThrow());
        return Analyzer.check(Source.of("quiz.js", program), options, answer == null ? List.of() : List.of(answer))
                .get(0);
    }

    static List<Judgement> checkAll(String program, List<String> answers) {
        return Analyzer.check(Source.of("quiz.js", program), Options.DEFAULTS.withRuntime(JsRuntime.NODE), answers);
    }

    static Judgement checkExcerpt(String program, String excerpt) {
        return Analyzer.checkExcerpts(Source.of("quiz.js", program), Options.DEFAULTS, List.of(excerpt))
                .get(0);
    }

    static List<CheckedBlock> checkDocument(String markdown) {
        return QuizReader.read(markdown).stream()
                .map(question -> Analyzer.check(question, Options.DEFAULTS))
                .toList();
    }

    /** A program that prints the lines in this order, though its source has them in another. */
    static String printing(String... lines) {
        StringBuilder program =
                new StringBuilder("setTimeout(() => console.log(`" + lines[lines.length - 1] + "`));\n");
        for (int i = 0; i < lines.length - 1; i++) {
            program.append("console.log(`").append(lines[i]).append("`);\n");
        }
        return program.toString();
    }
}
