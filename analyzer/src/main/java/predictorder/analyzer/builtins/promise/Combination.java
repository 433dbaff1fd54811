package predictorder.analyzer.builtins.promise;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.ReportsUses;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.access.UseListener;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * One call of Promise.all, allSettled, any or race. Each input gets a {@code then}, so the combined promise settles one
 * microtask after the input that decides it.
 */
final class Combination implements ReportsUses {
    enum Kind {
        ALL,
        ALL_SETTLED,
        ANY,
        RACE
    }

    private final Realm realm;
    private final Kind kind;

    /** The name of the function, for the trace. */
    private final String method;

    private final Capability combined;
    private final List<@Nullable Value> results = new ArrayList<>();

    /** The inputs that have not answered, plus one until all have been read. */
    private int remaining = 1;

    @NotCompared(NotCompared.Ground.ANALYSIS)
    private final transient List<AccessLog.HandOver> arrivals = new ArrayList<>(0);

    @NotCompared(NotCompared.Ground.ANALYSIS)
    private final transient long joinId;

    private Combination(Realm realm, Kind kind, String method, Capability combined) {
        this.realm = realm;
        this.kind = kind;
        this.method = method;
        this.combined = combined;
        this.joinId = realm.run.accesses == null ? 0 : realm.run.accesses.nextId();
    }

    static Value start(Call call, Kind kind, Capability combined) {
        Realm realm = call.realm();
        try {
            new Combination(realm, kind, call.name(), combined).subscribeToAll(call.self(), call.argument(0));
        } catch (Thrown thrown) {
            combined.reject(thrown.value(realm));
        }
        return combined.promise();
    }

    private void subscribeToAll(Value constructor, Value inputs) {
        Value resolve = realm.get(constructor, "resolve");
        if (!resolve.isCallable()) {
            throw Thrown.typeError("resolve is not a function");
        }
        if (constructor == realm.intrinsic(Intrinsic.PROMISE).constructor()) {
            ((NativeFunction) combined.resolveFunction()).labelJobs(label());
            ((NativeFunction) combined.rejectFunction()).labelJobs(label());
        }
        Iteration iteration = Iteration.open(realm, inputs);
        for (Value input = iteration.step(); input != null; input = iteration.step()) {
            try {
                subscribe(resolve.call(constructor, input));
            } catch (Thrown thrown) {
                throw iteration.closeAfter(thrown);
            }
        }
        if (!arrive() || kind == Kind.RACE) {
            return;
        }
        if (kind == Kind.ANY) {
            throw new Thrown(allRejected());
        }
        combined.resolve(collected());
    }

    private String label() {
        return "library.label-" + method;
    }

    private void subscribe(Value promise) {
        int index = results.size();
        results.add(null);
        remaining++;
        boolean recordsValues = kind == Kind.ALL || kind == Kind.ALL_SETTLED;
        boolean recordsReasons = kind == Kind.ANY || kind == Kind.ALL_SETTLED;
        Handlers.attach(
                realm,
                promise,
                recordsValues ? recorder(index, false) : combined.resolveFunction(),
                recordsReasons ? recorder(index, true) : combined.rejectFunction());
    }

    private Value recorder(int index, boolean rejected) {
        return Handlers.labelled(realm, 1, label(), call -> {
            record(index, call.argument(0), rejected);
            return Undefined.VALUE;
        });
    }

    private void record(int index, Value outcome, boolean rejected) {
        if (results.get(index) != null) {
            if (realm.run.accesses != null) {
                realm.run.accesses.read(this, (long) index);
            }
            return;
        }
        Value result = kind == Kind.ALL_SETTLED ? settlement(outcome, rejected) : outcome;
        results.set(index, result);
        if (realm.run.accesses != null) {
            realm.run.accesses.store(this, (long) index, result);
        }
        if (!arrive()) {
            realm.run.log.note("library.input-recorded", method, results.size() - remaining, results.size());
        } else if (realm.run.accesses == null) {
            settle();
        } else {
            realm.run.accesses.afterAll(arrivals, joinId, this::settle);
        }
    }

    /** Returns whether that was the last. The order of arrivals cannot show, so they do not conflict. */
    private boolean arrive() {
        if (realm.run.accesses != null) {
            arrivals.add(realm.run.accesses.handOver());
        }
        UseListener listener = realm.run.listener();
        if (listener != null) {
            listener.used(this, AccessLog.ARRIVALS, Use.ADD, null);
        }
        return --remaining == 0;
    }

    private void settle() {
        if (kind == Kind.ANY) {
            combined.reject(allRejected());
        } else {
            combined.resolve(collected());
        }
    }

    private Value settlement(Value outcome, boolean rejected) {
        return realm.newObject()
                .put("status", JsString.of(rejected ? "rejected" : "fulfilled"))
                .put(rejected ? "reason" : "value", outcome);
    }

    private Value collected() {
        Value array = realm.newArray(results.toArray(new Value[0]));
        UseListener listener = realm.run.listener();
        if (listener != null) {
            listener.joined(this, array);
        }
        return array;
    }

    private Value allRejected() {
        boolean firefox = realm.run.runtime.family() == JsRuntime.Family.FIREFOX;
        JsError error = realm.newError(
                Intrinsic.AGGREGATE_ERROR,
                firefox ? "No Promise in Promise.any was resolved" : "All promises were rejected");
        error.put(JsString.of("errors"), collected(), Property.HIDDEN);
        return error.markOfLanguage();
    }
}
