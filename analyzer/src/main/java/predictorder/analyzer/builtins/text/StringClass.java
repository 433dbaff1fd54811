package predictorder.analyzer.builtins.text;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.TextBuilder;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://tc39.es/ecma262/#sec-string-objects */
public final class StringClass extends BuiltinClass {
    private StringClass(Realm realm) {
        super(realm, "String", 1);
    }

    public static NativeClass create(Realm realm) {
        return new StringClass(realm);
    }

    @Override
    protected JsObject createPrototype() {
        return boxedPrototype(JsString.EMPTY);
    }

    @Override
    protected void prototypeMembers(Members members) {
        Native methods = new StringMethods(realm);
        members.pure(UnknownType.STRING).methods(methods, """
                at/1 charAt/1 normalize/0 padEnd/1 padStart/1 repeat/1 slice/2 substr/2 substring/2 toWellFormed/0
                trim/0 trimStart/0 trimEnd/0 toLocaleLowerCase/0 toLocaleUpperCase/0 toLowerCase/0 toUpperCase/0
                anchor/1 big/0 blink/0 bold/0 fixed/0 fontcolor/1 fontsize/1 italics/0 link/1 small/0 strike/0 sub/0
                sup/0""");
        members.pure(UnknownType.NUMBER)
                .methods(methods, "charCodeAt/1 codePointAt/1 indexOf/1 lastIndexOf/1 localeCompare/1");
        members.pure(UnknownType.BOOLEAN).methods(methods, "endsWith/1 includes/1 startsWith/1 isWellFormed/0");
        members.pure(UnknownType.ANY).methods(this, "match/1");
        members.pure(UnknownType.NUMBER).methods(this, "search/1");
        members.pure(UnknownType.OBJECT).methods(this, "split/2 matchAll/1");
        members.methods(this, "concat/1 replace/2 replaceAll/2 toString/0 valueOf/0");
        alias(members, JsString.of("trimLeft"), "trimStart");
        alias(members, JsString.of("trimRight"), "trimEnd");
        members.method(JsSymbol.ITERATOR, 0, this);
    }

    @Override
    protected void staticMembers(Members members) {
        members.pure(UnknownType.STRING).methods(this, "fromCharCode/1 fromCodePoint/1 raw/1");
    }

    @Override
    protected Value construct(Call call) {
        Value text = call.count() == 0 ? JsString.EMPTY : call.argument(0).toJsString();
        return new Boxed(call.prototypeOr(prototype()), text);
    }

    @Override
    protected Value callWithoutNew(Call call) {
        Value value = call.count() == 0 ? JsString.EMPTY : call.argument(0);
        if (isString(value)) {
            return value;
        }
        return realm.text(value instanceof JsSymbol ? value.describe() : value.toText());
    }

    private static boolean isString(Value value) {
        return value instanceof JsString || (value instanceof Unknown unknown && unknown.type() == UnknownType.STRING);
    }

    /** RequireObjectCoercible. */
    static Value coercibleReceiver(Call call) {
        if (call.self().isNullish()) {
            throw Thrown.typeError("String.prototype." + call.name() + " called on null or undefined");
        }
        return call.self();
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "toString", "valueOf" ->
                call.self() instanceof Unknown && call.self().typeOf().equals("string")
                        ? call.self()
                        : primitiveReceiver(call, JsString.class);
            case "concat" -> concat(coercibleReceiver(call), call.arguments());
            case "fromCharCode", "fromCodePoint" ->
                fromCodes(call.arguments(), call.name().equals("fromCodePoint"));
            case "raw" -> raw(call);
            case "[Symbol.iterator]" ->
                new CodePoints(realm, coercibleReceiver(call).toStr());
            default -> StringPatterns.apply(call, coercibleReceiver(call));
        };
    }

    private Value concat(Value first, Value[] others) {
        TextBuilder text = new TextBuilder(realm).append(first.toText());
        for (Value other : others) {
            text.append(other.toText());
        }
        return text.toValue();
    }

    private Value fromCodes(Value[] codes, boolean codePoints) {
        realm.run.budget.allocate(4L * codes.length);
        StringBuilder text = new StringBuilder();
        for (Value code : codes) {
            double number = code.toNumber();
            if (codePoints && !(number == (int) number && Character.isValidCodePoint((int) number))) {
                throw Thrown.rangeError("Invalid code point " + code.describe());
            }
            text.appendCodePoint(codePoints ? (int) number : JsNumber.toInt32(number) & 0xFFFF);
        }
        return JsString.of(text.toString());
    }

    private Value raw(Call call) {
        JsObject pieces = realm.toObject(realm.toObject(call.argument(0)).get("raw"));
        long count = pieces.length();
        TextBuilder text = new TextBuilder(realm);
        for (int i = 0; i < count; i++) {
            realm.run.budget.charge(1);
            text.append(i > 0 && i < call.count() ? call.argument(i).toText() : "");
            text.append(pieces.getIndex(i).toText());
        }
        return text.toValue();
    }

    private static final class CodePoints extends BuiltinIterator {
        private final String text;
        private int position;

        CodePoints(Realm realm, String text) {
            super(realm, "String Iterator");
            this.text = text;
        }

        @Override
        public @Nullable Value step() {
            if (position == text.length()) {
                return null;
            }
            int start = position;
            position += Character.charCount(text.codePointAt(start));
            return JsString.of(text.substring(start, position));
        }
    }
}
