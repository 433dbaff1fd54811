package predictorder.analyzer.web.inspect;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.core.JsProxy;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Gaps;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** One call of Node's {@code util.inspect}: the walk through a value, with its depth and its cycles. */
final class Inspector {
    /** Where Node's own stack runs out depends on the machine, so nothing is predicted beyond this. */
    private static final int DEEPEST_NESTING = 500;

    private static final int LONGEST_UNSPLIT_STRING = 16;

    final Realm realm;
    private final UnknownWidths unknownWidths;
    final InspectOptions options;
    private final JsRuntime runtime;
    private final List<JsObject> enclosing = new ArrayList<>();
    private final List<JsObject> cyclic = new ArrayList<>();
    private int indentation;

    /** The level of the object that was opened last. */
    private int latestLevel;

    Inspector(Realm realm, InspectOptions options) {
        this.realm = realm;
        this.unknownWidths = new UnknownWidths(realm.run);
        this.options = options;
        this.runtime = realm.run.runtime;
    }

    static JsSymbol customKey(Realm realm) {
        return realm.symbolFor("nodejs.util.inspect.custom");
    }

    static JsObject behindProxies(JsObject object) {
        return object instanceof JsProxy proxy ? behindProxies(proxy.target) : object;
    }

    String inspect(Value value) {
        return value(value, 0);
    }

    /** A value inside an object whose entries are at the given level. */
    String nested(Value value, int level) {
        return indented(value, level, 2);
    }

    String indented(Value value, int level, int spaces) {
        indentation += spaces;
        String text = value(value, level);
        indentation -= spaces;
        return text;
    }

    String margin() {
        return "\n" + " ".repeat(indentation);
    }

    private String value(Value given, int level) {
        Value value = given instanceof Unknown unknown ? unknown.settled() : given;
        String text = value instanceof JsObject object ? object(object, level) : primitive(value);
        realm.run.budget.allocate(32 + text.length());
        return text;
    }

    String primitive(Value value) {
        if (value instanceof Unknown unknown) {
            unknownWidths.note(unknown);
            String suffix = unknown.type() == UnknownType.BIGINT ? "n" : "";
            return unknown.type() == UnknownType.STRING ? string(unknown.toText()) : unknown.toText() + suffix;
        }
        if (value instanceof JsString) {
            return string(value.toStr());
        }
        boolean separate = options.numericSeparator && (value instanceof JsNumber || value instanceof JsBigInt);
        String text = separate ? Literals.separated(Literals.plain(value)) : Literals.plain(value);
        return options.styled(text, value == Null.VALUE ? "null" : value.typeOf());
    }

    /** A long string is split after each of its line breaks. */
    private String string(String whole) {
        String text = whole.substring(0, (int) Math.min(whole.length(), options.maxStringLength));
        int omitted = whole.length() - text.length();
        boolean split = options.compact != InspectOptions.PACKED
                && text.length() > Math.max(LONGEST_UNSPLIT_STRING, options.breakLength - indentation - 4);
        StringJoiner lines = new StringJoiner(" +" + margin() + "  ");
        for (String line : split ? text.split("(?<=\n)", 0) : new String[] {text}) {
            lines.add(options.styled(Literals.quoted(runtime, line), "string"));
        }
        return lines + (omitted == 0 ? "" : "... " + Literals.counted(omitted, "more character"));
    }

    private String object(JsObject object, int level) {
        if (object instanceof JsProxy proxy && (proxy.isRevoked() || options.showProxy)) {
            return proxy(proxy, level);
        }
        JsObject target = behindProxies(object);
        String custom = options.customInspect ? custom(object, target, level) : null;
        if (custom != null) {
            return custom;
        }
        requireExactLayout(object, target);
        if (enclosing.contains(target)) {
            if (!cyclic.contains(target)) {
                cyclic.add(target);
            }
            return special(
                    runtime.has(InspectChange.NUMBERED_CYCLES)
                            ? "[Circular *" + (cyclic.indexOf(target) + 1) + "]"
                            : "[Circular]");
        }
        String text = standard(target, level);
        for (JsObject link = object;
                link instanceof JsProxy proxy && runtime.has(InspectChange.PROXY_LABEL);
                link = proxy.target) {
            text = special("Proxy(") + text + special(")");
        }
        return text;
    }

    /** Stops at the few values whose text on this Node has no model. */
    private void requireExactLayout(JsObject object, JsObject target) {
        boolean oldLayout = !runtime.has(InspectChange.NUMERIC_COMPACT);
        if (oldLayout && options.compact != InspectOptions.PACKED) {
            throw Stop.unsupported("util.inspect({compact: false})");
        }
        if (oldLayout && (target instanceof JsDataView || (object != target && enclosing.contains(target)))) {
            throw Stop.unsupported("util.inspect(" + (object != target ? "Proxy" : "DataView") + ")");
        }
        if (options.colors && target instanceof JsRegExp && runtime.has(InspectChange.COLOURS_WITHIN_PATTERNS)) {
            throw Stop.unsupported("util.inspect(RegExp, {colors: true})");
        }
    }

    private String proxy(JsProxy proxy, int level) {
        if (proxy.isRevoked() || level > options.depth) {
            return special(proxy.isRevoked() ? "<Revoked Proxy>" : "Proxy [Array]");
        }
        List<String> parts = List.of(nested(proxy.target, level + 1), nested(proxy.handler, level + 1));
        return runtime.has(InspectChange.PROXY_NAME_IN_BRACKET)
                ? join(ObjectOutline.list("Proxy ["), parts, level + 1)
                : "Proxy " + join(ObjectOutline.list("["), parts, level + 1);
    }

