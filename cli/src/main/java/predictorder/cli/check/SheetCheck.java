package predictorder.cli.check;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.cli.arguments.Option;
import predictorder.cli.command.Invocation;
import predictorder.cli.json.JsonReport;
import predictorder.cli.sheet.AnswerColumn;
import predictorder.cli.sheet.ClassSheet;
import predictorder.cli.terminal.CommandOutput;

/** Judges each row of a class sheet against one program. */
final class SheetCheck {
    /** A student's row, numbered as in a spreadsheet. */
    record Row(int number, String student, Judgement judgement) {}

    private final Invocation invocation;
    private final ClassSheet sheet;
    private final Source program;
    /** Many students give the same text. */
    private final Map<String, Judgement> judged = new HashMap<>();

    SheetCheck(Invocation invocation, ClassSheet sheet, Source program) {
        this.invocation = invocation;
        this.sheet = sheet;
        this.program = program;
    }

    /** Writes the report, and returns the judgement of each row. */
    List<Judgement> report(CommandOutput output) throws IOException {
        int column = answerColumn();
        List<Row> rows = rows(column);
        List<Judgement> judgements = rows.stream().map(Row::judgement).toList();
        Prediction prediction = judgements.get(0).prediction();
        if (prediction.verdict() == Prediction.Verdict.REJECTED) {
            for (Diagnostic diagnostic : prediction.diagnostics()) {
                output.errorScreen().diagnostic(diagnostic, prediction.sources());
            }
        }
        switch (invocation.format()) {
            case JSON -> writeJson(rows, output);
            case CSV -> writeCsv(rows, output);
            default ->
                new SheetText(output.screen())
                        .sheet(sheet.name(), sheet.headers().get(column), rows);
        }
        return judgements;
    }

    private int answerColumn() {
        String name = invocation.arguments().value(Option.ANSWER_COLUMN);
        if (name != null) {
            return AnswerColumn.named(sheet, name);
        }
        judge(AnswerColumn.sample(sheet));
        return AnswerColumn.found(sheet, cell -> looksLikeOutput(judgementOf(cell)));
    }

    /** A lone number or a date is a wrong answer too, so a wrong one must name two of the printed lines. */
    private static boolean looksLikeOutput(Judgement judgement) {
        long lines = judgement.reading().stream()
                .filter(entry ->
                        entry.printed() != null || judgement.unanswered().contains(entry.written()))
                .count();
        return judgement.verdict().accepts()
                || (judgement.verdict() == Judgement.Verdict.WRONG
                        && lines >= 2
                        && 2 * lines > judgement.reading().size());
    }

    private List<Row> rows(int column) {
        List<Integer> indexes = sheet.studentRows();
        judge(indexes.stream().map(row -> sheet.cell(row, column)).toList());
        int students = sheet.studentColumn(column);
        return indexes.stream()
                .map(row -> new Row(row + 1, sheet.cell(row, students).strip(), judgementOf(sheet.cell(row, column))))
                .toList();
    }

    private void judge(Collection<String> cells) {
        List<String> texts = cells.stream()
                .distinct()
                .filter(cell -> !judged.containsKey(cell))
                .toList();
        if (!texts.isEmpty()) {
            List<Judgement> judgements = Analyzer.check(program, invocation.options(), texts);
            for (int i = 0; i < texts.size(); i++) {
                judged.put(texts.get(i), judgements.get(i));
            }
        }
    }

    private Judgement judgementOf(String cell) {
        return Objects.requireNonNull(judged.get(cell));
    }

    private void writeJson(List<Row> rows, CommandOutput output) throws IOException {
        for (Row row : rows) {
            try (JsonReport report = new JsonReport(output.out(), program.name())) {
                report.json().writeStringField("answerFile", sheet.name());
                report.json().writeNumberField("row", row.number());
                report.json().writeStringField("student", row.student());
                new JudgementJson(report).judgement(row.judgement());
            }
        }
    }

    private void writeCsv(List<Row> rows, CommandOutput output) throws IOException {
        SheetText text = new SheetText(output.screen());
        Map<Integer, List<String>> marks = new HashMap<>();
        for (Row row : rows) {
            String verdict = row.judgement().verdict().name().toLowerCase(Locale.ROOT);
            marks.put(row.number() - 1, List.of(verdict, text.remark(row.judgement())));
        }
        sheet.marked(marks).write(output.out());
    }
}
