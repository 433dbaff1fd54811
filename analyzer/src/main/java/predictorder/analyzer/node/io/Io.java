package predictorder.analyzer.node.io;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.node.buffer.Buffers;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.AbortControllerClass;

/** Short ways to the loop, events and buffers of one realm, for native code that works with callbacks. */
public final class Io {
    public final Realm realm;
    public final int major;
    public final NodeLoop loop;
    private final EventEmitter events;

    private Io(Realm realm) {
        this.realm = realm;
        this.major = realm.run.runtime.major();
        this.loop = (NodeLoop) realm.host;
        this.events = EventEmitter.of(realm);
    }

    public static Io of(Realm realm) {
        return realm.part(Io.class, Io::new);
    }

    /** Whether the runtime has what came late to that major. The odd major after it ended too soon to get that. */
    public boolean hasLateChangesOf(int longTermMajor) {
        return major >= longTermMajor && major != longTermMajor + 1;
    }

    public Job job(String label, Runnable work) {
        return Job.of(realm.run, label, work);
    }

    /** A job of something that was set up earlier, in that context and at that line. */
    public Job jobIn(@Nullable AsyncContext context, @Nullable Site site, String label, Runnable work) {
        return new Job(realm.run, label, site) {
            @Override
            protected void execute() {
                realm.run.context = context;
                work.run();
            }
        };
    }

    /** Loading a heavy module for the first time takes a while. */
    public void warmUp() {
        realm.run.clock.allow(Clock.WARM_UP);
    }

    /** Adds the length of the data to a counter, such as {@code bytesRead}. */
    public void count(JsObject owner, String counter, Bytes data) {
        owner.put(counter, Operators.apply(realm, BinaryOperator.ADD, owner.get(counter), data.length(this)));
    }

    /** Gives a function the form that {@code util.promisify} returns for it. */
    public void promisifyAs(JsObject function, Native promised) {
        function.put(
                realm.symbolFor("nodejs.util.promisify.custom"),
                realm.newFunction("", 1, promised),
                Property.CONFIGURABLE);
    }

    public void tick(String label, Runnable work) {
        loop.nextTick(job(label, work));
    }

    public Request submit(String label, Latency latency, Runnable work) {
        return loop.poll().submit(job(label, work), latency);
    }

    /** Says that the order within an API is not modelled exactly. */
    public void guessAbout(String api) {
        realm.run.guess(Phrase.of("io.inexact", api, realm.run.runtime.title()));
    }

    public void distrustBefore(int firstExactMajor, String api) {
        if (major < firstExactMajor) {
            guessAbout(api);
        }
    }

    /** {@code try} and {@code catch}. */
    public void attempt(Runnable work, Consumer<Value> failed) {
        try {
            work.run();
        } catch (Thrown thrown) {
            failed.accept(thrown.value(realm));
        }
    }

    public NativeFunction function(Consumer<Call> body) {
        return realm.newFunction("", 0, call -> {
            body.accept(call);
            return Undefined.VALUE;
        });
    }

    /** A function that hands its first argument on. */
    public NativeFunction callback(Consumer<Value> body) {
        return function(call -> body.accept(call.argument(0)));
    }

    public static void callIfGiven(Value callback, Value... arguments) {
        if (callback.isCallable()) {
            callback.call(Undefined.VALUE, arguments);
        }
    }

    public Value requireFunction(String name, Value value) {
        return NodeErrors.requireFunction(realm, name, value);
    }

    public Thrown invalidArgument(String name, String expectation, Value actual) {
        return NodeErrors.invalidArgType(realm, name, expectation, actual);
    }

    public Thrown invalidChunk(Value chunk) {
        refuseUnknown(chunk);
        String binary =
                major >= 20 ? "Buffer, TypedArray, or DataView" : major >= 14 ? "Buffer or Uint8Array" : "Buffer";
        return invalidArgument("chunk", "of type string or an instance of " + binary, chunk);
    }

    /** Stops the run if the value is unknown, where treating it as a wrong argument would be a false error. */
    public void refuseUnknown(Value value) {
        if (value instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        }
    }

    public JsObject self(Call call) {
        return realm.toObject(call.self());
    }

    public EventEmitter emitterClass() {
        return events;
    }

    public void becomeEmitter(JsObject self, Value options) {
        events.init(self, options);
    }

    public boolean emit(JsObject emitter, String event, Value... arguments) {
        return events.emit(emitter, event, arguments);
    }

    public void on(JsObject emitter, String event, Consumer<Value> action) {
        events.on(emitter, event, call -> action.accept(call.argument(0)));
    }

