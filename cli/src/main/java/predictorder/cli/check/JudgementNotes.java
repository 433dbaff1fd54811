package predictorder.cli.check;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Wording;
import predictorder.cli.terminal.SafeText;

/** What there is to learn from a verdict, in sentences. */
public final class JudgementNotes {
    static final int ENTRY_WIDTH = 40;
    private static final int MOST_OTHER_ORDERS = 6;
    private static final int MOST_CONDITIONS = 8;

    private final Wording wording;

    public JudgementNotes(Wording wording) {
        this.wording = wording;
    }

    public List<String> paragraphs(Judgement judgement) {
        List<String> paragraphs = new ArrayList<>();
        Judgement.Mistake mistake = judgement.mistake();
        if (mistake != null) {
            paragraphs.add(describe("verdict", mistake));
            paragraphs.addAll(reasons(mistake));
        }
        addHoldsOn(judgement, paragraphs);
        if (judgement.respelled()) {
            paragraphs.add(wording.text("verdict.respelled"));
        }
        if (judgement.race()) {
            paragraphs.add(wording.text("verdict.race"));
        }
        paragraphs.addAll(judgement.notes());
        if (judgement.verdict() == Verdict.POSSIBLE) {
            addConditions(judgement, paragraphs);
            addOtherOrders(judgement, paragraphs);
        }
        return paragraphs;
    }

    List<String> reasons(Judgement.Mistake mistake) {
        List<String> reasons = new ArrayList<>(mistake.reasons());
        if (mistake.rule() != null) {
            reasons.add(wording.text("verdict.rule", mistake.rule()));
        }
        return reasons;
    }

    /** In the words of one wording file: a sheet has shorter ones. */
    String describe(String topic, Judgement.Mistake mistake) {
        String key =
                topic + (mistake.found() == null ? ".stops" : mistake.expected() == null ? ".goes-on" : ".differs");
        return wording.text(key, mistake.index() + 1, quoted(mistake.found()), quoted(mistake.expected()));
    }

    private static String quoted(@Nullable String text) {
        return text == null ? "" : SafeText.of(text, ENTRY_WIDTH);
    }

    private void addHoldsOn(Judgement judgement, List<String> paragraphs) {
        List<String> runtimes = new ArrayList<>();
        for (Judgement.Setting setting : judgement.holdsOn()) {
            Prediction prediction = judgement.prediction();
            if (!setting.runtime().isNode()
                    || !prediction.runtime().isNode()
                    || setting.entry() == prediction.entry()) {
                runtimes.add(setting.runtime().title());
            } else {
                paragraphs.add(wording.text(
                        setting.entry() == EntryKind.MODULE ? "verdict.holds-in-module" : "verdict.holds-in-commonjs",
                        setting.runtime().title()));
            }
        }
        if (!runtimes.isEmpty()) {
            paragraphs.add(wording.text("verdict.holds-on", String.join(wording.text("verdict.comma"), runtimes)));
        }
    }

    /** An order that was found for this answer stands last, and has no number in the program's own report. */
    private void addConditions(Judgement judgement, List<String> paragraphs) {
        Prediction prediction = judgement.prediction();
        int index = judgement.order();
        if (prediction.orders().size() == 1) {
            return;
        }
        boolean isListed =
                prediction.allOrdersListed() || index < prediction.orders().size() - 1;
        List<Condition> conditions = prediction.orders().get(index).when();
        String name = isListed ? wording.text("verdict.given-order", index + 1) : wording.text("verdict.found-order");
        paragraphs.add(wording.text(conditions.isEmpty() ? "verdict.usual-order" : "verdict.comes-about", name));
        for (int i = 0; i < Math.min(conditions.size(), MOST_CONDITIONS); i++) {
            paragraphs.add("- " + SafeText.of(conditions.get(i).text()));
        }
        if (conditions.size() > MOST_CONDITIONS) {
            paragraphs.add(wording.text("verdict.more-conditions", conditions.size() - MOST_CONDITIONS));
        }
    }

    /** Each from the line where it parts from the order that the answer gives. */
    private void addOtherOrders(Judgement judgement, List<String> paragraphs) {
        List<Order> orders = judgement.prediction().orders();
        List<OutputEntry> given = orders.get(judgement.order()).output();
        for (int i = 0; i < Math.min(orders.size(), MOST_OTHER_ORDERS + 1); i++) {
            List<OutputEntry> output = orders.get(i).output();
            int shared = 0;
            while (shared < Math.min(given.size(), output.size())
                    && given.get(shared).text().equals(output.get(shared).text())) {
                shared++;
            }
            StringJoiner lines = new StringJoiner(", ", shared > 0 ? "… " : "", output.size() > shared + 6 ? " …" : "");
            for (OutputEntry entry : output.subList(shared, Math.min(output.size(), shared + 6))) {
                lines.add(quoted(entry.text()));
            }
            if (i != judgement.order()) {
                paragraphs.add(wording.text("verdict.other-order", i + 1, lines.toString()));
            }
        }
        if (orders.size() > MOST_OTHER_ORDERS + 1) {
            paragraphs.add(wording.text("verdict.more-orders"));
        }
    }
}
