package predictorder.analyzer.web.messaging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.DataViewClass;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.binary.Span;
import predictorder.analyzer.builtins.binary.TypedArrayClass;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.regexp.RegExpClass;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.event.AbortControllerClass;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.MessageEventClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.TransformStream;
import predictorder.analyzer.web.stream.WritableStream;

/** One deep copy: https://html.spec.whatwg.org/multipage/structured-data.html */
public final class StructuredClone {
    private static final int DEEPEST_NESTING = 1000;
    private static final String GLOBAL_FUNCTION = "'structuredClone' on 'Window'";

    private static final Map<String, Intrinsic> ERROR_TYPES = Map.of(
            "EvalError", Intrinsic.EVAL_ERROR,
            "RangeError", Intrinsic.RANGE_ERROR,
            "ReferenceError", Intrinsic.REFERENCE_ERROR,
            "SyntaxError", Intrinsic.SYNTAX_ERROR,
            "TypeError", Intrinsic.TYPE_ERROR,
            "URIError", Intrinsic.URI_ERROR);

    private final Realm realm;
    private Realm into;
    private final String operation;
    private final Map<JsObject, JsObject> copies = new HashMap<>();
    private final List<MessagePort> ports = new ArrayList<>();
    private @Nullable MessagePort sender;
    private int depth;

    /** The operation is named as in Chrome's messages: {@code 'postMessage' on 'Window'}. */
    public StructuredClone(Realm realm, String operation) {
        this.realm = realm;
        this.into = realm;
        this.operation = operation;
    }

    public static Value of(Realm realm, Value value) {
        return new StructuredClone(realm, GLOBAL_FUNCTION).copy(value);
    }

    /** {@code structuredClone}. */
    public static Value function(Realm realm) {
        return realm.newFunction("structuredClone", 1, call -> {
            if (call.count() == 0) {
                throw WebErrors.missingArguments(call, "Window", "value");
            }
            StructuredClone clone = new StructuredClone(realm, GLOBAL_FUNCTION);
            return clone.copy(call.argument(0), clone.transferOption(call.argument(1)));
        });
    }

    /** The second argument is undefined, a list of what to move, or an object with such a list as {@code transfer}. */
    public Value copy(Value value, Value transfer) {
        boolean isList = transfer instanceof JsObject object && object.isArray();
        return copy(value, isList ? transferList(transfer) : transferOption(transfer));
    }

    /** The list in the option {@code transfer}. */
    public List<Value> transferOption(Value options) {
        if (!(options instanceof JsObject) && !options.isNullish() && !realm.run.runtime.isNode()) {
            throw WebErrors.invalidArgument(realm, "options", "of type object", options);
        }
        if (options instanceof JsObject object && !object.isArray() && object.has(JsSymbol.ITERATOR)) {
            throw Stop.unsupported("transfer: " + object.constructorName());
        }
        return transferList(options instanceof JsObject object ? object.get("transfer") : Undefined.VALUE);
    }

    public List<Value> transferList(Value list) {
        if (list.isUndefined() || (!(list instanceof JsObject) && realm.run.runtime.isNode())) {
            return List.of();
        }
        if (!(list instanceof JsObject object) || !object.has(JsSymbol.ITERATOR)) {
            throw WebErrors.invalidArgument(realm, "transferList", "an iterable", list);
        }
        return Iteration.toList(realm, list);
    }

    /** Copies the value, and then detaches what is moved. A moved port arrives as a new object. */
    public Value copy(Value value, List<Value> moved) {
        Set<Value> seen = new HashSet<>();
        if (!moved.isEmpty()) {
            realm.run.touchHost();
        }
        for (Value item : moved) {
            requireTransferable(item);
            if (!seen.add(item)) {
                throw transferRefusal("Transfer list contains duplicate "
                        + (item instanceof MessagePort ? "MessagePort" : "ArrayBuffer"));
            }
            if (item instanceof MessagePort port) {
                MessagePort successor = new MessagePort(into);
                copies.put(port, successor);
                ports.add(successor);
            }
        }
        Value copy = copy(value);
        for (Value item : moved) {
            if (item instanceof JsArrayBuffer buffer) {
                buffer.detach();
            } else if (item instanceof MessagePort port && copies.get(port) instanceof MessagePort successor) {
                successor.takeOver(port);
            }
        }
        return copy;
    }

    private static boolean isStream(Value item) {
        return item instanceof ReadableStream || item instanceof WritableStream || item instanceof TransformStream;
    }

    private void requireTransferable(Value item) {
        if (item instanceof MessagePort port) {
            if (!port.canBeTransferred() || port == sender) {
                throw transferRefusal(
                        port == sender
                                ? "Transfer list contains source port"
                                : "MessagePort in transfer list is already detached");
            }
        } else if (item instanceof JsArrayBuffer buffer && !buffer.isDetached()) {
            return;
        } else if (item instanceof JsArrayBuffer && realm.has(WebChange.DETACHED_TRANSFER_REFUSED)) {
            throw transferRefusal("Cannot transfer object of unsupported type.");
        } else if (realm.run.runtime.isNode() || item instanceof Unknown || isStream(item)) {
            // Which error Node throws depends on its major, and it can transfer further kinds of object.
            throw Stop.unsupported("transfer: " + item.describe());
        } else {
            throw item instanceof JsObject
                    ? transferRefusal("")
                    : WebErrors.invalidArgument(realm, "transfer", "objects", item);
        }
    }

