package predictorder.analyzer.value;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;

/** A promise: https://tc39.es/ecma262/#sec-promise-objects */
public final class JsPromise extends JsObject {
    /** How far a promise has come. */
    public enum State {
        PENDING,
        FULFILLED,
        REJECTED
    }

    /** The async context that was current when the promise was made. */
    public final @Nullable AsyncContext madeIn;

    private final Realm realm;
    private State state = State.PENDING;
    private Value result = Undefined.VALUE;
    private boolean handled;
    private @Nullable Reaction firstReaction;
    private @Nullable Reaction lastReaction;
    private transient @Nullable Site site;
    private final transient @Nullable Site madeAt;

    @NotCompared(NotCompared.Ground.ANALYSIS)
    private transient AccessLog.@Nullable HandOver settlement;

    public JsPromise(Realm realm) {
        this(realm, realm.prototype(Intrinsic.PROMISE));
    }

    public JsPromise(Realm realm, JsObject prototype) {
        super(prototype);
        realm.run.budget.allocateObject(64);
        this.realm = realm;
        this.site = realm.run.site;
        this.madeAt = site;
        this.madeIn = realm.run.context;
    }

    /** Its name in a sentence about a job that waits for it. Where the two share a line, that goes without saying. */
    Phrase titleFor(Job job) {
        Site waiter = job.site() == null ? null : job.site().inUserCode();
        Site at = madeAt == null ? null : madeAt.inUserCode();
        return at == null
                        || at.start() == at.end()
                        || (waiter != null && waiter.file() == at.file() && waiter.line() == at.line())
                ? Phrase.of("promise.unplaced")
                : Phrase.of("promise.made-at", Site.lineOf(at));
    }

    /** PromiseResolve with the realm's own constructor, as {@code await} does it. */
    public static JsPromise of(Realm realm, Value value) {
        if (value instanceof JsPromise promise
                && realm.lookups.constructor.get(promise)
                        == realm.intrinsic(Intrinsic.PROMISE).constructor()) {
            return promise;
        }
        JsPromise promise = new JsPromise(realm);
        promise.resolve(value);
        return promise;
    }

    public static JsPromise rejected(Realm realm, Value reason) {
        JsPromise promise = new JsPromise(realm);
        promise.reject(reason);
        return promise;
    }

    public State state() {
        note(AccessLog.INNER, Use.READ);
        return state;
    }

    /** For a reaction, which runs only once the promise has settled. */
    boolean wasRejected() {
        return state == State.REJECTED;
    }

    public Value result() {
        return result;
    }

    public boolean isHandled() {
        return handled;
    }

    public void markHandled() {
        handled = true;
    }

    /** Where it was rejected, or else where it was made. */
    public @Nullable Site site() {
        return site;
    }

    /** What the resolve function does the first time. Call this or {@link #reject} once only. */
    public void resolve(Value resolution) {
        if (resolution == this) {
            reject(realm.newError(Intrinsic.TYPE_ERROR, "Chaining cycle detected for promise #<Promise>")
                    .markOfLanguage());
        } else if (resolution instanceof JsObject object) {
            adopt(object);
        } else if (resolution instanceof AbstractValue unknown && unknown.mayBeThenable()) {
            unknown.answerLater(this);
        } else {
            settle(State.FULFILLED, resolution);
        }
    }

    public void reject(Value reason) {
        site = realm.run.here();
        settle(State.REJECTED, reason);
        if (!handled) {
            realm.host.rejectedWithoutHandler(this);
        }
    }

    /** A thenable's {@code then} is read at once but called in a microtask, the first of the two that adoption costs. */
    private void adopt(JsObject resolution) {
        Value then;
        try {
            then = realm.lookups.then.get(resolution);
        } catch (Thrown thrown) {
            reject(thrown.value(realm));
            return;
        }
        if (!then.isCallable()) {
            settle(State.FULFILLED, resolution);
            return;
        }
        String rule = resolution instanceof JsPromise ? "promise.adopt" : "promise.adopt-thenable";
        realm.host.enqueueMicrotask(new Adoption(resolution, then), rule);
    }

    private void settle(State settled, Value value) {
        if (accesses != null) {
            settlement = accesses.handOver();
            note(AccessLog.INNER, Use.WRITE);
            // A rejection goes unhandled if it comes before the first subscription.
            if (settled == State.REJECTED) {
                note(AccessLog.KEYS, Use.WRITE);
            }
        }
        state = settled;
        result = value;
        Reaction reaction = firstReaction;
        firstReaction = null;
        lastReaction = null;
        while (reaction != null) {
            Reaction following = reaction.following;
            reaction.following = null;
            realm.run.log.countWaitingReactions(-1);
            trigger(reaction, settled == State.FULFILLED ? "promise.fulfilled" : "promise.rejected");
            reaction = following;
        }
    }

    /** PerformPromiseThen: the reaction runs in a microtask once this promise has settled. */
    public void subscribe(Reaction reaction) {
        note(AccessLog.KEYS, Use.APPEND);
        realm.run.budget.allocateObject(64);
        if (state == State.PENDING) {
            if (realm.run.log.isRecording()) {
                realm.run.log.note(
                        reaction.waitingRule(), realm.run.log.mention(reaction, reaction.label()), titleFor(reaction));
            }
            if (lastReaction == null) {
                firstReaction = reaction;
            } else {
                lastReaction.following = reaction;
            }
            lastReaction = reaction;
            realm.run.log.countWaitingReactions(1);
        } else {
            if (state == State.REJECTED && !handled) {
                // In another order the handler may come in a later task, which is too late.
                if (accesses != null
                        && settlement != null
                        && settlement.strand() != accesses.handOver().strand()) {
                    accesses.giveUp();
                }
                realm.host.handledAfterRejection(this);
            }
            trigger(reaction, reaction.settledRule());
        }
        handled = true;
    }

    /** Whether it settled after everything else that the run has to do, in whatever order that came. */
    public boolean settledLast() {
        return accesses != null && settlement != null && accesses.isAfterEverything(settlement.strand());
    }

    private void trigger(Reaction reaction, String rule) {
        reaction.source = this;
        if (accesses != null && settlement != null && reaction.origin != null) {
            accesses.react(reaction.origin, this, settlement);
        }
        realm.host.enqueueMicrotask(reaction, rule);
    }

    /** PerformPromiseThen with the program's handlers. The outcome goes to the capability. */
    public void then(Value onFulfilled, Value onRejected, Capability derived) {
        subscribe(new ThenReaction(realm, onFulfilled, onRejected, derived));
    }

    /** Continues native code one microtask after this promise settles, as an {@code await} would. */
    public void whenSettled(String label, Consumer<Value> onFulfilled, Consumer<Value> onRejected) {
        subscribe(new Reaction(realm.run, label) {
            @Override
            protected void react(Value value, boolean rejected) {
                (rejected ? onRejected : onFulfilled).accept(value);
            }
        });
    }

    /** https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob */
    private final class Adoption extends Job {
        private final JsObject thenable;
        private final Value then;

        Adoption(JsObject thenable, Value then) {
            super(realm.run, thenable instanceof JsPromise ? "promise.label-adopt" : "promise.label-thenable");
            this.thenable = thenable;
            this.then = then;
        }

        @Override
        protected final boolean runsOnlyTheProgram() {
            return true;
        }

        @Override
        protected void execute() {
            Capability resolvers = Capability.of(realm, JsPromise.this);
            try {
                then.call(thenable, resolvers.resolveFunction(), resolvers.rejectFunction());
            } catch (Thrown thrown) {
                resolvers.reject(thrown.value(realm));
            }
        }
    }
}
