package predictorder.analyzer.web.data;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.function.BiFunction;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Domain;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code atob} and {@code btoa}: https://html.spec.whatwg.org/multipage/webappapis.html#atob */
public final class Base64Functions {
    private static final String FIREFOX_MESSAGE = "String contains an invalid character";
    private static final String NODE_MESSAGE = "Invalid character";
    private static final String BADLY_ENCODED = "The string to be decoded is not correctly encoded.";

    private Base64Functions() {}

    public static Value atob(Realm realm) {
        return function(realm, "atob", Base64Functions::decode);
    }

    public static Value btoa(Realm realm) {
        return function(realm, "btoa", Base64Functions::encode);
    }

    private static Value function(Realm realm, String name, BiFunction<Call, String, String> convert) {
        NativeFunction function = realm.newFunction(name, 1, Domain.partial(call -> {
            String text = call.argument(0).toStr();
            realm.run.budget.allocate(4L * text.length());
            return JsString.of(convert.apply(call, text));
        }));
        function.declarePure(UnknownType.STRING);
        return function;
    }

    private static String encode(Call call, String text) {
        if (!StandardCharsets.ISO_8859_1.newEncoder().canEncode(text)) {
            throw invalid(
                    call, NODE_MESSAGE, "The string to be encoded contains characters outside of the Latin1 range.");
        }
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static String decode(Call call, String text) {
        String packed = text.replaceAll("[ \t\n\f\r]", "");
        try {
            return new String(Base64.getDecoder().decode(packed), StandardCharsets.ISO_8859_1);
        } catch (IllegalArgumentException e) {
            throw invalid(call, packed.matches("[A-Za-z0-9+/]*") ? BADLY_ENCODED : NODE_MESSAGE, BADLY_ENCODED);
        }
    }

    private static Thrown invalid(Call call, String node, String chrome) {
        String failure = "Failed to execute '" + call.name() + "' on 'Window': " + chrome;
        String message = WebErrors.pick(call.realm(), node, failure, FIREFOX_MESSAGE);
        return DomException.thrown(call.realm(), "InvalidCharacterError", message);
    }
}
