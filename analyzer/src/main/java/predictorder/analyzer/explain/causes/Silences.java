package predictorder.analyzer.explain.causes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.Call;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Syntax;

/** Follows a call that printed nothing outwards, through the callbacks around it, to where the run stopped short. */
public final class Silences {
    private final ScriptOutline outline;
    private final Order order;
    /** The steps about a call or an {@code await}, by where that ends. */
    private final Map<String, List<Step>> stepsByEnd = new HashMap<>();

    private final Set<Integer> started = new HashSet<>();
    private final Map<Integer, Step> cancellations = new HashMap<>();
    private final Map<Object, List<Syntax>> mentionsByVariable = new HashMap<>();
    private final Set<Place> awaits = new HashSet<>();
    private final IdentityHashMap<Syntax, List<Syntax>> awaitsByOwner = new IdentityHashMap<>();

    private boolean callsExit;

    public Silences(ScriptOutline outline, Order order) {
        this.outline = outline;
        this.order = order;
        for (Syntax node : outline.nodes()) {
            if (node instanceof Expression.Identifier identifier) {
                mentionsByVariable
                        .computeIfAbsent(outline.variableOf(identifier), variable -> new ArrayList<>())
                        .add(node);
            } else if (node instanceof Expression.Await) {
                awaits.add(outline.siteOf(node).place());
            }
        }
        for (Step step : order.trace()) {
            Place at = step.added() != null ? step.added().at() : step.kind() == Step.Kind.NOTE ? step.at() : null;
            if (at != null && at.packageName() == null) {
                stepsByEnd.computeIfAbsent(endOf(at), end -> new ArrayList<>()).add(step);
            }
            callsExit |= step.rule().equals("process.exit-called");
            if (step.kind() == Step.Kind.RUN) {
                started.add(step.removed());
            } else if (step.kind() == Step.Kind.CANCEL) {
                cancellations.put(step.removed(), step);
            }
        }
    }

    /** Calls of one chain start together but end apart. */
    private static String endOf(Place place) {
        return place.file() + ":" + place.endLine() + ":" + place.endColumn();
    }

    public Silence of(Call call) {
        Silence found = order.trace().size() > EventLog.MOST_EVENTS
                ? null
                : search(call, Collections.newSetFromMap(new IdentityHashMap<>()));
        if (found != null) {
            return found;
        }
        Phrase because = order.end() == Ending.FINISHED
                ? Phrase.of("silence.not-reached")
                : Phrase.of("silence.not-reached-before", ending());
        return new Silence(Silence.Kind.PASSED_OVER, because, null);
    }

    private @Nullable Silence search(Syntax node, Set<Syntax> visited) {
        Syntax owner = outline.ownerOf(node);
        if (!visited.add(node)) {
            return null;
        }
        for (Syntax before : awaitsByOwner.computeIfAbsent(owner, Silences::awaitsOf)) {
            Silence held = before.end() <= node.end() ? heldAt(before, false) : null;
            if (held != null) {
                return held;
            }
        }
        return owner instanceof FunctionLiteral function ? searchUses(function, visited) : null;
    }

    private @Nullable Silence searchUses(FunctionLiteral function, Set<Syntax> visited) {
        if (outline.parentOf(function) instanceof Call call) {
            return searchCall(call, function, visited);
        }
        Expression.Identifier name = outline.declaredName(function);
        if (name == null) {
            return search(function, visited);
        }
        List<Syntax> mentions = mentionsByVariable.getOrDefault(outline.variableOf(name), List.of());
        // The first mention stands for the name, which many functions may share.
        if (mentions.size() > 1 && !visited.add(mentions.get(0))) {
            return null;
        }
        for (Syntax node : mentions) {
            Silence found = outline.parentOf(node) instanceof Call call ? searchCall(call, node, visited) : null;
            if (found != null) {
                return found;
            }
        }
        return mentions.size() > 1
                ? null
                : passedOver(Phrase.of("silence.never-called", name.name()), outline.siteOf(function));
    }

    private static List<Syntax> awaitsOf(Syntax owner) {
        List<Syntax> awaits = new ArrayList<>(ScriptOutline.ownNodes(owner));
        awaits.removeIf(node -> !(node instanceof Expression.Await));
        return awaits;
    }

