package predictorder.cli.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.CheckedBlock;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.terminal.Screen;

/** A {@code check} report for a terminal: the verdict first, then how the answer was read, then what to learn. */
final class JudgementText {
    private static final int ENTRY_WIDTH = JudgementNotes.ENTRY_WIDTH;
    private static final int MOST_ROWS = 24;
    private static final String BLOCK_INDENT = "       ";

    private final Screen screen;

    JudgementText(Screen screen) {
        this.screen = screen;
    }

    void judgement(Judgement judgement, @Nullable String answerFile) {
        Prediction prediction = judgement.prediction();
        String subject = screen.words(
                "verdict.subject", prediction.file(), prediction.runtime().title());
        String title = answerFile == null ? subject : screen.words("verdict.answer-to", answerFile, subject);
        screen.line(screen.paint(Color.BOLD, SafeText.of(title)) + verdictWord(judgement.verdict(), 0));
        screen.paragraph("  ", Color.PLAIN, judgement.reason());
        table(judgement);
        details(judgement, "  ");
        for (Diagnostic diagnostic : prediction.diagnostics()) {
            if (judgement.verdict() == Verdict.UNDECIDED && diagnostic.severity() != Diagnostic.Severity.INFO) {
                screen.blankLine();
                screen.diagnostic(diagnostic, prediction.sources());
            }
        }
    }

    void document(String name, List<CheckedBlock> blocks, Totals totals) {
        screen.line(screen.paint(Color.BOLD, SafeText.of(name)));
        for (CheckedBlock block : blocks) {
            Judgement judgement = block.judgement();
            String verdict = judgement == null
                    ? screen.paint(Color.DIM, DisplayWidth.pad(screen.words("verdict.skipped"), 10))
                    : verdictWord(judgement.verdict(), 10);
            String about =
                    judgement == null ? "" : judgement.prediction().runtime().title();
            String row = DisplayWidth.padLeft(Integer.toString(block.line()), 5) + "  " + verdict
                    + DisplayWidth.pad(SafeText.of(block.heading(), ENTRY_WIDTH), ENTRY_WIDTH + 2);
            screen.line(about.isEmpty() ? row.stripTrailing() : row + screen.paint(Color.DIM, about));
            if (block.skipped() != null) {
                Color color = block.hasUnjudgedKey() ? Color.YELLOW : Color.DIM;
                screen.paragraph(
                        BLOCK_INDENT, color, SafeText.of(block.skipped().reason()));
            }
            boolean keyHolds = judgement != null && judgement.verdict().accepts();
            if (!block.optionsThatHold().isEmpty() && !keyHolds) {
                screen.paragraph(
                        BLOCK_INDENT,
                        Color.PLAIN,
                        screen.words("verdict.option-holds", String.join(", ", block.optionsThatHold())));
            }
            if (judgement != null && judgement.verdict() != Verdict.CORRECT) {
                screen.paragraph(BLOCK_INDENT, Color.PLAIN, judgement.reason());
                details(judgement, BLOCK_INDENT);
            }
        }
        screen.blankLine();
        totals("verdict.blocks", totals);
        List<String> keysLeft = blocks.stream()
                .filter(CheckedBlock::hasUnjudgedKey)
                .map(block -> Integer.toString(block.line()))
                .toList();
        if (!keysLeft.isEmpty()) {
            String lines = String.join(screen.words("verdict.comma"), keysLeft);
            screen.paragraph("", Color.YELLOW, screen.words("verdict.keys-left", lines));
        } else if (totals.skipped() == totals.all()) {
            screen.paragraph("", Color.YELLOW, screen.words("verdict.nothing-judged"));
        }
    }

    void totals(String key, Totals totals) {
        screen.paragraph(
                "",
                Color.BOLD,
                screen.words(
                        key,
                        Phrase.of(key + (totals.all() == 1 ? "-one" : "-many"), totals.all()),
                        totals.of(Verdict.CORRECT),
                        totals.of(Verdict.POSSIBLE),
                        totals.of(Verdict.WRONG),
                        totals.of(Verdict.UNDECIDED),
                        totals.skipped()));
    }

    String verdictWord(Verdict verdict, int columns) {
        Color color = switch (verdict) {
            case CORRECT, POSSIBLE -> Color.GREEN;
            case WRONG -> Color.RED;
            case UNDECIDED -> Color.YELLOW;
        };
        return screen.paint(
                color, DisplayWidth.pad(screen.words("verdict." + verdict.name().toLowerCase(Locale.ROOT)), columns));
    }

    /** The answer as it was read, beside the output. A long one is shown around its first mistake. */
    private void table(Judgement judgement) {
        List<String> written = new ArrayList<>();
        List<String> printed = new ArrayList<>();
        for (Judgement.Entry entry : judgement.reading()) {
            written.add(SafeText.of(entry.written(), ENTRY_WIDTH));
            if (entry.printed() != null) {
                printed.add(entry.printed());
            }
        }
        int agreed = printed.size();
        printed.addAll(judgement.unanswered());
        int rows = Math.max(written.size(), printed.size());
        if (written.isEmpty()) {
            return;
        }
        int first = agreed < rows ? Math.max(0, Math.min(agreed - MOST_ROWS / 2, rows - MOST_ROWS)) : 0;
        int last = Math.min(rows, first + MOST_ROWS);
        int width = DisplayWidth.of(screen.words("verdict.column-answer"));
        for (int i = first; i < Math.min(last, written.size()); i++) {
            width = Math.max(width, DisplayWidth.of(written.get(i)));
        }
        screen.blankLine();
        screen.line(screen.paint(
                Color.DIM,
                "       " + DisplayWidth.pad(screen.words("verdict.column-answer"), width + 3)
                        + screen.words("verdict.column-output")));
        for (int i = first; i < last; i++) {
            String row = DisplayWidth.pad(i < written.size() ? written.get(i) : "", width + 3)
                    + (i < printed.size() ? SafeText.of(printed.get(i), ENTRY_WIDTH) : "");
            boolean isMistake = i == agreed && judgement.mistake() != null;
            String number = DisplayWidth.padLeft((isMistake ? "✗ " : "") + (i + 1), 5);
            screen.line(screen.paint(isMistake ? Color.RED : Color.PLAIN, (number + "  " + row).stripTrailing()));
        }
        if (last < rows) {
            screen.line(screen.paint(Color.DIM, "       " + screen.words("verdict.more-rows", rows - last)));
        }
    }

    private void details(Judgement judgement, String indent) {
        List<String> paragraphs = new JudgementNotes(screen.wording()).paragraphs(judgement);
        if (!paragraphs.isEmpty() && !indent.equals(BLOCK_INDENT)) {
            screen.blankLine();
        }
        for (String paragraph : paragraphs) {
            screen.paragraph(indent, Color.PLAIN, paragraph);
        }
    }
}
