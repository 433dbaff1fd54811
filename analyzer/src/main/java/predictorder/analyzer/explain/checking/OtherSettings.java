package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Setting;
import predictorder.grammar.answer.Answer;

/** Looks for the runtimes, and the kind of module, in which a wrong answer would be right. */
final class OtherSettings {
    /** The majors around each change that quizzes notice: ticks between timers, await, unhandled rejections. */
    private static final List<JsRuntime> RUNTIMES = List.of(
            JsRuntime.node(10),
            JsRuntime.node(11),
            JsRuntime.node(12),
            JsRuntime.node(14),
            JsRuntime.node(18),
            JsRuntime.NODE,
            JsRuntime.CHROME,
            JsRuntime.FIREFOX);
    /** The last long-term release that starts every ES module inside a microtask. */
    private static final JsRuntime MODULES_IN_A_MICROTASK = JsRuntime.node(24);

    private final Answer asWritten;
    /** The same entry by entry, for an answer that was put together from comments or cut from a longer one. */
    private final Answer asRead;

    private final List<Setting> settings = new ArrayList<>();

    private OtherSettings(List<Judgement.Entry> reading, String text) {
        asWritten = Answer.read(text);
        asRead = Answer.ofLines(reading.stream().map(Judgement.Entry::written).toList());
    }

    static List<Setting> where(Subject judged, List<Judgement.Entry> reading, String text) {
        OtherSettings search = new OtherSettings(reading, text);
        JsRuntime own = judged.prediction().runtime();
        for (JsRuntime runtime : RUNTIMES) {
            if (!runtime.id().equals(own.id())) {
                search.tryOn(judged.glanceAt(runtime, null));
            }
        }
        if (own.isNode()) {
            boolean isModule = judged.prediction().entry() == EntryKind.MODULE;
            search.tryOn(judged.glanceAt(own, isModule ? EntryKind.COMMONJS : EntryKind.MODULE));
            if (search.settings.isEmpty() && !isModule && own.major() > MODULES_IN_A_MICROTASK.major()) {
                search.tryOn(judged.glanceAt(MODULES_IN_A_MICROTASK, EntryKind.MODULE));
            }
        }
        return search.settings;
    }

    private void tryOn(Subject other) {
        boolean runsThere = !other.study().isRejected() && !other.study().isFragment();
        if (runsThere
                && (Judge.ruleOn(other, asWritten).verdict().accepts()
                        || Judge.ruleOn(other, asRead).verdict().accepts())) {
            settings.add(
                    new Setting(other.prediction().runtime(), other.prediction().entry()));
        }
    }
}
