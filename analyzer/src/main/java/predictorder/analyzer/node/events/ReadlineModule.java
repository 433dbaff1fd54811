package predictorder.analyzer.node.events;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Line by line reading of a stream that is no terminal: https://nodejs.org/api/readline.html */
public final class ReadlineModule extends CoreModule {
    private final boolean promised;

    public ReadlineModule(Realm realm, String name) {
        super(realm, name);
        this.promised = name.endsWith("promises");
    }

    @Override
    protected void defineExports(Members exports) {
        NativeClass type = new InterfaceClass(realm, promised);
        exports.method("createInterface", 4, call -> create(type, call));
        if (!promised) {
            exports.lazy("promises", () -> NodeServices.of(realm).coreModule("readline/promises"));
        }
    }

    private Value create(NativeClass type, Call call) {
        Value first = call.argument(0);
        Value input = NodeErrors.option(first, "input");
        boolean listed = input.isUndefined();
        Value source = listed ? first : input;
        if (!(source instanceof JsObject stream)) {
            return Unknown.foreign(realm, "readline on " + Marks.shown(source.toText()));
        }
        Value output = listed ? call.argument(1) : NodeErrors.option(first, "output");
        Value terminal = listed ? call.argument(3) : NodeErrors.option(first, "terminal");
        if ((terminal.isUndefined() ? NodeErrors.option(output, "isTTY") : terminal).isTruthy()) {
            throw Stop.unsupported("readline.createInterface({ terminal: true })");
        }
        LineReader reader =
                new LineReader(realm, type.prototype(), stream, output, listed ? null : signalIn(realm, first));
        if (!listed) {
            Value prompt = NodeErrors.option(first, "prompt");
            if (!prompt.isUndefined()) {
                reader.prompt = prompt;
            }
        }
        return reader;
    }

    private static @Nullable JsObject signalIn(Realm realm, Value options) {
        return realm.has(CoreChange.READLINE_QUESTION_OPTIONS)
                        && NodeErrors.option(options, "signal").isTruthy()
                ? Subscriptions.signalIn(realm, options)
                : null;
    }

    private static final class InterfaceClass extends CoreClass {
        private final boolean promised;

        InterfaceClass(Realm realm, boolean promised) {
            super(realm, "Interface", 4, EventEmitter.of(realm));
            this.promised = promised;
        }

        @Override
        protected Value construct(Call call) {
            throw Stop.unsupported("readline.Interface");
        }

        @Override
        protected void definePrototype(Members members) {
            ReceiverMembers<LineReader> readers = new ReceiverMembers<>(members, call -> call.self(LineReader.class));
            readers.procedure("close", 0, (reader, call) -> reader.close());
            readers.method("pause", 0, (reader, call) -> reader.setPaused(true));
            readers.method("resume", 0, (reader, call) -> reader.setPaused(false));
            readers.procedure("prompt", 1, (reader, call) -> reader.showPrompt());
            readers.procedure("write", 2, (reader, call) -> reader.write(call.argument(0)));
            if (realm.has(CoreChange.DISPOSABLE_READLINE)) {
                members.method(JsSymbol.DISPOSE, 0, call -> {
                    realm.toObject(call.self()).invoke("close");
                    return Undefined.VALUE;
                });
            }
            readers.procedure("setPrompt", 1, (reader, call) -> reader.prompt = call.argument(0));
            if (realm.has(CoreChange.READLINE_QUESTION_OPTIONS)) {
                readers.method("getPrompt", 0, (reader, call) -> reader.prompt);
            }
            members.value(
                    "question", promised ? members.function("question", 1, this::promiseAnswer) : question(members));
            members.method(
                    JsSymbol.ASYNC_ITERATOR,
                    0,
                    call -> call.self(LineReader.class).lines());
            members.unmodelled("readline.Interface.", "line cursor history columns clearLine getCursorPos crlfDelay");
        }

        private Value question(Members members) {
            JsObject question = members.function("question", 3, call -> {
                boolean hasOptions = !call.argument(1).isCallable() && realm.has(CoreChange.READLINE_QUESTION_OPTIONS);
                JsObject signal = signalIn(realm, call.argument(1));
                Value callback = call.argument(hasOptions ? 2 : 1);
                if (callback.isCallable() && !Subscriptions.isAborted(signal)) {
                    ask(call, signal, answer -> callback.call(Undefined.VALUE, answer), error -> {});
                }
                return Undefined.VALUE;
            });
            if (realm.has(CoreChange.READLINE_QUESTION_OPTIONS)) {
                question.put(
                        realm.symbolFor("nodejs.util.promisify.custom"),
                        members.function("question", 2, this::promiseAnswer),
                        Property.ALL);
            }
            return question;
        }

        private static void ask(
                Call call, @Nullable JsObject signal, Consumer<Value> answered, Consumer<Value> aborted) {
            LineReader reader = call.self(LineReader.class);
            if (signal == null) {
                reader.ask(call.argument(0), answered);
            } else {
                reader.ask(call.argument(0), answered, signal, aborted);
            }
        }

        private Value promiseAnswer(Call call) {
            JsPromise answer = new JsPromise(realm);
            try {
                JsObject signal = signalIn(realm, call.argument(1));
                if (signal != null && Subscriptions.isAborted(signal)) {
                    answer.reject(Subscriptions.abortError(realm, signal));
                } else {
                    ask(call, signal, answer::resolve, answer::reject);
                }
            } catch (Thrown thrown) {
                answer.reject(thrown.value(realm));
            }
            return answer;
        }
    }
}
