package predictorder.analyzer.explain.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.loop.LoopChange;
import predictorder.analyzer.node.modules.LoaderChange;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.report.VersionChange;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.value.LanguageChange;

/** Names the rule that makes two runs diverge. A rule is named only if the events of the runs show it at work. */
final class ChangedRule {
    private static final Pattern MISSING_API = Pattern.compile(
            "\\b\\w{0,20}Error\\b.{0,200}(is not (a function|a constructor|defined)|Cannot find module '.*'|No such built-in)");

    private final Divergence.Branch a;
    private final Divergence.Branch b;
    private final int entry;

    /** The first callbacks that differ, one from each run; a run that has ended has none. */
    private final List<Event> firstDiffering = new ArrayList<>();

    private ChangedRule(Divergence.Branch a, Divergence.Branch b, int entry) {
        this.a = a.withEvents();
        this.b = b.withEvents();
        this.entry = entry;
        List<Event> first = this.a.callbacksUpTo(entry);
        List<Event> second = this.b.callbacksUpTo(entry);
        int index = SettingOrders.sharedLength(this.a.identify(first), this.b.identify(second));
        for (List<Event> callbacks : List.of(first, second)) {
            if (index < callbacks.size()) {
                firstDiffering.add(callbacks.get(index));
            }
        }
    }

    /** For runs on two adjacent majors of Node. */
    static Phrase betweenMajors(Divergence.Branch older, Divergence.Branch newer, int entry) {
        return new ChangedRule(older, newer, entry).ofMajor();
    }

    static Phrase betweenFormats(Divergence.Branch commonJs, Divergence.Branch module, int entry) {
        return new ChangedRule(commonJs, module, entry).ofFormat();
    }

    static Phrase betweenHosts(Divergence divergence) {
        return new ChangedRule(divergence.own(), divergence.other(), divergence.entry()).ofHost();
    }

    private Phrase ofMajor() {
        int major = b.setting().runtime().major();
        Event syntax = a.firstEvent("modules.newer-syntax");
        if (syntax != null) {
            return Phrase.of(
                    "compare.syntax", major, syntax.reason().arguments().get(0));
        }
        for (Divergence.Branch branch : List.of(a, b)) {
            String error = missingApi(branch);
            if (error != null) {
                return Phrase.of(branch == a ? "compare.api-added" : "compare.api-removed", major, error);
            }
        }
        String ofLoading = loadingRule();
        String rule = ofLoading != null ? ofLoading : loopRule();
        if (rule != null) {
            return Phrase.of("compare." + rule, major);
        }
        if (firstDiffering.isEmpty()
                && (isStandardError(a) || isStandardError(b))
                && !isOneCall()
                && !crashes(a)
                && !crashes(b)) {
            return Phrase.of("compare.standard-error", major);
        }
        return Phrase.of(isOneCall() ? "compare.value-changed" : "compare.other-change", major);
    }

    private @Nullable String loadingRule() {
        if (a.logs("modules.not-detected") != b.logs("modules.not-detected")
                || a.setting().entry() != b.setting().entry()) {
            return differIn(LoaderChange.ES_MODULES) ? "modules-added" : "module-detection";
        }
        if (a.logs("modules.required") != b.logs("modules.required") && differIn(LoaderChange.REQUIRE_OF_ES_MODULES)) {
            return "require-module";
        }
        if (b.logs("modules.entry-synchronous")
                && !a.logs("modules.entry-synchronous")
                && divergeIn(Queues.MICROTASK)) {
            return crashes(b) && !divergeIn(Queues.NEXT_TICK) ? "entry-throws" : "entry-synchronous";
        }
        if (a.logs("modules.entry-in-poll") != b.logs("modules.entry-in-poll")
                && divergeIn(Queues.TIMERS, Queues.CHECK)) {
            return "entry-before-loop";
        }
        if (count(a, "modules.loader-step") != count(b, "modules.loader-step")) {
            return differIn(LoaderChange.ES_MODULES) ? "modules-added" : "import-timing";
        }
        return null;
    }

    private @Nullable String loopRule() {
        boolean drains = divergeIn(Queues.MICROTASK) || divergeIn(Queues.NEXT_TICK);
        if (differIn(LoopChange.FATAL_REJECTIONS) && a.logs("process.rejection-warns")) {
            return "rejection-fatal";
        }
        if (differIn(LanguageChange.FAST_AWAIT) && a.logs("language.await-wraps")) {
            return "await-cost";
        }
        if (differIn(LoopChange.DRAIN_AFTER_EACH_CALLBACK) && (divergeIn(Queues.TIMERS) || divergeIn(Queues.CHECK))) {
            return drains ? "drain-between-callbacks" : "timer-lists";
        }
        if (!roundTrips(a).equals(roundTrips(b)) && divergeIn(Queues.POLL)) {
            return "round-trips";
        }
        if (differIn(LoopChange.SINGLE_TIMERS_PASS) && divergeIn(Queues.TIMERS) && !drains) {
            return "timers-phase-repeats";
        }
        if (differIn(LoopChange.TIMERS_END_THE_TURN) && a.logs("nodeloop.unreferenced") && !drains) {
            return "liveness";
        }
        if (differIn(LoopChange.PENDING_AFTER_POLL) && divergeIn(Queues.PENDING)) {
            return "pending-after-poll";
        }
        if (firstDiffering.stream()
                .anyMatch(callback -> Divergence.label(callback).matches("(io|stream)\\..*"))) {
            return "stream-steps";
        }
        boolean delegates = a.setting().analysis().sources().entry().text().matches("(?s).*\\byield\\s*\\*.*");
        return differIn(LanguageChange.FAST_ASYNC_DELEGATION) && divergeIn(Queues.MICROTASK) && delegates
                ? "yield-delegation"
                : null;
    }

