package predictorder.analyzer.web.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.collection.CollectionIterator;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.core.JsProxy;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.interpreter.Generator;
import predictorder.analyzer.interpreter.node.ArgumentsObject;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** A value as Chrome's DevTools preview it on one line: one level deep, with inner objects only named. */
final class DevTools {
    private static final int MOST_PROPERTIES = 5;
    private static final int MOST_ELEMENTS = 100;
    private static final String MORE = "…";
    private static final String WINDOW =
            "Window {window: Window, self: Window, document: document, name: '', location: Location, …}";

    private final Realm realm;

    DevTools(Realm realm) {
        this.realm = realm;
    }

    String show(Value value) {
        if (!(value instanceof JsObject given) || isDescribedInFull(given)) {
            return named(value);
        }
        if (given == realm.global) {
            return WINDOW;
        }
        JsObject object = Inspector.behindProxies(given);
        if (object instanceof JsFunction function) {
            return function.sourceText().replaceFirst("^(async )?function ?", "$1ƒ ");
        }
        String kind = object.constructorName();
        String name = given != object ? "Proxy(" + kind + ")" : kind;
        if (object instanceof JsArray || object instanceof JsTypedArray || object instanceof ArgumentsObject) {
            return (given == object && kind.equals("Array") ? "" : named(given) + " ") + "[" + elements(object) + "]";
        }
        if (object instanceof JsCollection || object instanceof CollectionIterator) {
            return named(given) + " {" + members(object) + "}";
        }
        boolean ofBrowser = object == realm.global || object instanceof Namespace;
        return (name.equals("Object") ? "" : name + " ") + "{" + (ofBrowser ? MORE : properties(object)) + "}";
    }

    private static boolean isDescribedInFull(JsObject object) {
        return object instanceof JsError
                || object instanceof JsRegExp
                || object instanceof JsDate
                || object instanceof Labelled;
    }

    /** A value inside a preview. */
    private String named(Value given) {
        Value value = given instanceof Unknown unknown ? unknown.settled() : given;
        if (value instanceof JsObject object) {
            return namedObject(object);
        }
        boolean isText =
                value instanceof JsString || (value instanceof Unknown unknown && unknown.type() == UnknownType.STRING);
        realm.run.budget.allocate(isText ? value.toText().length() : 0);
        return isText ? Literals.quoted(realm.run.runtime, value.toText()) : Literals.plain(value);
    }

    private String namedObject(JsObject object) {
        if (object instanceof JsProxy) {
            return "Proxy(" + Inspector.behindProxies(object).constructorName() + ")";
        }
        String kind = object.constructorName();
        if (object instanceof Labelled labelled) {
            return labelled.label();
        } else if (object instanceof JsError) {
            boolean headless = realm.run.runtime.family() == JsRuntime.Family.FIREFOX;
            return headless ? JsError.text(object) + JsError.FRAMES : ErrorText.rawStack(object);
        } else if (object instanceof JsRegExp pattern) {
            return "/" + pattern.source() + "/" + pattern.flags();
        } else if (object instanceof JsDate) {
            return realm.prototype(Intrinsic.DATE)
                    .get(Names.TO_STRING)
                    .call(object)
                    .toText();
        } else if (object instanceof JsArray || object instanceof JsTypedArray || object instanceof ArgumentsObject) {
            return (object instanceof ArgumentsObject ? "Arguments" : kind) + "(" + object.length() + ")";
        } else if (object instanceof JsCollection collection && !Entries.isWeak(collection)) {
            return kind + "(" + collection.size() + ")";
        } else if (object instanceof CollectionIterator iterator) {
            return Entries.isMap(iterator.collection) ? "MapIterator" : "SetIterator";
        }
        return object.isCallable() ? "ƒ" : kind.equals("Object") ? "{" + MORE + "}" : kind;
    }

    private String elements(JsObject array) {
        List<String> texts = new ArrayList<>();
        long index = 0;
        while (index < array.length() && texts.size() < MOST_ELEMENTS) {
            long holes = Entries.nextElement(realm, array, index) - index;
            Property element = array.getOwn(JsString.ofIndex(index));
            texts.add(element != null ? valueOf(element) : holes == 1 ? "empty" : "empty × " + holes);
            index += Math.max(1, holes);
        }
        if (index < array.length()) {
            texts.add(MORE);
        } else if (array instanceof JsArray) {
            addProperties(texts, array);
        }
        return String.join(", ", texts);
    }

    private String members(JsObject object) {
        JsCollection collection =
                object instanceof CollectionIterator iterator ? iterator.collection : (JsCollection) object;
        List<JsCollection.Entry> entries =
                object instanceof CollectionIterator iterator ? iterator.remaining() : collection.entries();
        realm.run.budget.charge(entries.size() / 8);
        BuiltinIterator.Yields yields = object instanceof CollectionIterator iterator
                ? iterator.yields
                : Entries.isMap(collection) ? BuiltinIterator.Yields.ENTRIES : BuiltinIterator.Yields.KEYS;
        List<String> texts = entries.stream()
                .limit(MOST_PROPERTIES + 1)
                .map(entry -> switch (yields) {
                    case KEYS -> named(entry.key());
                    case VALUES -> named(entry.value());
                    case ENTRIES -> named(entry.key()) + " => " + named(entry.value());
                })
                .toList();
        return texts.isEmpty() && object == collection && !Entries.isWeak(collection) ? "size: 0" : abridged(texts);
    }

    private String properties(JsObject object) {
        List<String> texts = new ArrayList<>();
        if (object instanceof JsPromise promise) {
            String state = "<" + promise.state().name().toLowerCase(Locale.ROOT) + ">";
            texts.add(promise.state() == JsPromise.State.PENDING ? state : state + ": " + named(promise.result()));
        } else if (object instanceof Boxed boxed) {
            texts.add(named(boxed.primitive));
        } else if (object instanceof Generator generator) {
            texts.add(generator.isFinished() ? "<closed>" : "<suspended>");
        } else if (object instanceof Displayed displayed) {
            JsObject attributes = ObjectOutlines.attributes(realm, object, displayed);
            texts.add(attributes == null ? MORE : properties(attributes));
            texts.remove("");
        }
        addProperties(texts, object);
        return abridged(texts);
    }

    /** A preview leaves accessors out. */
    private void addProperties(List<String> texts, JsObject object) {
        for (Key key : ObjectOutlines.namedKeys(realm, object, false)) {
            Property property = object.getOwn(key);
            if (property != null && !property.isAccessor()) {
                texts.add(key.describe() + ": " + valueOf(property));
            }
        }
    }

    private String valueOf(Property property) {
        return property.isAccessor() ? "(...)" : named(property.valueOrUndefined());
    }

    private static String abridged(List<String> texts) {
        return texts.size() > MOST_PROPERTIES
                ? String.join(", ", texts.subList(0, MOST_PROPERTIES)) + ", " + MORE
                : String.join(", ", texts);
    }
}
