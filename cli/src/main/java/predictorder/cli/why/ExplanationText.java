package predictorder.cli.why;

import java.util.List;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Explanation;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Step;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.terminal.Screen;
import predictorder.cli.text.Retelling;

/** A {@code why} report for a terminal: the verdict, the rule that decides, then what led to each line. */
final class ExplanationText {
    /** A longer chain is shown by its two ends. */
    private static final int STEPS_AT_EACH_END = 6;

    private static final int NARROWEST_GUTTER = 10;

    private final Screen screen;
    private final Prediction prediction;
    private final Retelling retelling;

    ExplanationText(Screen screen, Prediction prediction) {
        this.screen = screen;
        this.prediction = prediction;
        this.retelling = new Retelling(screen);
    }

    void write(Explanation explanation) {
        String subject = screen.words(
                "verdict.subject", prediction.file(), prediction.runtime().title());
        screen.paragraph("", Color.BOLD, subject + explanation.reason());
        for (Explanation.Case found : explanation.cases()) {
            if (explanation.cases().size() > 1 || explanation.verdict() == Explanation.Verdict.UNDECIDED) {
                screen.heading(screen.words("verdict.other-order", found.order() + 1, found.text()));
                for (Condition condition : found.when()) {
                    screen.paragraph("  ", Color.DIM, screen.words("verdict.when", condition.text()));
                }
            }
            screen.blankLine();
            for (String reason : found.reasons()) {
                screen.paragraph("  ", Color.PLAIN, reason);
            }
            if (found.rule() != null) {
                screen.paragraph("  ", Color.DIM, screen.words("verdict.rule", found.rule()));
            }
            for (Explanation.Chain chain : found.chains()) {
                writeChain(chain);
            }
        }
    }

    private void writeChain(Explanation.Chain chain) {
        screen.blankLine();
        screen.paragraph("  ", Color.BOLD, screen.words("verdict.chain", SafeText.of(chain.printed(), 60)));
        List<Step> steps = chain.steps();
        int width = NARROWEST_GUTTER;
        for (Step step : steps) {
            width = Math.max(width, DisplayWidth.of(screen.gutter(step)) + 1);
        }
        int hidden = steps.size() - 2 * STEPS_AT_EACH_END;
        for (int i = 0; i < steps.size(); i++) {
            if (hidden < 2 || i < STEPS_AT_EACH_END || i >= STEPS_AT_EACH_END + hidden) {
                Step step = steps.get(i);
                String margin = "    " + DisplayWidth.pad(screen.gutter(step), width) + "│ ";
                String laterMargin = " ".repeat(DisplayWidth.of(margin) - 2) + "│ ";
                screen.paragraph(
                        margin,
                        laterMargin,
                        Color.DIM,
                        Color.PLAIN,
                        retelling.of(step, i == 0 ? null : steps.get(i - 1).added()));
            } else if (i == STEPS_AT_EACH_END) {
                screen.paragraph(" ".repeat(4 + width) + "│ ", Color.DIM, screen.words("verdict.more-steps", hidden));
            }
        }
    }
}