    /** The text that the object chooses for itself, or null. */
    private @Nullable String custom(JsObject object, JsObject target, int level) {
        Value method = target.get(customKey(realm));
        boolean isPrototype =
                target.peek(Names.CONSTRUCTOR) instanceof JsObject type && type.peek(Names.PROTOTYPE) == target;
        if (!method.isCallable() || isPrototype) {
            String own = nativeText(target, level);
            return own == null ? null : own.replace("\n", margin());
        }
        JsObject passed = options.toObject();
        passed.put(
                "stylize",
                realm.newFunction(
                        "stylize",
                        2,
                        call -> realm.text(options.styled(
                                call.argument(0).toText(), call.argument(1).toText()))));
        Value depthLeft = passed.get("depth") == Null.VALUE ? Null.VALUE : JsNumber.of(options.depth - level);
        Value result =
                method.call(object, depthLeft, passed, UtilInspect.of(realm).function());
        if (result == object) {
            return null;
        }
        boolean isText = result instanceof JsString || result instanceof Unknown;
        return isText
                ? result.toText().replace("\n", runtime.has(InspectChange.INDENTED_CUSTOM_TEXT) ? margin() : "\n")
                : value(result, level);
    }

    /** Node prints the attributes of its web classes by a fresh call, which knows nothing of the indentation. */
    private @Nullable String nativeText(JsObject object, int level) {
        if (!(object instanceof Displayed displayed)) {
            return object instanceof Labelled labelled ? labelled.label() : null;
        }
        String name = object.constructorName();
        if (level > options.depth) {
            return displayed.isBracketedWhenTooDeep() ? special("[" + name + "]") : name;
        }
        InspectOptions inner = new InspectOptions(realm).with(options.toObject());
        inner.depth = options.depth - 1;
        JsObject attributes = ObjectOutlines.attributes(realm, object, displayed);
        return name + " "
                + (attributes == null ? ObjectOutlines.INTERNALS : new Inspector(realm, inner).inspect(attributes));
    }

    private String standard(JsObject object, int level) {
        ClassLabel label = ClassLabel.of(realm, object, options.showHidden, options.depth - level);
        if (level <= options.depth && Gaps.hideFieldsOf(object)) {
            return object.constructorName() + " " + ObjectOutlines.INTERNALS;
        }
        ObjectOutline outline = new ObjectOutlines(this, object, label).outline(indentation);
        if (belongsToRuntime(object) && !outline.keys.isEmpty() && level <= options.depth) {
            String name =
                    outline.base.isEmpty() ? outline.open.substring(0, outline.open.length() - 1) : outline.base + " ";
            return name + ObjectOutlines.INTERNALS;
        }
        List<Key> inherited = options.showHidden && runtime.has(InspectChange.INHERITED_PROPERTIES)
                ? inheritedKeys(object)
                : List.of();
        if (!outline.hasContents && outline.keys.isEmpty() && outline.attributes.isEmpty() && inherited.isEmpty()) {
            return outline.base.isEmpty() ? outline.open + outline.close : options.styled(outline.base, outline.style);
        }
        if (level > options.depth) {
            return object instanceof JsRegExp
                    ? options.styled(outline.base, outline.style)
                    : special(label.abridged(object));
        }
        if (enclosing.size() == DEEPEST_NESTING) {
            throw Stop.limit(Phrase.of("web.limit-nesting", DEEPEST_NESTING));
        }
        enclosing.add(object);
        latestLevel = level + 1;
        List<String> entries = new Entries(this, object, level + 1).all(outline, inherited);
        enclosing.remove(enclosing.size() - 1);
        if (cyclic.contains(object) && runtime.has(InspectChange.NUMBERED_CYCLES)) {
            outline.prefix(special("<ref *" + (cyclic.indexOf(object) + 1) + ">"), options.compact);
        }
        return join(outline, entries, level + 1);
    }

    /** The model of the global object, a core module or a native class has only some of its real properties. */
    private boolean belongsToRuntime(JsObject object) {
        return object == realm.global
                || object instanceof Namespace
                || (object instanceof NativeFunction
                        && object.isConstructor()
                        && object != realm.intrinsic(Intrinsic.ERROR).constructor());
    }

    /** The getters and data of the program's own prototypes, three levels up at most. */
    private static List<Key> inheritedKeys(JsObject object) {
        Set<Key> keys = new LinkedHashSet<>();
        JsObject link = object.getPrototype();
        for (int up = 0; up < 3 && link != null && !(link.peek(Names.CONSTRUCTOR) instanceof NativeFunction); up++) {
            for (Key key : link.ownKeys()) {
                if (!object.hasOwn(key) && !link.peek(key).isCallable()) {
                    keys.add(key);
                }
            }
            link = link.getPrototype();
        }
        return List.copyOf(keys);
    }

    String join(ObjectOutline outline, List<String> entries, int level) {
        return new EntryLayout(options, runtime, outline, indentation, unknownWidths)
                .join(entries, latestLevel - level);
    }

    /** An entry of a Map's iterator, which is bracketed like an array but is no level of its own. */
    String pair(Value key, Value value, int level) {
        indentation += 2;
        String text = join(ObjectOutline.list("["), List.of(value(key, level), value(value, level)), level);
        indentation -= 2;
        return text;
    }

    String special(String text) {
        return options.styled(text, "special");
    }
}
