package predictorder.analyzer.builtins.json;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinNamespace;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://tc39.es/ecma262/#sec-json-object */
public final class JsonObject extends BuiltinNamespace {
    private JsonObject(Realm realm) {
        super(realm, "JSON");
    }

    public static JsObject create(Realm realm) {
        return new JsonObject(realm);
    }

    @Override
    protected void members(Members members) {
        members.methods(this, "parse/2 stringify/3 rawJSON/1 isRawJSON/1");
    }

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        return switch (call.name()) {
            case "stringify" -> new JsonWriter(realm, call.argument(1), call.argument(2)).write(first);
            case "parse" ->
                call.argument(1).isCallable()
                        ? Reviver.parse(realm, first.toStr(), call.argument(1))
                        : parse(Arguments.settled(first.toPrimitive("string")));
            case "rawJSON" -> raw(first.toStr());
            default -> JsBoolean.of(first instanceof JsonWriter.Raw);
        };
    }

    private Value parse(Value text) {
        if (!(text instanceof Unknown unknown)) {
            return JsonReader.parse(realm, text.toStr());
        }
        realm.run.assume(Phrase.of("library.assume-json", unknown.what()));
        try {
            return JsonReader.parse(realm, unknown.toText());
        } catch (Thrown unreadable) {
            // The unknown parts are not whole values, so they hide the structure too.
            return Unknown.of(realm, UnknownType.ANY, unknown.what());
        }
    }

    private Value raw(String text) {
        if (JsonReader.parse(realm, text) instanceof JsObject || !text.trim().equals(text)) {
            throw Thrown.syntaxError("Invalid value for JSON.rawJSON");
        }
        return new JsonWriter.Raw(text);
    }
}