    private @Nullable Silence searchCall(Call call, Syntax function, Set<Syntax> visited) {
        Silence held = function == call.callee() ? null : heldAt(call, isSecondArgument(call, function));
        return held != null ? held : search(call, visited);
    }

    /** What became of the job that a call or an {@code await} made; null if it made none, or if that ran as asked. */
    private @Nullable Silence heldAt(Syntax node, boolean isSecondHandler) {
        Site site = outline.siteOf(node);
        Place place = site.place();
        Silence silence = null;
        for (Step step : stepsByEnd.getOrDefault(endOf(place), List.of())) {
            QueuedJob job = step.added();
            Place at = Objects.requireNonNull(job == null ? step.at() : job.at());
            boolean isAwait = awaits.contains(at);
            if (isAwait != node instanceof Expression.Await) {
                continue;
            }
            if (job == null) {
                boolean waits = isAwait || step.rule().equals("promise.waits");
                silence = silence == null && waits ? pending(isAwait, site, at) : silence;
            } else if (!started.contains(job.id())) {
                silence = neverStarted(job, site, at);
            } else if (isLabelled(job, "promise.label-pass-rejection")
                    || (!isSecondHandler && isLabelled(job, "promise.label-second"))) {
                silence = passedOver(Phrase.of("silence.rejected", at), site);
            } else if (isLabelled(job, "promise.label-pass-value")
                    || (isSecondHandler && isLabelled(job, "promise.label-then"))) {
                silence = passedOver(Phrase.of("silence.fulfilled", at), site);
            } else {
                return null;
            }
        }
        return silence;
    }

    private static boolean isLabelled(QueuedJob job, String label) {
        return job.kind().key().equals(label);
    }

    public static boolean isSecondArgument(Call call, Syntax node) {
        return call.arguments().size() > 1 && call.arguments().get(1) == node;
    }

    private Silence pending(boolean isAwait, Site site, Place line) {
        if (order.end() != Ending.FINISHED || endsEarly()) {
            return new Silence(kindOfEnding(), Phrase.of("silence.still-pending", line, ending()), site);
        }
        Phrase because = Phrase.of(isAwait ? "silence.await-never-resumes" : "silence.never-settles", line);
        return new Silence(Silence.Kind.NEVER_SETTLES, because, site);
    }

    /** Whether jobs were left in the queues, as after {@code process.exit}; one of them might have settled it. */
    private boolean endsEarly() {
        for (Step step : order.trace()) {
            QueuedJob job = step.added();
            if (job != null && !started.contains(job.id()) && !cancellations.containsKey(job.id())) {
                return true;
            }
        }
        return false;
    }

    private Silence neverStarted(QueuedJob job, Site site, Place line) {
        Step cancellation = cancellations.get(job.id());
        if (cancellation != null) {
            Object cancelledOn = cancellation.at() == null ? "?" : cancellation.at();
            return passedOver(Phrase.of("silence.cancelled", job.label(), line, cancelledOn), site);
        }
        return new Silence(kindOfEnding(), Phrase.of("silence.still-queued", job.label(), line, ending()), site);
    }

    /** Without {@code process.exit}, Node leaves behind only what was told not to keep it alive. */
    private Silence.Kind kindOfEnding() {
        return callsExit || order.end() == Ending.CRASHED ? Silence.Kind.CUT_OFF : Silence.Kind.PASSED_OVER;
    }

    private Phrase ending() {
        Place at = order.trace().isEmpty()
                ? null
                : order.trace().get(order.trace().size() - 1).at();
        return switch (order.end()) {
            case CRASHED -> at == null ? Phrase.of("silence.crash") : Phrase.of("silence.crash-at", at);
            case FINISHED -> Phrase.of("silence.exit");
            case ENDLESS -> Phrase.of("silence.endless");
            case LIMIT, UNSUPPORTED, INTERNAL_ERROR -> Phrase.of("silence.partial");
        };
    }

    private static Silence passedOver(Phrase because, Site at) {
        return new Silence(Silence.Kind.PASSED_OVER, because, at);
    }
}
