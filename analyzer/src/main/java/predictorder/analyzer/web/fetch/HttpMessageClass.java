package predictorder.analyzer.web.fetch;

import predictorder.analyzer.builtins.json.JsonReader;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.data.BodyReading;
import predictorder.analyzer.web.data.ByteSources;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;

/** The members that {@code Request} and {@code Response} share: https://fetch.spec.whatwg.org/#body-mixin */
abstract class HttpMessageClass extends WebClass {
    private final String className;

    HttpMessageClass(Realm realm, String name, int arity) {
        super(realm, name, arity, null);
        this.className = name;
    }

    @Override
    protected void defineMembers(Members members) {
        getters(members, "url headers body bodyUsed");
        members.methods(this, "clone/0 text/0 json/0 arrayBuffer/0 bytes/0 blob/0");
        members.unmodelled(className + ".", "formData");
    }

    @Override
    public Value call(Call call) {
        HttpMessage message = call.self(HttpMessage.class);
        return switch (call.name()) {
            case "get headers" -> message.headers;
            case "get bodyUsed" -> JsBoolean.of(message.bodyUsed);
            case "get body" -> stream(message);
            case "clone" -> copy(message);
            case "text", "json", "arrayBuffer", "bytes", "blob" -> read(message, call.name());
            default -> message.attribute(attributeOf(call));
        };
    }

    private Value stream(HttpMessage message) {
        if (message.body.origin != Body.Origin.NONE) {
            throw Stop.unsupported(className + ".body");
        }
        return Null.VALUE;
    }

    private Value copy(HttpMessage message) {
        if (message.bodyUsed) {
            throw new Thrown(alreadyRead("clone"));
        }
        HttpMessage copy = new HttpMessage(realm, prototype(), message.headers.copy(), message.body);
        copy.attributes.putAll(message.attributes);
        message.body.cloned = true;
        return copy;
    }

    private Value read(HttpMessage message, String method) {
        if (message.bodyUsed) {
            return JsPromise.rejected(realm, alreadyRead(method));
        }
        message.bodyUsed = message.body.origin != Body.Origin.NONE;
        BodyReading reading = new BodyReading(realm, () -> convert(message, method));
        message.body.read(reading);
        return reading.promise;
    }

    private Value convert(HttpMessage message, String method) {
        byte[] bytes = message.body.bytes();
        realm.run.budget.allocate(bytes.length);
        return switch (method) {
            case "text" -> realm.text(ByteSources.text(bytes));
            case "json" ->
                realm.text(ByteSources.text(bytes)) instanceof Unknown unknown
                        ? Unknown.of(realm, UnknownType.ANY, unknown.what())
                        : JsonReader.parse(realm, ByteSources.text(bytes));
            case "blob" ->
                Blob.create(
                        realm,
                        bytes,
                        message.headers.lookUp("content-type") instanceof JsString type ? type.toStr() : "");
            default -> ByteSources.toBinary(realm, bytes, method.equals("bytes"));
        };
    }

    private JsError alreadyRead(String method) {
        boolean cloning = method.equals("clone");
        String consumed = className + "." + method + ": Body has already been consumed.";
        String node = "Body is unusable" + (realm.run.runtime.isNodeBefore(20) ? "" : ": Body has already been read");
        String chrome = "Failed to execute '" + method + "' on '" + className + "': "
                + (cloning ? className + " body is already used" : "body stream already read");
        return WebErrors.worded(
                realm, Intrinsic.TYPE_ERROR, WebErrors.pick(realm, cloning ? consumed : node, chrome, consumed));
    }
}
