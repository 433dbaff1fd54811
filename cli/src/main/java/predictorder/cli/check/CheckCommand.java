package predictorder.cli.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.CheckedBlock;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.cli.arguments.CommandArguments;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.command.Batch;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.FileJob;
import predictorder.cli.command.Input;
import predictorder.cli.command.Invocation;
import predictorder.cli.command.ProgressBar;
import predictorder.cli.command.UnreadableException;
import predictorder.cli.json.JsonReport;
import predictorder.cli.sheet.ClassSheet;
import predictorder.cli.terminal.CommandOutput;
import predictorder.grammar.quiz.Question;
import predictorder.grammar.quiz.QuizReader;

/** Judges the given answers to a program, or its own comments, or each answer in a quiz document. */
public final class CheckCommand implements FileJob {
    /** An answer from the command line, and the file that it came from. */
    private record Given(@Nullable String file, String text) {}

    private final Invocation invocation;
    private final List<Given> answers = new ArrayList<>();

    public CheckCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    public ExitStatus run() throws IOException {
        List<Input> inputs = invocation.inputs();
        CommandArguments arguments = invocation.arguments();
        if (Collections.frequency(arguments.values(Option.ANSWER_FILE), "-")
                        + Collections.frequency(arguments.values(Option.ANSWER_SHEET), "-")
                        + (arguments.operands().contains("-") ? 1 : 0)
                > 1) {
            throw new UsageException("cli.stdin-twice");
        }
        String sheet = arguments.value(Option.ANSWER_SHEET);
        if (sheet != null) {
            return checkSheet(sheet, inputs);
        } else if (arguments.has(Option.ANSWER_COLUMN) || invocation.format() == Format.CSV) {
            throw new UsageException(
                    "sheet.needed", arguments.has(Option.ANSWER_COLUMN) ? "--answer-column" : "--format csv");
        }
        boolean givesAnswers = arguments.has(Option.ANSWER) || arguments.has(Option.ANSWER_FILE);
        if (arguments.has(Option.EXCERPT) && !givesAnswers) {
            throw new UsageException("verdict.excerpt-needs-answer");
        }
        for (Input input : inputs) {
            if (givesAnswers && isDocument(input.name())) {
                throw new UsageException("verdict.document-has-answers", input.name());
            }
        }
        ExitStatus status = readAnswers();
        if (givesAnswers && answers.isEmpty()) {
            return status;
        }
        return status.and(Batch.run(invocation, inputs, this));
    }

    private ExitStatus checkSheet(String file, List<Input> inputs) throws IOException {
        CommandArguments arguments = invocation.arguments();
        for (Option other : List.of(Option.ANSWER, Option.ANSWER_FILE, Option.EXCERPT)) {
            if (arguments.has(other)) {
                throw new UsageException("cli.conflict", "--answer-sheet", other.longName());
            }
        }
        if (inputs.size() > 1
                || arguments.values(Option.ANSWER_SHEET).size() > 1
                || isDocument(inputs.get(0).name())) {
            throw new UsageException("sheet.one-program");
        }
        return Batch.run(invocation, inputs, (program, output) -> {
            ClassSheet sheet = ClassSheet.read(invocation.input(file), arguments.value(Option.ANSWER_COLUMN));
            ExitStatus status = ExitStatus.ANSWERED;
            for (Judgement judgement : new SheetCheck(invocation, sheet, program).report(output)) {
                status = status.and(isRejected(judgement) ? ExitStatus.BAD_INPUT : statusOf(judgement));
            }
            return status.and(silentRaces(() -> predict(program), output));
        });
    }

    private static boolean isRejected(Judgement judgement) {
        return judgement.prediction().verdict() == Prediction.Verdict.REJECTED
                && !judgement.verdict().accepts();
    }

    /** One missing file of a class's answers does not stop the rest. */
    private ExitStatus readAnswers() {
        ExitStatus status = ExitStatus.ANSWERED;
        for (String text : invocation.arguments().values(Option.ANSWER)) {
            answers.add(new Given(null, text));
        }
        for (String file : invocation.arguments().values(Option.ANSWER_FILE)) {
            try {
                Source answer = invocation.input(file).read();
                answers.add(new Given(answer.name(), Input.intactText(answer)));
            } catch (UnreadableException e) {
                invocation.output().complain(e.phrase());
                status = ExitStatus.BAD_INPUT;
            }
        }
        return status;
    }

    public static boolean isDocument(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return lowerCase.endsWith(".md") || lowerCase.endsWith(".markdown") || lowerCase.endsWith(".mdx");
    }

    @Override
    public ExitStatus report(Source source, CommandOutput output) throws IOException, UnreadableException {
        return isDocument(source.name())
                ? reportDocument(source, output)
                : reportProgram(source, output).and(silentRaces(() -> predict(source), output));
    }

