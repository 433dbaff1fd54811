package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.HostDependence;
import predictorder.analyzer.explore.Analysis;
import predictorder.analyzer.explore.HostHints;
import predictorder.analyzer.node.loop.LoopChange;
import predictorder.analyzer.node.modules.LoaderChange;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Setting;
import predictorder.grammar.answer.Answer;

/**
 * Looks for the runtimes, and the kind of module, in which a wrong answer would be right. Each try is an analysis of
 * its own, so it tries only those that differ in something that the program uses.
 */
final class OtherSettings {
    /** The major in which ticks and microtasks run between two timers, but await still wraps a promise. */
    private static final JsRuntime DRAINS_BETWEEN_TIMERS =
            JsRuntime.node(LoopChange.DRAIN_AFTER_EACH_CALLBACK.firstMajor());

    private static final JsRuntime LAST_TO_SURVIVE_A_REJECTION =
            JsRuntime.node(LoopChange.FATAL_REJECTIONS.firstMajor() - 1);
    /** The last long-term release that starts every ES module inside a microtask. */
    private static final JsRuntime MODULES_IN_A_MICROTASK =
            JsRuntime.node(LoaderChange.SYNCHRONOUS_ENTRY.firstMajor() - 2);

    private final Ruling ruling;
    private final CheckedProgram judged;
    private final JsRuntime own;
    private final Answer asWritten;
    /** The same entry by entry, for an answer that was put together from comments or cut from a longer one. */
    private final Answer asRead;

    private final List<Setting> settings = new ArrayList<>();

    OtherSettings(Ruling ruling, List<Judgement.Entry> reading, String text) {
        this.ruling = ruling;
        this.judged = ruling.checked();
        this.own = judged.prediction().runtime();
        this.asWritten = Answer.read(text);
        List<String> entries = new ArrayList<>();
        for (Judgement.Entry entry : reading) {
            entries.add(entry.written());
        }
        this.asRead = Answer.ofLines(entries);
    }

    List<Setting> find() {
        Analysis analysis = judged.explored().analysis();
        HostHints hints = HostHints.of(analysis.sources(), analysis.options());
        if (own.isNode() || !hints.browser()) {
            tryNodeVersions();
        }
        if (!own.isNode()) {
            tryOn(
                    own.family() == JsRuntime.Family.CHROME ? JsRuntime.FIREFOX : JsRuntime.CHROME,
                    null,
                    ruling.mayHoldOnOtherHost() || hints.browser());
        } else if (tryOn(JsRuntime.CHROME, null, ruling.mayHoldOnOtherHost() && !hints.node())) {
            tryOn(JsRuntime.FIREFOX, null, true);
        }
        if (own.isNode()) {
            tryOtherKindOfModule();
        }
        return settings;
    }

    private void tryNodeVersions() {
        boolean awaits = mentions("await");
        tryOn(JsRuntime.node(JsRuntime.OLDEST_NODE), null, awaits || mentions("setTimeout") || mentions("setI"));
        tryOn(DRAINS_BETWEEN_TIMERS, null, awaits);
        tryOn(LAST_TO_SURVIVE_A_REJECTION, null, HostDependence.reportsError(judged.explored()));
        tryOn(JsRuntime.NODE, null, own.isNode() || ruling.mayHoldOnOtherHost());
    }

    private void tryOtherKindOfModule() {
        boolean isModule = judged.prediction().entry() == EntryKind.MODULE;
        boolean matters = mentions("nextTick") || mentions("setImmediate") || mentions("this");
        tryOn(own, isModule ? EntryKind.COMMONJS : EntryKind.MODULE, matters);
        boolean isNewer = own.isNewerThan(MODULES_IN_A_MICROTASK);
        tryOn(MODULES_IN_A_MICROTASK, EntryKind.MODULE, matters && isNewer && settings.isEmpty());
    }

    private boolean mentions(String word) {
        return judged.explored().analysis().sources().entry().text().contains(word);
    }

    /** Returns whether the answer holds there. */
    private boolean tryOn(JsRuntime runtime, @Nullable EntryKind entry, boolean isWorthTrying) {
        if (!isWorthTrying || (entry == null && runtime.id().equals(own.id()))) {
            return false;
        }
        CheckedProgram other = judged.glanceAt(runtime, entry);
        boolean holds = !other.explored().isRejected()
                && !other.explored().isFragment()
                && (Judge.ruleOn(other, asWritten).holds()
                        || Judge.ruleOn(other, asRead).holds());
        if (holds) {
            settings.add(new Setting(runtime, other.prediction().entry()));
        }
        return holds;
    }
}