    private Phrase ofFormat() {
        if (a.logs("modules.not-detected")) {
            return Phrase.of("compare.module-syntax");
        }
        Printed inModule = b.printedAt(entry);
        boolean fromMicrotask = inModule != null
                && inModule.stream() == Stream.STDOUT
                && inModule.queue().equals(Queues.MICROTASK);
        if (divergeIn(Queues.NEXT_TICK) && (divergeIn(Queues.MICROTASK) || fromMicrotask)) {
            return Phrase.of("compare.module-microtask");
        }
        String error = crashAtDivergence(b);
        if (error != null) {
            return Phrase.of("compare.module-throws", error);
        }
        if (b.logs("modules.entry-in-poll") && divergeIn(Queues.TIMERS)) {
            return Phrase.of("compare.module-in-poll");
        }
        if (crashAtDivergence(a) != null && divergeIn(Queues.MICROTASK)) {
            return Phrase.of("compare.module-fails-later");
        }
        return Phrase.of(isOneCall() ? "compare.module-value" : "compare.module-other");
    }

    private Phrase ofHost() {
        for (Divergence.Branch branch : List.of(a, b)) {
            String error = missingApi(branch);
            if (error != null) {
                return Phrase.of("compare.host-api", branch.setting().runtime().title(), error);
            }
        }
        Divergence.Branch node = a.setting().runtime().isNode() ? a : b;
        if (!node.setting().runtime().isNode()) {
            return Phrase.of(isOneCall() ? "compare.host-text" : "compare.browsers-differ");
        }
        if (crashes(node) && entry >= node.outcome().output().size() - 1) {
            return Phrase.of("compare.host-crash");
        }
        if (isOneCall()) {
            return Phrase.of("compare.host-text");
        }
        if (!a.isTextbook()
                && a.outcome().conditions().stream().anyMatch(when -> when.kind() == Condition.Kind.TIMING)) {
            return Phrase.of(
                    "compare.host-race",
                    a.setting().runtime().title(),
                    b.setting().runtime().title());
        }
        boolean ofTimeouts = divergeIn(Queues.TIMERS, Queues.TIMERS)
                && firstDiffering.stream()
                        .allMatch(callback -> Divergence.label(callback).endsWith("timeout"))
                && node.printedAt(entry) != null;
        return Phrase.of(ofTimeouts ? "compare.host-timers" : "compare.host-other");
    }

    /** Whether just one of the two runtimes has the change. */
    private boolean differIn(VersionChange change) {
        return a.setting().runtime().has(change) != b.setting().runtime().has(change);
    }

    /** Whether the runs diverge at callbacks of these queues. */
    private boolean divergeIn(String... queues) {
        List<String> found =
                new ArrayList<>(firstDiffering.stream().map(Event::queue).toList());
        return Arrays.stream(queues).allMatch(found::remove);
    }

    /** Whether one and the same call prints different text. */
    private boolean isOneCall() {
        Printed first = a.printedAt(entry);
        Printed second = b.printedAt(entry);
        return first != null && second != null && firstDiffering.isEmpty() && Objects.equals(first.at(), second.at());
    }

    /** The error that the run reports where they diverge, if that says that something does not exist. */
    private @Nullable String missingApi(Divergence.Branch branch) {
        Printed printed = branch.printedAt(entry);
        Matcher error =
                MISSING_API.matcher(printed != null && isStandardError(branch) ? Marks.shown(printed.text()) : "");
        return error.find() ? Marks.excerpt(error.group()) : null;
    }

    /** The uncaught error, if that is what the run prints where they diverge. */
    private @Nullable String crashAtDivergence(Divergence.Branch branch) {
        Printed printed = branch.printedAt(entry);
        return printed != null
                        && crashes(branch)
                        && entry == branch.outcome().output().size() - 1
                ? Marks.excerpt(printed.text()
                        .replace("Uncaught ", "")
                        .lines()
                        .findFirst()
                        .orElse(""))
                : null;
    }

    private static boolean crashes(Divergence.Branch branch) {
        return branch.outcome().ending() == Ending.CRASHED;
    }

    private boolean isStandardError(Divergence.Branch branch) {
        Printed printed = branch.printedAt(entry);
        return printed != null && printed.stream() == Stream.STDERR;
    }

    private static long count(Divergence.Branch branch, String rule) {
        return branch.outcome().events().stream()
                .filter(event -> event.reason().key().equals(rule))
                .count();
    }

    private static Set<Object> roundTrips(Divergence.Branch branch) {
        Set<Object> counts = new HashSet<>();
        for (Event event : branch.outcome().events()) {
            if (event.reason().key().equals("nodeloop.request-round-trips")) {
                counts.add(event.reason().arguments().get(2));
            }
        }
        return counts;
    }
}
