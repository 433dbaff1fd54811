package predictorder.analyzer.node.events;

import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.buffer.StringDecoder;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Line by line reading of a stream in the program: https://nodejs.org/api/readline.html */
public final class ReadlineModule extends CoreModule {
    public ReadlineModule(Realm realm, String name) {
        super(realm, name);
    }

    @Override
    protected void defineExports(Members exports) {
        NativeClass type = new InterfaceClass(realm);
        exports.method("createInterface", 4, call -> {
            Value input = NodeErrors.option(call.argument(0), "input");
            Value source = input.isUndefined() ? call.argument(0) : input;
            return source instanceof JsObject stream
                    ? new Lines(realm, type.prototype(), stream)
                    : Unknown.foreign(realm, "readline on " + Marks.shown(source.toText()));
        });
    }

    private static final class InterfaceClass extends CoreClass {
        InterfaceClass(Realm realm) {
            super(realm, "Interface", 4, EventEmitter.of(realm));
        }

        @Override
        protected Value construct(Call call) {
            throw Stop.unsupported("readline.Interface");
        }

        @Override
        protected void definePrototype(Members members) {
            members.procedure("close", 0, call -> call.self(Lines.class).close());
            members.method("pause", 0, call -> call.self(Lines.class).setPaused(true));
            members.method("resume", 0, call -> call.self(Lines.class).setPaused(false));
            members.method(JsSymbol.ASYNC_ITERATOR, 0, call -> iterate(call.self()));
        }

        private Value iterate(Value lines) {
            if (!realm.has(CoreChange.READLINE_ITERATES_EVENTS)) {
                realm.run.guess(Phrase.of("events.assume-line-iteration"));
            }
            return new EventIterator(realm, lines, JsString.of("line"), Undefined.VALUE, true)
                    .endOn(lines, JsString.of("close"));
        }
    }

    private static final class Lines extends JsObject {
        private final Realm realm;
        private final JsObject input;
        private final Subscriptions subscriptions;
        private final StringDecoder decoder;
        private final StringBuilder unfinished = new StringBuilder();
        private boolean afterReturn;
        private boolean paused;
        private boolean closed;

        Lines(Realm realm, JsObject prototype, JsObject input) {
            super(prototype);
            this.realm = realm;
            this.input = input;
            this.subscriptions = new Subscriptions(realm);
            this.decoder = new StringDecoder(realm, Encoding.UTF8);
            EventEmitter.of(realm).init(this, Undefined.VALUE);
            put("input", input);
            subscriptions.listen(
                    input,
                    JsString.of("data"),
                    false,
                    call -> take(decoder.write(call.argument(0)).toStr()));
            subscriptions.listen(input, JsString.of("end"), false, call -> end());
            if (realm.has(CoreChange.READLINE_FORWARDS_ERRORS)) {
                subscriptions.listen(input, JsString.of("error"), false, call -> emit("error", call.argument(0)));
            }
            input.invoke("resume");
        }

        private void take(String text) {
            realm.run.budget.allocate(text.length());
            for (int i = 0; i < text.length(); i++) {
                char next = text.charAt(i);
                if (next == '\r' || (next == '\n' && !afterReturn)) {
                    emitLine();
                } else if (next != '\n') {
                    unfinished.append(next);
                }
                afterReturn = next == '\r';
            }
        }

        private void emitLine() {
            Value line = JsString.of(unfinished.toString());
            unfinished.setLength(0);
            emit("line", line);
        }

        private void end() {
            if (!unfinished.isEmpty()) {
                emitLine();
            }
            close();
        }

        Value setPaused(boolean value) {
            if (paused != value) {
                paused = value;
                input.invoke(value ? "pause" : "resume");
                emit(value ? "pause" : "resume");
            }
            return this;
        }

        void close() {
            if (!closed) {
                closed = true;
                setPaused(true);
                subscriptions.removeAll();
                put("closed", JsBoolean.TRUE);
                emit("close");
            }
        }

        private void emit(String event, Value... arguments) {
            EventEmitter.of(realm).emit(this, event, arguments);
        }
    }
}
