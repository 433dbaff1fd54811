package predictorder.analyzer.browser.window;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.AbortSignal;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code scheduler}: https://wicg.github.io/scheduling-apis/. Its tasks run by priority, and then by age. */
final class Scheduler extends Namespace {
    private final BrowserLoop loop;
    private final Map<TaskKind, TaskSource> sources = new LinkedHashMap<>();

    /** In order of age. */
    private final Set<Task> waiting = new LinkedHashSet<>();

    /** In Firefox, a {@code yield} in the microtasks right after a callback inherits neither priority nor signal. */
    private boolean inheritsNothing;

    /** What {@code yield} inherits from the task that it is called in, across {@code await} too. */
    private record Options(
            @Nullable String fixedPriority, @Nullable AbortSignal signal) implements AsyncContext {
        String priority() {
            return fixedPriority != null
                    ? fixedPriority
                    : signal instanceof TaskSignal own ? own.priority() : TaskSignal.USUAL_PRIORITY;
        }
    }

    private Scheduler(BrowserLoop loop) {
        super(loop.realm());
        this.loop = loop;
    }

    static Scheduler of(BrowserLoop loop) {
        return loop.realm().part(Scheduler.class, unused -> new Scheduler(loop));
    }

    /** What {@code yield} inherits in an idle callback. */
    static AsyncContext idleContext() {
        return new Options("background", null);
    }

    @Override
    protected void defineMembers(Members members) {
        members.queueing().method("postTask", 1, this::postTask);
        members.queueing().method("yield", 0, call -> continueLater());
        members.toStringTag("Scheduler");
    }

    private Value continueLater() {
        Options inherited =
                !inheritsNothing && realm.run.context instanceof Options options ? options : new Options(null, null);
        return new Task(null, inherited).start(Undefined.VALUE);
    }

    private Value postTask(Call call) {
        try {
            Value callback = DomErrors.callback(call);
            JsObject given =
                    call.argument(1).isNullish() ? realm.newObject() : DomErrors.argument(call, 1, JsObject.class);
            Value asked = given.get("delay");
            Value delay = asked.isUndefined() ? asked : WebErrors.enforceRange(realm, asked);
            Options options = new Options(TaskSignal.priorityAmong(given), AbortSignal.among(realm, given));
            return new Task(callback, options).start(delay);
        } catch (Thrown thrown) {
            return JsPromise.rejected(realm, thrown.value(realm));
        }
    }

    /** Sorts the waiting tasks anew after a priority has changed. Each keeps its age. */
    void reprioritize() {
        realm.run.budget.charge(waiting.size());
        List<Task> tasks = List.copyOf(waiting);
        tasks.forEach(Task::withdraw);
        tasks.forEach(Task::queue);
    }

    /** A callback of {@code postTask}, or without one the continuation of {@code yield}. */
    private final class Task extends Job {
        private final @Nullable Value callback;
        private final Options options;
        private final Capability result = Capability.create(realm);
        private @Nullable TaskSource source;
        private @Nullable Runnable cancelDelay;

        Task(@Nullable Value callback, Options options) {
            super(realm.run, callback == null ? "browser.label-continuation" : "browser.label-posted");
            this.callback = callback;
            this.options = options;
        }

        Value start(Value delay) {
            AbortSignal signal = options.signal();
            if (signal != null && signal.isAborted()) {
                result.reject(signal.reason());
                return result.promise();
            }
            if (signal != null) {
                signal.onAbort(() -> abort(signal.reason()));
            }
            if (delay instanceof Unknown || delay.toNumber() >= 1) {
                cancelDelay = loop.timers.startOwn(Job.of(realm.run, "browser.label-task-delay", this::queue), delay);
            } else {
                queue();
            }
            return result.promise();
        }

        private void abort(Value reason) {
            withdraw();
            if (cancelDelay != null) {
                cancelDelay.run();
            }
            result.reject(reason);
        }

        void queue() {
            TaskKind kind = switch (options.priority()) {
                case "user-blocking" -> callback == null ? TaskKind.BLOCKING_CONTINUATION : TaskKind.BLOCKING;
                case "background" -> callback == null ? TaskKind.BACKGROUND_CONTINUATION : TaskKind.BACKGROUND;
                default -> callback == null ? TaskKind.VISIBLE_CONTINUATION : TaskKind.VISIBLE;
            };
            source = sources.computeIfAbsent(kind, unused -> new TaskSource(loop, kind));
            source.queue(
                    this,
                    callback == null ? "browser.continuation-queued" : "browser.posted-queued",
                    options.priority());
            waiting.add(this);
        }

        void withdraw() {
            if (waiting.remove(this)) {
                Objects.requireNonNull(source).cancel(this);
            }
        }

        @Override
        protected void execute() {
            waiting.remove(this);
            if (callback == null) {
                result.resolve(Undefined.VALUE);
                return;
            }
            // The checkpoint that follows the callback comes before its promise is resolved.
            List<Runnable> settlement = new ArrayList<>();
            loop.enter(() -> {
                realm.run.context = options;
                try {
                    Value value = callback.call(Undefined.VALUE, Value.NONE);
                    settlement.add(() -> result.resolve(value));
                } catch (Thrown thrown) {
                    settlement.add(() -> result.reject(thrown.value(realm)));
                }
                inheritsNothing = realm.run.runtime.family() == JsRuntime.Family.FIREFOX;
            });
            inheritsNothing = false;
            settlement.forEach(Runnable::run);
        }
    }
}