    private Prediction predict(Source program) {
        return Analyzer.predict(program, invocation.options().withTracedOrder(Options.TRACE_NONE));
    }

    /** No answer covers a race that prints nothing. Finding one takes further runs, so it is sought only on request. */
    private ExitStatus silentRaces(Supplier<Prediction> predictor, CommandOutput output) throws IOException {
        ExitStatus status = ExitStatus.ANSWERED;
        if (invocation.arguments().has(Option.FAIL_ON_RACE)) {
            Prediction prediction = predictor.get();
            for (Diagnostic diagnostic : prediction.diagnostics()) {
                if (diagnostic.isSilentRace()) {
                    output.errorScreen().diagnostic(diagnostic, prediction.sources());
                    status = ExitStatus.FAILED;
                }
            }
        }
        return status;
    }

    private ExitStatus reportProgram(Source source, CommandOutput output) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Given answer : answers) {
            texts.add(answer.text());
        }
        ExitStatus status = ExitStatus.ANSWERED;
        Totals totals = new Totals();
        List<Judgement> judgements = invocation.arguments().has(Option.EXCERPT)
                ? Analyzer.checkExcerpts(source, invocation.options(), texts)
                : Analyzer.check(source, invocation.options(), texts);
        for (Judgement judgement : judgements) {
            String file = answers.isEmpty() ? null : answers.get(totals.all()).file();
            status = status.and(write(judgement, file, output));
            totals.add(judgement);
            if (answers.size() > 1 && invocation.format() == Format.TEXT) {
                output.screen().blankLine();
            }
        }
        if (answers.size() > 1 && invocation.format() == Format.TEXT) {
            new JudgementText(output.screen()).totals("verdict.answers", totals);
        }
        return status;
    }

    private ExitStatus write(Judgement judgement, @Nullable String answerFile, CommandOutput output)
            throws IOException {
        Prediction prediction = judgement.prediction();
        boolean isRejected = isRejected(judgement);
        if (invocation.format() == Format.JSON) {
            try (JsonReport report = new JsonReport(output.out(), prediction.file())) {
                report.json().writeStringField("answerFile", answerFile);
                new JudgementJson(report).judgement(judgement);
            }
        } else if (isRejected) {
            for (Diagnostic diagnostic : prediction.diagnostics()) {
                output.errorScreen().diagnostic(diagnostic, prediction.sources());
            }
        } else {
            new JudgementText(output.screen()).judgement(judgement, answerFile);
        }
        return isRejected ? ExitStatus.BAD_INPUT : statusOf(judgement);
    }

    private ExitStatus reportDocument(Source document, CommandOutput output) throws IOException, UnreadableException {
        List<Question> questions = QuizReader.read(Input.intactText(document));
        List<CheckedBlock> blocks = new ArrayList<>();
        Totals totals = new Totals();
        ExitStatus status = ExitStatus.ANSWERED;
        // The bar goes past the buffer in which a batch collects the report of each file.
        ProgressBar progress = ProgressBar.onTerminal(invocation.output());
        for (Question question : questions) {
            progress.show(blocks.size(), questions.size(), document.name());
            CheckedBlock block = Analyzer.check(question, invocation.options());
            progress.clear();
            blocks.add(block);
            Judgement judgement = block.judgement();
            totals.add(judgement);
            if (judgement != null) {
                status = status.and(statusOf(judgement))
                        .and(silentRaces(
                                () -> Analyzer.pose(question, invocation.options())
                                        .prediction(),
                                output));
            }
        }
        if (invocation.format() == Format.JSON) {
            try (JsonReport report = new JsonReport(output.out(), document.name())) {
                new JudgementJson(report).document(blocks, totals);
            }
        } else {
            new JudgementText(output.screen()).document(document.name(), blocks, totals);
        }
        long keysLeft = blocks.stream().filter(CheckedBlock::hasUnjudgedKey).count();
        boolean leavesTooMany = keysLeft >= blocks.size() - totals.skipped()
                || (keysLeft > 0 && invocation.arguments().has(Option.FAIL_ON_SKIP));
        return leavesTooMany ? status.and(ExitStatus.PARTIAL) : status;
    }

    private ExitStatus statusOf(Judgement judgement) {
        boolean failsOnRace = invocation.arguments().has(Option.FAIL_ON_RACE);
        return switch (judgement.verdict()) {
            case CORRECT -> ExitStatus.ANSWERED;
            case POSSIBLE -> {
                if (failsOnRace && judgement.prediction().certainty().reportsRace()) {
                    yield ExitStatus.FAILED;
                }
                yield failsOnRace && !judgement.prediction().certainty().rulesOutRace()
                        ? ExitStatus.PARTIAL
                        : ExitStatus.ANSWERED;
            }
            case WRONG -> ExitStatus.FAILED;
            case UNDECIDED -> ExitStatus.PARTIAL;
        };
    }
}
