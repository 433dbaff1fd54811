package predictorder.cli.html;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Exercise;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.check.CheckCommand;
import predictorder.cli.command.Batch;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.FileJob;
import predictorder.cli.command.Input;
import predictorder.cli.command.Invocation;
import predictorder.cli.command.UnreadableException;
import predictorder.cli.json.WholeLines;
import predictorder.cli.terminal.CommandOutput;
import predictorder.grammar.quiz.Question;
import predictorder.grammar.quiz.QuizReader;

/** {@code --ask}: gathers the programs that make fair questions, and says why each of the others does not. */
public final class AskCommand implements FileJob {
    private static final int MOST_LINES = 40;

    private final Invocation invocation;
    private final List<Exercise> exercises = new ArrayList<>();

    public AskCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    public ExitStatus run() throws IOException {
        if (invocation.format() != Format.HTML) {
            throw new UsageException("html.ask-needs-html");
        } else if (invocation.arguments().has(Option.ORDER)) {
            throw new UsageException("cli.conflict", Option.ORDER.longName(), Option.ASK.longName());
        }
        ExitStatus status = ExitStatus.ANSWERED;
        // One at a time, which keeps the questions in the order given.
        for (Input input : invocation.inputs()) {
            status = status.and(Batch.run(invocation, List.of(input), this));
        }
        CommandOutput output = invocation.output();
        if (exercises.isEmpty()) {
            output.complain(Phrase.of("html.no-questions"));
            return ExitStatus.BAD_INPUT;
        }
        QuestionPage.write(
                output.out(),
                output.wording(),
                exercises,
                invocation.arguments().values(Option.CLICK));
        return status;
    }

    /** A document's blocks need not all be questions, but a program that is named on its own was meant as one. */
    @Override
    public ExitStatus report(Source source, CommandOutput output) throws IOException, UnreadableException {
        Options options = invocation.options().withTracedOrder(Options.TRACE_ALL);
        if (CheckCommand.isDocument(source.name())) {
            for (Question question : QuizReader.read(Input.intactText(source))) {
                offer(Analyzer.pose(question, options), source.name() + ":" + question.line(), output);
            }
            return ExitStatus.ANSWERED;
        }
        Exercise exercise = Analyzer.pose(source, options);
        return offer(exercise, source.name(), output)
                ? ExitStatus.ANSWERED
                : ExitStatus.PARTIAL.and(ExitStatus.of(exercise.prediction()));
    }

    private boolean offer(Exercise exercise, String name, CommandOutput output) {
        Phrase objection = objectionTo(exercise.prediction());
        if (objection == null) {
            exercises.add(exercise);
        } else {
            output.complain(Phrase.of("html.skipped", name, objection));
        }
        return objection == null;
    }

    private static @Nullable Phrase objectionTo(Prediction prediction) {
        if (prediction.verdict() == Prediction.Verdict.REJECTED) {
            return Phrase.of(
                    "html.skip-rejected", prediction.diagnostics().get(0).message());
        } else if (ExitStatus.of(prediction) == ExitStatus.PARTIAL) {
            return Phrase.of("html.skip-partial");
        }
        Set<String> texts = new HashSet<>();
        for (Order order : prediction.orders()) {
            List<OutputEntry> lines = WholeLines.of(order).output();
            if (order.end() == Ending.ENDLESS) {
                return Phrase.of("html.skip-endless");
            } else if (lines.size() > MOST_LINES) {
                return Phrase.of("html.skip-long", MOST_LINES);
            }
            lines.forEach(line -> texts.add(line.text()));
        }
        return texts.size() < 2 ? Phrase.of("html.skip-short") : null;
    }
}
