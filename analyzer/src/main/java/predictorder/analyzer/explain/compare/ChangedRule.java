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
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Queues;

/** Names the rule that makes two runs part. A rule is named only if the events of the runs show it at work. */
final class ChangedRule {
    private static final Pattern MISSING_API = Pattern.compile(
            "\\b\\w{0,20}Error\\b.{0,200}(is not (a function|a constructor|defined)|Cannot find module '.*'|No such built-in)");

    private final Divergence.Branch a;
    private final Divergence.Branch b;
    private final int entry;

    /** The first callbacks that differ, one from each run; a run that has ended has none. */
    private final List<Event> parting = new ArrayList<>();

    private ChangedRule(Divergence.Branch a, Divergence.Branch b, int entry) {
        this.a = a.withEvents();
        this.b = b.withEvents();
        this.entry = entry;
        List<Event> first = this.a.callbacksUpTo(entry);
        List<Event> second = this.b.callbacksUpTo(entry);
        int index = SettingOrders.sharedLength(this.a.identify(first), this.b.identify(second));
        for (List<Event> callbacks : List.of(first, second)) {
            if (index < callbacks.size()) {
                parting.add(callbacks.get(index));
            }
        }
    }

    /** For runs on two adjacent majors of Node. */
    static Phrase betweenMajors(Divergence.Branch older, Divergence.Branch newer, int entry) {
        return new ChangedRule(older, newer, entry)
                .ofMajor(newer.sample().runtime().major());
    }

    static Phrase betweenFormats(Divergence.Branch commonJs, Divergence.Branch module, int entry) {
        return new ChangedRule(commonJs, module, entry).ofFormat();
    }

    static Phrase betweenHosts(Divergence fork) {
        return new ChangedRule(fork.own(), fork.other(), fork.entry()).ofHost();
    }

    private Phrase ofMajor(int major) {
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
        String ofLoading = loadingRule(major);
        String rule = ofLoading != null ? ofLoading : loopRule(major);
        if (rule != null) {
            return Phrase.of("compare." + rule, major);
        }
        if (parting.isEmpty()
                && (isStandardError(a) || isStandardError(b))
                && !isOneCall()
                && !crashes(a)
                && !crashes(b)) {
            return Phrase.of("compare.standard-error", major);
        }
        return Phrase.of(isOneCall() ? "compare.value-changed" : "compare.other-change", major);
    }

    private @Nullable String loadingRule(int major) {
        if (a.logs("modules.not-detected") != b.logs("modules.not-detected")
                || a.sample().entry() != b.sample().entry()) {
            return major == 12 ? "modules-added" : "module-detection";
        }
        if (a.logs("modules.required") != b.logs("modules.required") && major >= 20 && major <= 22) {
            return "require-module";
        }
        if (b.logs("modules.entry-synchronous") && !a.logs("modules.entry-synchronous") && parts(Queues.MICROTASK)) {
            return crashes(b) && !parts(Queues.NEXT_TICK) ? "entry-throws" : "entry-synchronous";
        }
        if (a.logs("modules.entry-in-poll") != b.logs("modules.entry-in-poll") && parts(Queues.TIMERS, Queues.CHECK)) {
            return "entry-before-loop";
        }
        if (count(a, "modules.loader-step") != count(b, "modules.loader-step")) {
            return major == 12 ? "modules-added" : "import-timing";
        }
        return null;
    }

    private @Nullable String loopRule(int major) {
        boolean drains = parts(Queues.MICROTASK) || parts(Queues.NEXT_TICK);
        if (major == 15 && a.logs("process.rejection-warns")) {
            return "rejection-fatal";
        }
        if (major == 12 && a.logs("language.await-wraps")) {
            return "await-cost";
        }
        if (major == 11 && (parts(Queues.TIMERS) || parts(Queues.CHECK))) {
            return drains ? "drain-between-callbacks" : "timer-lists";
        }
        if (!roundTrips(a).equals(roundTrips(b)) && parts(Queues.POLL)) {
            return "round-trips";
        }
        if (major == 21 && parts(Queues.TIMERS) && !drains) {
            return "timers-phase-repeats";
        }
        if (major == 20 && a.logs("nodeloop.unreferenced") && !drains) {
            return "liveness";
        }
        if (major > 12 && major <= 18 && parts(Queues.PENDING)) {
            return "pending-after-poll";
        }
        if (parting.stream().anyMatch(callback -> Divergence.label(callback).matches("(io|stream)\\..*"))) {
            return "stream-steps";
        }
        boolean delegates = a.sample().analysis().sources().entry().text().matches("(?s).*\\byield\\s*\\*.*");
        return major == 19 && parts(Queues.MICROTASK) && delegates ? "yield-delegation" : null;
    }

    private Phrase ofFormat() {
        if (a.logs("modules.not-detected")) {
            return Phrase.of("compare.module-syntax");
        }
        Printed inModule = b.printedAt(entry);
        boolean fromMicrotask = inModule != null
                && inModule.stream() == Stream.STDOUT
                && inModule.queue().equals(Queues.MICROTASK);
        if (parts(Queues.NEXT_TICK) && (parts(Queues.MICROTASK) || fromMicrotask)) {
            return Phrase.of("compare.module-microtask");
        }
        String error = crashAtFork(b);
        if (error != null) {
            return Phrase.of("compare.module-throws", error);
        }
        if (b.logs("modules.entry-in-poll") && parts(Queues.TIMERS)) {
            return Phrase.of("compare.module-in-poll");
        }
        if (crashAtFork(a) != null && parts(Queues.MICROTASK)) {
            return Phrase.of("compare.module-fails-later");
        }
        return Phrase.of(isOneCall() ? "compare.module-value" : "compare.module-other");
    }

    private Phrase ofHost() {
        for (Divergence.Branch branch : List.of(a, b)) {
            String error = missingApi(branch);
            if (error != null) {
                return Phrase.of("compare.host-api", branch.sample().runtime().title(), error);
            }
        }
        Divergence.Branch node = a.sample().runtime().isNode() ? a : b;
        if (!node.sample().runtime().isNode()) {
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
                    a.sample().runtime().title(),
                    b.sample().runtime().title());
        }
        boolean ofTimeouts = parts(Queues.TIMERS, Queues.TIMERS)
                && parting.stream()
                        .allMatch(callback -> Divergence.label(callback).endsWith("timeout"))
                && node.printedAt(entry) != null;
        return Phrase.of(ofTimeouts ? "compare.host-timers" : "compare.host-other");
    }

    /** Whether the runs part at callbacks of these queues. */
    private boolean parts(String... queues) {
        List<String> found = new ArrayList<>(parting.stream().map(Event::queue).toList());
        return Arrays.stream(queues).allMatch(found::remove);
    }

    /** Whether one and the same call prints different text. */
    private boolean isOneCall() {
        Printed first = a.printedAt(entry);
        Printed second = b.printedAt(entry);
        return first != null && second != null && parting.isEmpty() && Objects.equals(first.at(), second.at());
    }

    /** The error that the run reports where they part, if that says that something does not exist. */
    private @Nullable String missingApi(Divergence.Branch branch) {
        Printed printed = branch.printedAt(entry);
        Matcher error =
                MISSING_API.matcher(printed != null && isStandardError(branch) ? Marks.shown(printed.text()) : "");
        return error.find() ? Marks.excerpt(error.group()) : null;
    }

    /** The uncaught error, if that is what the run prints where they part. */
    private @Nullable String crashAtFork(Divergence.Branch branch) {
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
