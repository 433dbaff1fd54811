package predictorder.analyzer.web.fetch;

import java.util.function.BiFunction;
import predictorder.analyzer.builtins.json.JsonReader;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.data.BodyReading;
import predictorder.analyzer.web.data.Bytes;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.stream.ReadableStream;

/** The members that {@code Request} and {@code Response} share: https://fetch.spec.whatwg.org/#body-mixin */
abstract class HttpMessageClass extends WebClass {
    private final String className;

    HttpMessageClass(Realm realm, String name, int arity) {
        super(realm, name, arity, null);
        this.className = name;
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<HttpMessage> messages = ReceiverMembers.of(members, HttpMessage.class);
        defineStored(members, "url");
        messages.getter("headers", message -> message.headers);
        messages.getter("body", this::stream);
        messages.getter("bodyUsed", message -> JsBoolean.of(message.isUsed()));
        messages.method("clone", 0, (message, call) -> copy(message));
        reader(messages, "text", (message, bytes) -> realm.text(bytes.text()));
        reader(messages, "json", (message, bytes) -> json(bytes.text()));
        reader(messages, "arrayBuffer", (message, bytes) -> bytes.toBinary(realm, false));
        reader(messages, "bytes", (message, bytes) -> bytes.toBinary(realm, true));
        reader(messages, "blob", this::blob);
        members.unmodelled(className + ".", "formData");
    }

    /** Getters for attributes that were set with {@link HttpMessage#with}. */
    static void defineStored(Members members, String... names) {
        for (String name : names) {
            members.getter(name, call -> call.self(HttpMessage.class).attribute(name));
        }
    }

    /** A method that uses up the body, and promises what the conversion makes of its bytes. */
    private void reader(
            ReceiverMembers<HttpMessage> messages, String name, BiFunction<HttpMessage, Bytes, Value> convert) {
        messages.queueing().isolated().method(name, 0, (message, call) -> read(message, name, convert));
    }

    private Value stream(HttpMessage message) {
        return message.body.origin == Body.Origin.NONE ? Null.VALUE : message.stream();
    }

    private Value copy(HttpMessage message) {
        if (message.isUsed() || message.isLocked()) {
            throw new Thrown(alreadyRead(message, "clone"));
        }
        HttpMessage copy = new HttpMessage(realm, prototype(), message.headers.copy(), message.splitBody());
        copy.attributes.putAll(message.attributes);

        return copy;
    }

    private Value read(HttpMessage message, String method, BiFunction<HttpMessage, Bytes, Value> convert) {
        message.note(AccessLog.INNER, Use.WRITE);
        if (message.isUsed() || message.isLocked()) {
            return JsPromise.rejected(realm, alreadyRead(message, method));
        }
        message.take();
        ReadableStream given = message.body.given;
        if (given != null) {
            realm.run.touchHost();
            return StreamedBody.read(realm, given, bytes -> convert.apply(message, bytes));
        }
        BodyReading reading = new BodyReading(realm, () -> {
            Bytes bytes = message.body.bytes();
            realm.run.budget.allocate(bytes.raw().length());
            return convert.apply(message, bytes);
        });
        message.body.read(reading);
        return reading.promise;
    }

    private Value json(String text) {
        return realm.text(text) instanceof Unknown unknown
                ? Unknown.of(realm, UnknownType.ANY, unknown.what())
                : JsonReader.parse(realm, text);
    }

    private Value blob(HttpMessage message, Bytes bytes) {
        return Blob.create(
                realm, bytes, message.headers.lookUp("content-type") instanceof JsString type ? type.toStr() : "");
    }

    private JsError alreadyRead(HttpMessage message, String method) {
        boolean cloning = method.equals("clone");
        if (!realm.run.runtime.isNode() && message.isLocked() && !message.wasTaken()) {
            return WebErrors.worded(realm, Intrinsic.TYPE_ERROR, Marks.unknown("the browser's message"));
        }
        String consumed = className + "." + method + ": Body has already been consumed.";
        String node = "Body is unusable"
                + (realm.has(WebChange.REASON_FOR_UNUSABLE_BODY) ? ": Body has already been read" : "");
        String chrome = "Failed to execute '" + method + "' on '" + className + "': "
                + (cloning ? className + " body is already used" : "body stream already read");
        return WebErrors.worded(
                realm, Intrinsic.TYPE_ERROR, WebErrors.pick(realm, cloning ? consumed : node, chrome, consumed));
    }
}
