package predictorder.analyzer.node.util;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import predictorder.analyzer.builtins.text.UriFunctions;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.url.NodeQueries;

/** https://nodejs.org/api/querystring.html */
public final class QueryStringModule extends CoreModule {
    private static final int MOST_PAIRS = 1000;

    public QueryStringModule(Realm realm) {
        super(realm, "querystring");
    }

    @Override
    protected void defineExports(Members exports) {
        Members texts = exports.pure(UnknownType.STRING);
        texts.method("escape", 1, call -> realm.text(escape(call.argument(0).toStr())));
        texts.method(
                "unescape",
                2,
                call -> realm.text(NodeQueries.unescape(
                        call.argument(0).toStr(), call.argument(1).isTruthy())));
        texts.method(
                "stringify",
                4,
                call -> realm.text(stringify(call.argument(0), sign(call, 1, "&"), sign(call, 2, "="))));
        exports.pure(UnknownType.OBJECT).method("parse", 4, call -> {
            String text = call.argument(0).typeOf().equals("string")
                    ? call.argument(0).toStr()
                    : "";
            return parse(realm, text, sign(call, 1, "&"), sign(call, 2, "="));
        });
        exports.value("encode", get("stringify"));
        exports.value("decode", get("parse"));
    }

    private static String sign(Call call, int index, String usual) {
        if (!call.argument(3).isNullish()) {
            throw Stop.unsupported("querystring." + call.name() + " with options");
        }
        return call.argument(index).isTruthy() ? call.argument(index).toStr() : usual;
    }

    static JsObject parse(Realm realm, String text, String separator, String equals) {
        realm.run.budget.allocate(16L * text.length());
        JsObject query = new JsObject(null);
        String[] pairs = text.split(Pattern.quote(separator), -1);
        for (String pair : Arrays.copyOf(pairs, Math.min(pairs.length, MOST_PAIRS))) {
            if (pair.isEmpty()) {
                continue;
            }
            int at = pair.indexOf(equals);
            String name = NodeQueries.field(at < 0 ? pair : pair.substring(0, at));
            Value value = JsString.of(at < 0 ? "" : NodeQueries.field(pair.substring(at + equals.length())));
            Value earlier = query.get(name);
            if (earlier instanceof JsArray several) {
                several.add(value);
            } else {
                query.put(name, earlier.isUndefined() ? value : realm.newArray(earlier, value));
            }
        }
        return query;
    }

    private String stringify(Value given, String separator, String equals) {
        StringJoiner pairs = new StringJoiner(separator);
        if (given instanceof JsObject query && !query.isCallable()) {
            for (Key key : query.enumerableKeys()) {
                Value member = query.get(key);
                for (Value value :
                        member instanceof JsArray several ? Iteration.toList(realm, several) : List.of(member)) {
                    pairs.add(escape(key.toStr()) + equals + escape(plainText(value)));
                }
            }
        }
        return pairs.toString();
    }

    private static String plainText(Value value) {
        boolean blank = value instanceof JsObject
                || value instanceof JsSymbol
                || value.isNullish()
                || (value instanceof JsNumber number && !Double.isFinite(number.value));
        return blank ? "" : value.toStr();
    }

    private static String escape(String text) {
        try {
            return UriFunctions.encodeUriComponent(text);
        } catch (Thrown malformed) {
            throw Stop.unsupported("querystring with half of a surrogate pair");
        }
    }
}
