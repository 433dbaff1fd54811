package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/stream.html#streams-promises-api */
public final class StreamPromises extends CoreModule {
    private final Io io;

    public StreamPromises(Realm realm) {
        super(realm, "stream/promises");
        this.io = Io.of(realm);
    }

    @Override
    protected void defineExports(Members exports) {
        exports.method("finished", 2, call -> Awaiting.promised(io, promise -> finished(call, promise)));
        exports.method("pipeline", 0, call -> Awaiting.promised(io, promise -> pipeline(call, promise)));
    }

    private void finished(Call call, JsPromise promise) {
        Settings options = ArgumentChecks.options(realm, call.argument(1));
        if (WebStages.isOneSide(call.argument(0))) {
            WebStages.whenEnded(io, call.argument(0), options, error -> settle(promise, error, Undefined.VALUE));
            return;
        }
        Completion[] waiting = new Completion[1];
        waiting[0] = Completion.of(io, call.argument(0), options, error -> {
            if (options.flag("cleanup", false)) {
                waiting[0].cancel();
            }
            settle(promise, error, Undefined.VALUE);
        });
    }

    private void pipeline(Call call, JsPromise promise) {
        List<Value> stages = new ArrayList<>(List.of(call.arguments()));
        Value last = call.argument(Math.max(0, call.count() - 1));
        boolean isOptions = last instanceof JsObject
                && !last.isCallable()
                && !StreamTraits.isStream(last)
                && !WebStages.isWebStream(last)
                && !Awaiting.isIterable(io, last);
        Settings options = isOptions ? ArgumentChecks.options(realm, stages.remove(stages.size() - 1)) : Settings.NONE;
        Value end = Pipeline.run(io, stages, options, (error, result) -> settle(promise, error, result));
        Value lastStage = stages.get(stages.size() - 1);
        if (stages.size() == 1 && lastStage instanceof JsArray listed) {
            lastStage = listed.getIndex(listed.length() - 1);
        }
        if (lastStage.isCallable() && io.has(StreamChange.PIPELINE_DRAINS_LAST_FUNCTION)) {
            realm.toObject(end).invoke("resume");
        }
    }

    static void settle(JsPromise promise, Value error, Value result) {
        if (error.isTruthy()) {
            promise.reject(error);
        } else {
            promise.resolve(result);
        }
    }
}
