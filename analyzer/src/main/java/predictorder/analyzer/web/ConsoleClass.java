package predictorder.analyzer.web;

import predictorder.analyzer.report.Stream;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;

/** Node's {@code console.Console}, which makes a console that writes to streams of the program's choice. */
final class ConsoleClass extends NativeClass {
    private ConsoleClass(Realm realm) {
        super(realm, "Console", 1, null);
    }

    static ConsoleClass of(Realm realm) {
        return realm.part(ConsoleClass.class, ConsoleClass::new);
    }

    @Override
    protected Value construct(Call call) {
        boolean direct =
                call.argument(0) instanceof JsObject first && first.get("write").isCallable();
        Value out = direct ? call.argument(0) : realm.get(call.argument(0), "stdout");
        Value err = direct ? call.argument(1) : realm.get(call.argument(0), "stderr");
        Console console = new Console(realm, WebHost.of(realm)) {
            @Override
            Value streamObject(Stream stream) {
                return stream == Stream.STDERR && !err.isUndefined() ? err : out;
            }

            @Override
            void write(Stream stream, String line) {
                Value target = streamObject(stream);
                realm.get(target, "write").call(target, realm.text(line + "\n"));
            }
        };
        console.setPrototype(call.prototypeOr(prototype()));
        return console;
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return construct(call);
    }
}
