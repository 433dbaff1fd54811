package predictorder.analyzer.web.event;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code AbortSignal}. */
public final class AbortSignalClass extends WebClass {
    private AbortSignalClass(Realm realm) {
        super(realm, "AbortSignal", 0, EventTargetClass.of(realm));
    }

    public static AbortSignalClass of(Realm realm) {
        return realm.part(AbortSignalClass.class, AbortSignalClass::new);
    }

    @Override
    protected void defineStatics(Members members) {

        members.method("abort", 0, this::aborted);
        if (realm.has(WebChange.ABORT_SIGNAL_TIMEOUT)) {
            members.queueing().method("timeout", 1, this::timeout);
        }
        if (realm.has(WebChange.ABORT_SIGNAL_ANY)) {
            members.method("any", 1, this::any);
        }
    }

    private Value aborted(Call call) {
        AbortSignal signal = new AbortSignal(realm);
        signal.abort(call.argument(0));
        return signal;
    }

    private Value timeout(Call call) {
        Value delay = realm.run.runtime.isNode() ? call.argument(0) : WebErrors.enforceRange(realm, call.argument(0));
        if (realm.run.runtime.isNode() && !delay.typeOf().equals("number")) {
            throw WebErrors.invalidArgument(realm, "delay", "of type number", delay);
        }
        if (delay instanceof JsNumber known && !(known.value >= 0 && known.value == Math.rint(known.value))) {
            throw Stop.unsupported("AbortSignal.timeout(" + known.toStr() + ")");
        }
        AbortSignal signal = new AbortSignal(realm);
        String message = WebErrors.pick(
                realm, "The operation was aborted due to timeout", "signal timed out", "The operation timed out.");
        Runnable expire = () -> signal.abort(DomException.create(realm, "TimeoutError", message));
        ((EventLoop) realm.host).startBackgroundTimer(delay, Job.of(realm.run, "web.label-abort-timeout", expire));
        return signal;
    }

    private Value any(Call call) {
        if (realm.run.runtime.isNode() && !(Arguments.known(call.argument(0)) instanceof JsObject)) {
            throw WebErrors.typeError(realm, "ERR_INVALID_ARG_TYPE", Marks.unknown("the runtime's message"));
        }
        AbortSignal combined = new AbortSignal(realm);
        for (Value element : Iteration.toList(realm, call.argument(0))) {
            if (!(element instanceof AbortSignal source)) {
                throw WebErrors.invalidArgument(realm, "signals", "an instance of AbortSignal", element);
            }
            combined.follow(source);
        }
        return combined;
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<AbortSignal> signals =
                new ReceiverMembers<>(members, call -> receiver(call, AbortSignal.class));
        signals.getter("aborted", signal -> JsBoolean.of(signal.isAborted()));
        signals.getter("reason", AbortSignal::reason);
        signals.procedure("throwIfAborted", 0, (signal, call) -> {
            if (signal.isAborted()) {
                throw new Thrown(signal.reason());
            }
        });
        EventTargetClass.defineHandlers(members, "abort");
    }
}
