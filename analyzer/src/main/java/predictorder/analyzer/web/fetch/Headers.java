package predictorder.analyzer.web.fetch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.Pairs;
import predictorder.analyzer.web.idl.PairsClass;
import predictorder.analyzer.web.idl.Undici;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.inspect.Inspect;
import predictorder.analyzer.web.inspect.Labelled;

/** A {@code Headers}. Names are in lower case. Those of a reply from outside have unknown values. */
public final class Headers extends Pairs implements Labelled {
    private static final String SET_COOKIE = "set-cookie";

    /** How the program first wrote each name, which is how Node prints it. */
    private final Map<String, String> spellings = new LinkedHashMap<>();

    /** The URL whose reply these belong to, if that is unknown. */
    private @Nullable String unknownSource;

    /** The names that have been looked for in an unknown reply. */
    private final Set<String> asked = new LinkedHashSet<>();

    private Headers(Realm realm, JsObject prototype) {
        super(realm, prototype);
    }

    public static NativeClass type(Realm realm) {
        return realm.part(Type.class, Type::new);
    }

    /** From an object, a list of pairs or other headers; empty for any other value. */
    static Headers from(Realm realm, Value source) {
        Headers headers = new Headers(realm, type(realm).prototype());
        if (source instanceof JsObject object) {
            headers.appendAll(object);
        }
        return headers;
    }

    static Headers ofUnknownReply(Realm realm, String url) {
        Headers headers = from(realm, Undefined.VALUE);
        headers.unknownSource = url;
        return headers;
    }

    Headers copy() {
        Headers copy = from(realm, Undefined.VALUE);
        realm.run.budget.allocate(32L * list.size());
        copy.list.addAll(list);
        copy.spellings.putAll(spellings);
        copy.unknownSource = unknownSource;
        return copy;
    }

    @Override
    protected String nameOf(Value given) {
        String name = given.toText().toLowerCase(Locale.ROOT);
        if (!Marks.hasUnknown(name) && !name.matches("[\\w!#$%&'*+.^`|~-]+")) {
            throw Thrown.typeError(Marks.unknown("message about an invalid header name"));
        }
        spellings.putIfAbsent(name, given.toText());
        return name;
    }

    @Override
    protected Value valueOf(Value given) {
        return realm.text(given.toText().trim());
    }

    void setIfAbsent(String name, String value) {
        if (!value.isEmpty() && valuesOf(name).isEmpty()) {
            append(JsString.of(name), realm.text(value));
        }
    }

    @Override
    public List<Value> valuesOf(String name) {
        if (unknownSource != null && super.valuesOf(name).isEmpty() && asked.add(name)) {
            Phrase there = Phrase.of("web.when-header", name);
            Phrase missing = Phrase.of("web.when-no-header", name);
            if (realm.run.chooser.either(Condition.Kind.FAILURE, there, missing, realm.run.here())) {
                list.add(new Pair(name, Unknown.of(realm, UnknownType.STRING, name + " of " + unknownSource)));
            }
        }
        return super.valuesOf(name);
    }

    @Override
    public Value lookUp(String name) {
        List<Value> values = valuesOf(name);
        if (values.size() < 2) {
            return values.isEmpty() ? Null.VALUE : values.get(0);
        }
        return realm.text(values.stream().map(Value::toText).collect(Collectors.joining(", ")));
    }

    /** Sorted by name, with the values of one name joined. */
    @Override
    public List<Pair> inOrder() {
        if (unknownSource != null) {
            throw Stop.unsupported(Phrase.of("web.unknown-headers", unknownSource));
        }
        List<Pair> sorted = new ArrayList<>();
        for (String name : list.stream().map(Pair::name).distinct().sorted().toList()) {
            for (Value value : name.equals(SET_COOKIE) ? valuesOf(name) : List.of(lookUp(name))) {
                sorted.add(new Pair(name, value));
            }
        }
        return sorted;
    }

    @Override
    public String label() {
        if (!realm.run.runtime.isNode()) {
            return "Headers {}";
        }
        JsObject record = realm.newObject();
        list.forEach(pair -> record.put(spellings.getOrDefault(pair.name(), pair.name()), lookUp(pair.name())));
        boolean known = unknownSource == null && realm.has(WebChange.HEADERS_PRINT_AS_RECORD);
        return "Headers " + (known ? Inspect.value(realm, record) : Marks.unknown("headers"));
    }

    private static final class Type extends PairsClass {
        Type(Realm realm) {
            super(realm, "Headers");
            Undici.load(realm);
        }

        @Override
        protected Value construct(Call call) {
            Headers headers = from(realm, call.argument(0));
            headers.setPrototype(call.prototypeOr(prototype()));
            return headers;
        }

        @Override
        protected void defineMembers(Members members) {
            super.defineMembers(members);
            members.method(
                    "getSetCookie",
                    0,
                    call -> realm.newArray(call.self(Headers.class).valuesOf(SET_COOKIE)));
        }
    }
}