    private Thrown transferRefusal(String onNode) {
        return DomException.thrown(
                realm, "DataCloneError", realm.run.runtime.isNode() ? onNode : Marks.unknown("the runtime's message"));
    }

    /** Has the copy made in the realm of another loop. */
    public StructuredClone into(Realm receiver) {
        into = receiver;
        return this;
    }

    /** The event that delivers a copy. */
    public WebEvent messageOf(Value copy) {
        return MessageEventClass.of(into).create("message", copy).with("ports", movedPorts());
    }

    /** Names the port that posts the message, which cannot itself be moved. */
    StructuredClone from(MessagePort port) {
        sender = port;
        return this;
    }

    /** The ports that take the places of the moved ones. */
    List<MessagePort> successors() {
        return ports;
    }

    public JsArray movedPorts() {
        return MessageEventClass.of(into).portList(ports);
    }

    private Value copy(Value value) {
        if (value instanceof JsSymbol) {
            throw refusal(value);
        }
        if (!(value instanceof JsObject object)) {
            return value;
        }
        JsObject copy = copies.get(object);
        if (copy == null) {
            if (++depth > DEEPEST_NESTING) {
                throw Stop.limit(Phrase.of("web.limit-nesting", DEEPEST_NESTING));
            }
            realm.run.budget.allocateObject(64);
            if (object.getClass() != JsObject.class && !(object instanceof JsArray)) {
                realm.run.touchHost();
            }
            copy = emptyLike(object);
            copies.put(object, copy);
            fill(object, copy);
            depth--;
        }
        return copy;
    }

    private JsObject emptyLike(JsObject object) {
        if (object instanceof JsArray) {
            JsArray array = into.newArray();
            array.setOrThrow(Names.LENGTH, object.get(Names.LENGTH));
            return array;
        } else if (object instanceof JsCollection collection && collection.kind == JsCollection.Kind.MAP) {
            return JsCollection.newMap(into);
        } else if (object instanceof JsCollection collection && collection.kind == JsCollection.Kind.SET) {
            return JsCollection.newSet(into);
        } else if (object instanceof JsDate date) {
            return new JsDate(into, date.time());
        } else if (object instanceof JsRegExp pattern) {
            return RegExpClass.newRegExp(into, JsString.of(pattern.source()), JsString.of(pattern.flags()));
        } else if (object instanceof Boxed boxed && !(boxed.primitive instanceof JsSymbol)) {
            return into.toObject(boxed.primitive);
        } else if (object instanceof JsError) {
            return errorLike(object);
        }
        return binaryOrPlain(object);
    }

    private JsObject binaryOrPlain(JsObject object) {
        if (object instanceof JsArrayBuffer buffer && !buffer.isDetached()) {
            realm.run.budget.allocate(buffer.size());
            return buffer.copyInto(into);
        } else if (object instanceof JsTypedArray array) {
            return new JsTypedArray(TypedArrayClass.of(into, array.type).prototype(), array.type, copyOf(array.span));
        } else if (object instanceof JsDataView view) {
            return new JsDataView(DataViewClass.of(into).prototype(), copyOf(view.span));
        } else if (object instanceof Blob blob) {
            return blob.copy(into);
        } else if (object.getClass() == JsObject.class || (realm.run.runtime.isNode() && isPlainOnNode(object))) {
            return into.newObject();
        }
        throw refusal(object);
    }

    /** Node writes these in JavaScript, so to the copier they are ordinary objects. */
    private static boolean isPlainOnNode(JsObject object) {
        return object instanceof Namespace
                || object instanceof WebEvent
                || object instanceof AbortControllerClass.Controller
                || object.getClass() == EventTarget.class;
    }

    private Span copyOf(Span span) {
        return new Span((JsArrayBuffer) copy(span.buffer()), span.byteOffset(), span.byteLength());
    }

    private JsObject errorLike(JsObject error) {
        String name = error.get(Names.NAME).toText();
        if (error instanceof DomException) {
            return DomException.create(into, name, error.get(Names.MESSAGE).toText());
        }
        JsError copy = new JsError(into, into.prototype(ERROR_TYPES.getOrDefault(name, Intrinsic.ERROR)));
        copy.describeAs(error.peek(Names.MESSAGE));
        copy.put(Names.STACK, error.get(Names.STACK), Property.HIDDEN);
        return copy;
    }

    /** An object loses its class, and a getter is called once and becomes a plain property. */
    private void fill(JsObject original, JsObject copy) {
        JsString cause = JsString.of("cause");
        if (original instanceof JsCollection from && copy instanceof JsCollection to) {
            from.entries().forEach(entry -> to.store(copy(entry.key()), copy(entry.value())));
        } else if (original instanceof JsError && original.hasOwn(cause)) {
            copy.put(cause, copy(original.peek(cause)), Property.HIDDEN);
        } else if (copy instanceof JsArray || copy.getClass() == JsObject.class) {
            for (Key key : original.enumerableKeys()) {
                realm.run.budget.allocateObject(32);
                copy.define(key, Property.data(copy(original.get(key)), Property.ALL));
            }
        }
    }

    private Thrown refusal(Value value) {
        String v8 = value.describe() + " could not be cloned.";
        String firefox = value instanceof JsObject object
                ? (object.isCallable() ? "Function" : object.constructorName()) + " object could not be cloned."
                : "unsupported type for structured data";
        String message = WebErrors.pick(realm, v8, "Failed to execute " + operation + ": " + v8, firefox);
        return DomException.thrown(realm, "DataCloneError", message);
    }
}