    public void once(JsObject emitter, String event, Consumer<Value> action) {
        events.once(emitter, event, call -> action.accept(call.argument(0)));
    }

    /** Adds the program's listener, if it gave one. */
    public void listenIfGiven(JsObject emitter, String event, boolean once, Value listener) {
        if (listener.isCallable()) {
            emitter.invoke(once ? "once" : "on", JsString.of(event), listener);
        }
    }

    public int listenerCount(JsObject emitter, String event) {
        return events.listenerCount(emitter, event);
    }

    public boolean isAborted(Value signal) {
        return !signal.isNullish() && realm.get(signal, "aborted").isTruthy();
    }

    /** The signal may be undefined. */
    public Value abortError(Value signal) {
        return NodeErrors.abortError(realm, signal.isUndefined() ? signal : realm.get(signal, "reason"));
    }

    public JsObject newAbortController() {
        NativeFunction constructor = AbortControllerClass.of(realm).constructor();
        return realm.toObject(constructor.construct(Value.NONE, constructor));
    }

    public JsObject module(String name) {
        return realm.toObject(NodeServices.of(realm).coreModule(name));
    }

    public boolean isStandardStream(JsObject stream) {
        return stream.get("_isStdio").isTruthy();
    }

    public static boolean isWord(Value value, String word) {
        return value instanceof JsString text && text.toStr().equals(word);
    }

    /** Unknown data of no particular type counts as text, which is what programs write to streams and files. */
    public static boolean isText(Value value) {
        return value instanceof JsString
                || (value instanceof Unknown unknown
                        && unknown.type() != UnknownType.NUMBER
                        && unknown.type() != UnknownType.OBJECT);
    }

    public Buffers buffers() {
        return Buffers.of(realm);
    }

    public boolean isBuffer(Value value) {
        return buffers().isBuffer(value);
    }

    public boolean isBinary(Value value) {
        return Buffers.holdsBytes(value) || value instanceof JsDataView;
    }

    public Encoding encoding(Value name) {
        return Encoding.require(realm, name);
    }

    /** Text, a Buffer or another view as a Buffer. */
    public Value toBuffer(Value data, String encoding) {
        if (isText(data)) {
            return buffers().from(data, encoding(JsString.of(encoding.equals("buffer") ? "utf8" : encoding)));
        }
        return isBuffer(data)
                ? data
                : buffers().wrap(Objects.requireNonNull(buffers().bytesOf(data)));
    }

    /** The length of a chunk. One of unknown length is taken to be small, and not empty. */
    public long sizeOf(Value chunk) {
        return realm.get(chunk, Names.LENGTH) instanceof JsNumber length ? (long) length.value : 1;
    }

    public Value slice(Value chunk, long from, long to) {
        return realm.get(chunk, "slice").call(chunk, JsNumber.of(from), JsNumber.of(to));
    }

    public Value joinText(List<Value> parts) {
        StringBuilder text = new StringBuilder();
        for (Value part : parts) {
            String piece = part.toText();
            realm.run.budget.allocate(piece.length());
            text.append(piece);
        }
        return parts.size() == 1 ? parts.get(0) : realm.text(text.toString());
    }

    public Value joinBuffers(List<Value> parts) {
        return buffers().concat(parts);
    }

    /** The name of the property whose getter or setter is being called. */
    public static String getterName(Call call) {
        return call.name().substring("get ".length());
    }

    public void getters(Members members, Native getter, String names) {
        for (String name : names.split("\\s+", -1)) {
            members.getter(name, getter);
        }
    }

    public void gettersSince(int firstMajor, Members members, Native getter, String names) {
        if (major >= firstMajor) {
            getters(members, getter, names);
        }
    }

    public void accessors(Members members, Native getter, Consumer<Call> setter, String names) {
        for (String name : names.split("\\s+", -1)) {
            members.accessor(JsString.of(name), getter, call -> {
                setter.accept(call);
                return Undefined.VALUE;
            });
        }
    }

    public void unmodelledSince(int firstMajor, Members members, String prefix, String names) {
        if (major >= firstMajor) {
            members.unmodelled(prefix, names);
        }
    }

    /** Node prints dozens of internal fields of such an object, which have no model, so it prints as unknown. */
    public void hideDetails(Members members) {
        Key custom = realm.symbolFor("nodejs.util.inspect.custom");
        members.method(custom, 0, call -> {
            String name = self(call).constructorName();
            return realm.text(name + " { " + Marks.unknown("internal fields") + " }");
        });
    }
}
