package predictorder.analyzer.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import predictorder.analyzer.explain.causes.Causes;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Queues;

/** Replays the queues of a trace, and collects the steps and reasons whose rule does not hold where it is cited. */
final class TraceAudit {
    private static final int MOST_LINES_ASKED = 12;

    private final Order order;
    private final JsRuntime runtime;
    private final List<Step> trace;
    private final Map<Integer, Step> waiting = new LinkedHashMap<>();
    final List<String> faults = new ArrayList<>();
    int rulesChecked;
    private String loop;

    TraceAudit(Order order, JsRuntime runtime) {
        this.order = order;
        this.runtime = runtime;
        this.trace = order.trace();
        Map<String, Step> latestStarts = new HashMap<>();
        for (int i = 0; i < trace.size(); i++) {
            Step step = trace.get(i);
            loop = step.loop();
            if (!holds(step, latestStarts.getOrDefault(loop, step))) {
                faults.add("step " + i + ": " + step.rule());
            }
            waiting.remove(step.removed());
            if (step.added() != null) {
                waiting.put(step.added().id(), step);
            }
            if (step.kind() == Step.Kind.RUN) {
                latestStarts.put(loop, step);
            }
        }
        auditReasons();
    }

    /** The previous step is the start of the job that runs, or that has just run. */
    private boolean holds(Step step, Step previous) {
        rulesChecked++;
        boolean followsMicrotask = previous.queue().equals(Queues.MICROTASK);
        return switch (step.rule()) {
            case "nodeloop.tick-runs" -> isOldest(step) && !followsMicrotask;
            case "nodeloop.tick-after-microtasks" -> isOldest(step) && ranAfterMicrotasks(previous);
            case "nodeloop.tick-after-module" ->
                isOldest(step) && hasRun("modules.entry-in", "modules.entry-through-tsx");
            case "nodeloop.microtask-runs" -> isOldest(step);
            case "browser.microtask-runs" -> isOldest(step) && step.stack().isEmpty();
            case "nodeloop.immediate-runs" -> isOldest(step) && step.phase().equals(Queues.CHECK);
            case "nodeloop.timer-runs", "nodeloop.interval-runs" -> step.phase().equals(Queues.TIMERS);
            case "nodeloop.request-runs", "nodeloop.message-runs" ->
                step.phase().equals(Queues.POLL);
            case "nodeloop.close-runs" -> step.phase().equals(Queues.CLOSE);
            case "nodeloop.immediate-next-turn" -> step.phase().equals(Queues.CHECK);
            case "browser.timer-runs", "browser.task-runs", "browser.user-runs", "browser.idle-runs" ->
                isEmpty(Queues.MICROTASK);
            case "browser.task-goes-on", "page.parsing-goes-on" -> isEmpty(Queues.MICROTASK) && followsMicrotask;
            case "nodeloop.sleeps", "browser.waits" -> isEmpty(Queues.MICROTASK) && isEmpty(Queues.NEXT_TICK);
            case "nodeloop.timer-raised" -> step.added().delay() == 1;
            case "browser.timer-zero" -> step.added().delay() == 0;
            case "nodeloop.tick-queued", "nodeloop.tick-internal" ->
                step.added().queue().equals(Queues.NEXT_TICK);
            case "promise.adopt-returned" ->
                followsMicrotask && kindOf(previous).startsWith("promise.label-");
            case "library.finally-adopts" -> kindOf(previous).equals("library.label-finally");
            case "promise.already-settled",
                    "promise.fulfilled",
                    "promise.rejected",
                    "promise.adopt",
                    "language.await-value",
                    "language.await-settled",
                    "language.await-implied" -> step.added().queue().equals(Queues.MICROTASK);
            default -> {
                rulesChecked--;
                yield true;
            }
        };
    }

    private boolean ranAfterMicrotasks(Step previous) {
        return previous.rule().equals("nodeloop.tick-after-microtasks")
                || (previous.queue().equals(Queues.MICROTASK) && isEmpty(Queues.MICROTASK));
    }

    private boolean hasRun(String... prefixes) {
        return trace.stream().anyMatch(step -> List.of(prefixes).stream().anyMatch(step.rule()::startsWith));
    }

    private boolean isOldest(Step start) {
        return waiting.values().stream()
                .map(Step::added)
                .filter(job -> job.queue().equals(start.queue()) && Objects.equals(job.loop(), loop))
                .findFirst()
                .map(job -> job.id() == start.removed())
                .orElse(false);
    }

    private boolean isEmpty(String queue) {
        return waiting.values().stream()
                .noneMatch(step -> step.added().queue().equals(queue)
                        && Objects.equals(step.added().loop(), loop));
    }

    private String kindOf(Step start) {
        QueuedJob job = start.cause() < 0 ? null : trace.get(start.cause()).added();
        return job == null ? "" : job.kind().key();
    }

    private void auditReasons() {
        List<OutputEntry> lines = order.output().stream()
                .filter(entry -> entry.step() >= 0 && trace.get(entry.step()).cause() >= 0)
                .limit(MOST_LINES_ASKED)
                .toList();
        Causes causes = new Causes(order);
        for (int i = 0; i < lines.size(); i++) {
            for (OutputEntry later : lines.subList(i + 1, lines.size())) {
                String rule = causes.whyBefore(lines.get(i), later).rule();
                if (!holdsBetween(rule, trace.get(lines.get(i).step()), trace.get(later.step()))) {
                    faults.add(lines.get(i).text() + " before " + later.text() + ": " + rule);
                }
            }
        }
    }

    private boolean holdsBetween(String rule, Step first, Step second) {
        rulesChecked++;
        if (!Objects.equals(first.loop(), second.loop())) {
            return rule.equals("threads.other-loop");
        }
        List<Step> startsBetween = trace.subList(first.cause() + 1, second.cause() + 1).stream()
                .filter(step -> step.kind() == Step.Kind.RUN && Objects.equals(step.loop(), first.loop()))
                .toList();
        return switch (rule) {
            case "why.run-to-completion", "why.synchronous-event" -> startsBetween.isEmpty();
            case "why.ticks-first", "why.ticks-before-macrotask" ->
                first.queue().equals(Queues.NEXT_TICK);
            case "why.microtasks-before-macrotask" ->
                first.queue().equals(Queues.MICROTASK)
                        && startsBetween.stream().anyMatch(start -> !isWithinTask(start));
            case "why.microtasks-drain", "why.module-in-microtask" ->
                first.queue().equals(Queues.MICROTASK)
                        && startsBetween.stream().anyMatch(start -> start.rule().startsWith("nodeloop.tick-after-"));
            case "why.between-listeners" ->
                first.queue().equals(Queues.MICROTASK)
                        && startsBetween.stream()
                                .takeWhile(TraceAudit::isWithinTask)
                                .anyMatch(start -> start.rule().equals("browser.task-goes-on"));
            case "why.timer-batch", "why.immediate-batch" ->
                runtime.equals(JsRuntime.parse("node10").orElseThrow());
            case "why.raised-delay" -> runtime.isNode();
            case "why.due-first", "why.started-first", "why.started-earlier", "why.due-together" ->
                first.phase().equals(Queues.TIMERS) || !runtime.isNode();
            default -> {
                rulesChecked--;
                yield true;
            }
        };
    }

    private static boolean isWithinTask(Step start) {
        return start.queue().equals(Queues.MICROTASK)
                || start.queue().equals(Queues.NEXT_TICK)
                || start.rule().equals("browser.task-goes-on");
    }
}
