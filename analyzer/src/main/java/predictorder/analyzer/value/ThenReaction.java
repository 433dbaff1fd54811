package predictorder.analyzer.value;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;

/** The handlers of one {@code then}: https://tc39.es/ecma262/#sec-newpromisereactionjob */
final class ThenReaction extends Reaction {
    private final Realm realm;
    private final Value onFulfilled;
    private final Value onRejected;
    private final Capability derived;

    ThenReaction(Realm realm, Value onFulfilled, Value onRejected, Capability derived) {
        super(realm.run, "promise.label-then");
        this.realm = realm;
        this.onFulfilled = onFulfilled;
        this.onRejected = onRejected;
        this.derived = derived;
    }

    @Override
    protected void react(Value value, boolean rejected) {
        Value outcome = value;
        boolean failed = rejected;
        Value handler = rejected ? onRejected : onFulfilled;
        if (handler.isCallable()) {
            try {
                outcome = handler.call(Undefined.VALUE, value);
                failed = false;
            } catch (Thrown thrown) {
                outcome = thrown.value(realm);
                failed = true;
                if (!(handler instanceof NativeFunction function && function.jobLabel() != null)) {
                    realm.run.log.note("promise.handler-throws", Marks.excerpt(outcome.describe()));
                }
            }
        }
        realm.run.site = site();
        if (failed) {
            derived.reject(outcome);
        } else {
            derived.resolve(outcome);
        }
    }

    @Override
    public Phrase label() {
        boolean rejected = source != null ? source.wasRejected() : isOnlyCatch();
        Value handler = rejected ? onRejected : onFulfilled;
        if (handler instanceof NativeFunction function && function.jobLabel() != null) {
            return Phrase.of(function.jobLabel());
        }
        if (!handler.isCallable()) {
            return Phrase.of(rejected ? "promise.label-pass-rejection" : "promise.label-pass-value");
        }
        return rejected ? Phrase.of(isOnlyCatch() ? "promise.label-catch" : "promise.label-second") : super.label();
    }

    private boolean isOnlyCatch() {
        return !onFulfilled.isCallable() && onRejected.isCallable();
    }

    @Override
    protected final boolean runsOnlyTheProgram() {
        return true;
    }
}
