package predictorder.analyzer.builtins.json;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinNamespace;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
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
    private static final String IS_JSON = "is JSON";

    private JsonObject(Realm realm) {
        super(realm, "JSON");
    }

    public static JsObject create(Realm realm) {
        return new JsonObject(realm);
    }

    @Override
    protected void members(Members members) {
        members.method("parse", 2, this::parse);
        members.method("stringify", 3, this::stringify);
        members.method("rawJSON", 1, call -> raw(call.argument(0).toStr()));
        members.method("isRawJSON", 1, call -> JsBoolean.of(call.argument(0) instanceof JsonWriter.Raw));
    }

    private Value stringify(Call call) {
        Value text = new JsonWriter(realm, call.argument(1), call.argument(2)).write(call.argument(0));
        if (text instanceof Unknown unknown) {
            unknown.remember(IS_JSON, () -> JsBoolean.TRUE);
        }
        return text;
    }

    private Value parse(Call call) {
        if (call.argument(1).isCallable()) {
            return Reviver.parse(realm, call.argument(0).toStr(), call.argument(1));
        }
        Value text = Arguments.settled(call.argument(0).toPrimitive("string"));
        if (!(text instanceof Unknown unknown)) {
            return JsonReader.parse(realm, text.toStr());
        }
        Value parsed = structureOf(unknown);
        if (!unknown.remember(IS_JSON, () -> JsBoolean.of(isValid(unknown, parsed)))
                .isTruthy()) {
            throw Thrown.syntaxError(Marks.unknown("why the text is not JSON"));
        }
        return parsed;
    }

    private Value structureOf(Unknown text) {
        try {
            return JsonReader.parse(realm, text);
        } catch (Thrown unreadable) {
            // The unknown parts are not whole values, so they hide the structure too.
            return Unknown.of(realm, UnknownType.ANY, text.what());
        }
    }

    /** Text of a known structure is as a rule what JSON.stringify made, come back through a file or a socket. */
    private boolean isValid(Unknown text, Value structure) {
        if (structure instanceof JsObject) {
            realm.run.assume(Phrase.of("library.assume-json", text.what()));
            return true;
        }
        return realm.run.chooser.either(
                Condition.Kind.FAILURE,
                Phrase.of("library.when-json", text.what()),
                Phrase.of("library.when-not-json", text.what()),
                realm.run.here());
    }

    private Value raw(String text) {
        if (JsonReader.parse(realm, text) instanceof JsObject || !text.trim().equals(text)) {
            throw Thrown.syntaxError("Invalid value for JSON.rawJSON");
        }
        return new JsonWriter.Raw(text);
    }
}
