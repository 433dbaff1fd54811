package predictorder.cli.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Prediction;
import predictorder.cli.check.SheetCheck.Row;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.terminal.Screen;

/** A class sheet for a terminal: a verdict for each row, then the mistakes that most students made. */
final class SheetText {
    private static final int STUDENT_WIDTH = 24;
    private static final int MOST_MISTAKES = 5;

    private final Screen screen;
    private final JudgementText judgements;
    private final JudgementNotes notes;

    SheetText(Screen screen) {
        this.screen = screen;
        this.judgements = new JudgementText(screen);
        this.notes = new JudgementNotes(screen.wording());
    }

    void sheet(String name, String column, List<Row> rows) {
        Prediction prediction = rows.get(0).judgement().prediction();
        screen.line(
                screen.paint(Color.BOLD, SafeText.of(screen.words("sheet.title", name, column, prediction.file()))));
        int width = 0;
        for (Row row : rows) {
            width = Math.max(width, DisplayWidth.of(SafeText.of(row.student(), STUDENT_WIDTH)));
        }
        Totals totals = new Totals();
        for (Row row : rows) {
            totals.add(row.judgement());
            String start = DisplayWidth.padLeft(Integer.toString(row.number()), 5) + "  "
                    + DisplayWidth.pad(SafeText.of(row.student(), STUDENT_WIDTH), width + 2);
            String remark = SafeText.of(remark(row.judgement()), Screen.WIDTH - DisplayWidth.of(start) - 10);
            screen.line(start + judgements.verdictWord(row.judgement().verdict(), remark.isEmpty() ? 0 : 10) + remark);
        }
        screen.blankLine();
        judgements.totals("verdict.answers", totals);
        commonMistakes(rows);
    }

    /** What a teacher needs beside the verdict. Empty for an answer that is simply right. */
    String remark(Judgement judgement) {
        Judgement.Mistake mistake = judgement.mistake();
        if (judgement.verdict().accepts()) {
            return String.join(" ", judgement.notes());
        }
        return mistake == null ? judgement.reason() : notes.describe("sheet", mistake);
    }

    private void commonMistakes(List<Row> rows) {
        Map<String, List<Judgement>> alike = new LinkedHashMap<>();
        for (Row row : rows) {
            if (row.judgement().verdict() == Judgement.Verdict.WRONG) {
                alike.computeIfAbsent(remark(row.judgement()), remark -> new ArrayList<>())
                        .add(row.judgement());
            }
        }
        if (alike.isEmpty()) {
            return;
        }
        List<List<Judgement>> groups = new ArrayList<>(alike.values());
        groups.sort(Comparator.comparingInt(group -> -group.size()));
        screen.heading(screen.words("sheet.common-mistakes"));
        for (List<Judgement> group : groups.subList(0, Math.min(groups.size(), MOST_MISTAKES))) {
            String count = DisplayWidth.padLeft(group.size() + "×", 5) + "  ";
            String indent = " ".repeat(DisplayWidth.of(count));
            screen.paragraph(count, indent, Color.BOLD, Color.PLAIN, remark(group.get(0)));
            Judgement.Mistake mistake = group.get(0).mistake();
            for (String reason : mistake == null ? List.<String>of() : notes.reasons(mistake)) {
                screen.paragraph(indent, Color.DIM, reason);
            }
        }
    }
}
